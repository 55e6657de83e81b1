#!/usr/bin/env bash
# bundle-client.sh DIR: builds the client into the absolute path DIR, with NAME.gz beside each text file.
set -euo pipefail

cd "$(dirname "$0")/../client"
mkdir -p "$1"
OUT_DIR=$1 npm run --silent build

if [[ ! -f $1/index.html ]]; then
    echo "The client's build wrote no index.html into $1." >&2
    exit 1
fi

shopt -s nullglob
# Without names and times in the archives, the same sources give the same binary.
gzip --best --keep --no-name "$1"/*.{html,js,css,svg,json,map,txt,webmanifest}
