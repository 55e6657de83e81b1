#!/usr/bin/env bash
# same-everywhere.sh PLACE...: checks the pinned hash in each place, building under $BUILD. A place is
# a native compiler with its level, such as clang-O2, or a system of build-for.sh. On those the C
# example also runs against the library itself, and must print the same on each.
set -uo pipefail
cd "$(dirname "$0")/.."

natively() {
    local build=$BUILD/same/$1 program=game_war_faults_test_same_everywhere
    CC=${1%-*} cmake -S . -B "$build" -G Ninja --log-level=WARNING \
        -DBOGATYRI_CLIENT=OFF -DBOGATYRI_OPTIMISE="-${1#*-}" &&
        cmake --build "$build" --target $program && "$build/tests/$program"
}

# run_on SYSTEM PROGRAM
run_on() {
    local program=$BUILD/$1/$2
    case $1 in
    wasm) node "$program.cjs" ;;
    windows) WINEPREFIX=$(realpath "$BUILD")/wine WINEDEBUG=-all wine "$program.exe" ;;
    arm64) qemu-aarch64 -L /usr/aarch64-linux-gnu "$program" ;;
    esac
}

elsewhere() {
    scripts/build-for.sh "$1" pinned_hash first_day || return
    run_on "$1" first_day | tr -d '\r' >"$BUILD/$1/first_day.txt" &&
        diff "$BUILD/${first_system:-$1}/first_day.txt" "$BUILD/$1/first_day.txt" &&
        run_on "$1" pinned_hash
}

passed=0 failed=0 first_system=
for place in "$@"; do
    check=elsewhere
    [[ $place != *-O? ]] || check=natively
    if output=$($check "$place" 2>&1); then
        echo "$place: the pinned hash"
        ((++passed))
    else
        printf '%s\n' "$(grep -v '^\[[0-9]*/[0-9]*\]' <<<"$output")" "$place: FAILED"
        ((++failed))
    fi
    [[ $check == natively ]] || first_system=${first_system:-$place}
done
echo "same: $passed passed, $failed failed, 0 skipped"
((failed == 0))
