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

# The default target reads the machine code, not what is kept beside it for link-time optimisation.
provided=$(nm --target=default --defined-only --extern-only --portability "${beneath[@]}" "$@")

nm --target=default --format=sysv --line-numbers "$@" |
    ROOT=$root awk -v folder="$folder" -f "$(dirname "$0")/symbols.awk" \
        <(printf '%s\n' "$provided") - >&2
