#!/usr/bin/env bash
# link.sh ROOT FOLDER CORE_LIBRARY OBJECT...: checks the symbols of ROOT/FOLDER's objects before
# they become a library. CORE_LIBRARY is "-" when there is none to lean on.
set -euo pipefail

root=$1
folder=$2
core=$3
shift 3

provided=$(
    [[ $core == - ]] || set -- "$core" "$@"
    nm --defined-only --extern-only --portability "$@"
)

nm --format=sysv --line-numbers "$@" |
    ROOT=$root awk -v folder="$folder" -f "$(dirname "$0")/symbols.awk" \
        <(printf '%s\n' "$provided") - >&2
