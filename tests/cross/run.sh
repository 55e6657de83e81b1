#!/usr/bin/env bash
# run.sh BUILD_DIR: tests the Unity package that `make cross` laid out there.
# shellcheck source=tests/build/harness.bash
source "$(dirname "$0")/../build/harness.bash"
build=$(realpath "$1")

enter() {
    mkdir "$scratch/$1" && cd "$scratch/$1" || return
}

run_suites cross enter "$project"/tests/cross/test_*.sh
