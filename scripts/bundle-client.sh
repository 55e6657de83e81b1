#!/usr/bin/env bash
# bundle-client.sh DIR [SOLO]: builds the client into the absolute path DIR, with NAME.gz beside each
# text file. The solo site in the folder SOLO is copied to DIR/solo, and the title screen leads to it.
set -euo pipefail

cd "$(dirname "$0")/../client"
mkdir -p "$1"
OUT_DIR=$1 SOLO_ADDRESS=${2:+solo/} npm run --silent build
[[ -z ${2:-} ]] || cp -R "$2" "$1/solo"

if [[ ! -f $1/index.html ]]; then
    echo "The client's build wrote no index.html into $1." >&2
    exit 1
fi

shopt -s nullglob
# Without names and times in the archives, the same sources give the same binary.
gzip --best --keep --no-name "$1"/{,solo/}*.{html,js,css,svg,json,map,txt,wasm,webmanifest}
