#!/usr/bin/env bash
# The solo game in headless Chromium: its first load, and commands and catching up with the processor
# slowed fourfold. docs/solo.md gives the method.
set -euo pipefail

SOLO_SITE=$(realpath "${SOLO_SITE:-$(dirname "${BOGATYRI:-build/bogatyri}")/solo}")
[[ -f $SOLO_SITE/index.html ]] || {
    echo "solo: $SOLO_SITE has no site; 'make solo' writes it." >&2
    exit 1
}
CHROMIUM=${CHROMIUM:-$(command -v chromium)}
export SOLO_SITE CHROMIUM
cd "$(dirname "$0")/../client"
npm test --silent -- --config test/showcase --project solo "$@"
