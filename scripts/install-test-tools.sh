#!/usr/bin/env bash
# Installs what the tests need beyond `grade setup`.
set -euo pipefail

missing=()
[[ -n ${CHROME_BIN:-} || -n $(type -P chromium) ]] || missing+=(chromium)
for tool in curl git unzip; do [[ -n $(type -P $tool) ]] || missing+=("$tool"); done
((${#missing[@]})) || exit 0

[[ -n $(type -P apt-get) ]] || { echo "The tests need ${missing[*]}. Install that, and run this again." >&2; exit 1; }
echo "Installing ${missing[*]} for the tests."
sudo=$( ((EUID == 0)) || echo sudo)
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
