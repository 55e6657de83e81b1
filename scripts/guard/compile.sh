#!/usr/bin/env bash
# compile.sh ROOT FOLDER COMPILER ARGUMENT...: the compiler's launcher for the core and the modules.
# Checks a source of ROOT/FOLDER as the preprocessor gives it under the real flags, then compiles it.
set -euo pipefail

root=$1
folder=$2
shift 2

preprocess() {
    local command=()
    while (($#)); do
        case $1 in
        -o | -MT | -MF) shift ;;
        -c | -MD) ;;
        *) command+=("$1") ;;
        esac
        shift
    done
    "${command[@]}" -E -dD
}

text=$(preprocess "$@")

# Resolving each name sees through "../" and symbolic links.
mapfile -t names < <(sed -n 's/^# [0-9]* "\([^<].*\)"[ 0-9]*$/\1/p' <<<"$text" | sort -u)
paths=$(realpath --canonicalize-missing --relative-base="$root" -- "${names[@]}")

awk -v folder="$folder" -f "$(dirname "$0")/source.awk" \
    <(paste <(printf '%s\n' "${names[@]}") - <<<"$paths") - <<<"$text" >&2

exec "$@"
