#!/usr/bin/env bash
# The client in headless Chromium: frames a second, a first load's size, and drawing in a hidden tab.
# PAN_SECONDS sets the length of each measurement; docs/art.md gives the method.
set -euo pipefail

BOGATYRI=$(realpath "${BOGATYRI:-build/bogatyri}")
CHROMIUM=${CHROMIUM:-$(command -v chromium)} || {
    echo "client: Chromium is missing; 'scripts/setup.sh test' installs it." >&2
    exit 1
}
export BOGATYRI CHROMIUM
cd "$(dirname "$0")/../client"
npm test --silent -- --config test/showcase --project bench "$@"
