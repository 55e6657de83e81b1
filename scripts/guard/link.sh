#!/usr/bin/env bash
# link.sh ROOT FOLDER LIBRARY... -- OBJECT...: checks the symbols of ROOT/FOLDER's objects before
# they become a library. They may lean on each LIBRARY.
set -euo pipefail

root=$1
folder=$2
shift 2
beneath=()
while [[ $1 != -- ]]; do
    beneath+=("$1")
    shift
done
shift

provided=$(nm --defined-only --extern-only --portability "${beneath[@]}" "$@")

nm --format=sysv --line-numbers "$@" |
    ROOT=$root awk -v folder="$folder" -f "$(dirname "$0")/symbols.awk" \
        <(printf '%s\n' "$provided") - >&2
