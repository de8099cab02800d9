#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

# Ubuntu's own Node is too old, so this takes the Node project's build.
install_node() (
  releases=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v24.x
  prefix=${NODE_PREFIX:-/usr/local}
  if ! command -v curl >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq curl ca-certificates
  fi
  download=$(mktemp -d)
  trap 'rm -rf "$download"' EXIT
  cd "$download"
  curl -fsSL "$releases/SHASUMS256.txt" | grep -- "-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz$" >sum
  read -r _ archive <sum
  curl -fsSLO "$releases/$archive"
  sha256sum --check sum
  tar -xzf "$archive" -C "$prefix" --strip-components=1 --no-same-owner --wildcards '*/bin/node'
)

# Ubuntu 22.04's default JDK is 11, which has no records, so this takes the newest LTS release that the image offers.
install_jdk() {
  apt-get update -qq
  for release in 25 21 17; do
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "openjdk-$release-jdk-headless" && return
  done
}

[[ $(javac -version 2>&1) =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17)) || install_jdk
node -e 'const [a, b] = process.versions.node.split("."); process.exit(a > 20 || (a == 20 && b >= 19) ? 0 : 1)' \
  2>/dev/null || install_node
hash -r
node grader/dist/grade.js setup --sandbox uid
