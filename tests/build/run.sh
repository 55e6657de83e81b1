#!/usr/bin/env bash
# Runs tests/build/test_*.sh. Each is a list of `check`s on a throw-away copy of the real build.
set -uo pipefail

project=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL BUILD CLIENT ONLY ARGS

# Makes a tree with the project's build and none of its sources, and enters it.
new_tree() {
    mkdir "$scratch/$1" && cd "$scratch/$1" &&
        cp -R "$project"/{CMakeLists.txt,Makefile,cmake,scripts} .
}

# put PATH LINE...: writes a file, late enough for its time to differ from the last build's.
put() {
    sleep 0.02
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# put_program PATH LINE...: writes a shell script.
put_program() {
    put "$1" '#!/bin/sh' "${@:2}"
    chmod +x "$1"
}

# succeeds COMMAND... and fails COMMAND... keep the output for `said`.
succeeds() {
    "$@" >"$scratch/output" 2>&1
}

fails() {
    ! succeeds "$@"
}

said() {
    grep -Eq -- "$1" "$scratch/output"
}

# check NAME COMMAND...: one test.
check() {
    : >"$scratch/output"
    if "${@:2}"; then
        echo "ok   $suite: $1"
    else
        echo "FAIL $suite: $1"
        sed 's/^/     /' "$scratch/output"
    fi
}

for file in "$project"/tests/build/test_*.sh; do
    suite=$(basename "$file" .sh)
    suite=${suite#test_}
    # shellcheck source=/dev/null
    (new_tree "$suite" && source "$file") || echo "FAIL $suite: stopped early"
done | awk '
    { print; fflush() }
    /^ok / { passed++ }
    /^FAIL / { failed++ }
    END {
        printf "build: %d passed, %d failed, 0 skipped\n", passed, failed
        exit failed > 0 || passed == 0
    }'
