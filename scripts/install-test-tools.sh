#!/usr/bin/env bash
# Installs what the tests need beyond `grade setup`.
set -euo pipefail

if [[ -z $(type -P chromium chromium-browser google-chrome) ]]; then
  type -P apt-get >/dev/null || { echo "The tests need Chromium on PATH. Install it, and run this again." >&2; exit 1; }
  echo "Installing Chromium for the page tests."
  sudo=$( ((EUID == 0)) || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium
fi
