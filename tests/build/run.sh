#!/usr/bin/env bash
# Runs tests/build/test_*.sh. Each is a list of `check`s on a throw-away copy of the real build.
# shellcheck source=tests/build/harness.bash
source "$(dirname "$0")/harness.bash"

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

run_suites build new_tree "$project"/tests/build/test_*.sh
