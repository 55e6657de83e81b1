#!/usr/bin/env bash
# same-everywhere.sh BUILD_DIR: checks the pinned hash under gcc and clang, at -O0 and -O2.
set -euo pipefail
cd "$(dirname "$0")/.."

program=game_war_faults_test_same_everywhere
status=0
for compiler in gcc clang; do
    for level in -O0 -O2; do
        build=$1/$compiler$level
        CC=$compiler cmake -S . -B "$build" -G Ninja --log-level=WARNING \
            -DBOGATYRI_CLIENT=OFF -DBOGATYRI_OPTIMISE=$level >/dev/null
        if output=$(cmake --build "$build" --target $program 2>&1) &&
            output=$("$build/tests/$program" 2>&1); then
            echo "$compiler $level: the pinned hash"
        else
            printf '%s\n' "$output" "$compiler $level: FAILED"
            status=1
        fi
    done
done
exit "$status"
