#!/usr/bin/env bash
# fuzz.sh BUILD_DIR SECONDS [REGEX]: runs each fuzz target whose name matches for that long. What
# libFuzzer learns stays in BUILD_DIR/corpus for the next run.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=$2
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "TIME is a whole number of seconds, from 1." >&2
    exit 1
fi
mapfile -t all < <(basename --suffix=.c tests/fuzz/fuzz_*.c | sed 's/^fuzz_//')
mapfile -t names < <(printf '%s\n' "${all[@]}" | grep -E -- "${3:-.}")
if ((${#names[@]} == 0)); then
    echo "No fuzz target matches '$3'. They are: ${all[*]}." >&2
    exit 1
fi

CC=clang cmake -S . -B "$1" -G Ninja --log-level=WARNING \
    -DBOGATYRI_CLIENT=OFF -DBOGATYRI_SANITIZE=ON -DBOGATYRI_FUZZ=ON >/dev/null
cmake --build "$1" --target fuzz_seeds "${names[@]/#/fuzz_}"
build=$(realpath "$1")
mkdir -p "${all[@]/#/$build/corpus/}" "$build/findings"
for realm in tests/data/realms/*; do
    cp "$realm/save.json" "$build/corpus/saves/realm-${realm##*/}.json"
done
(cd "$build/corpus" && ../fuzz/seeds)

status=0
for name in "${names[@]}"; do
    log=$build/$name.log
    if UBSAN_OPTIONS=print_stacktrace=1 "$build/fuzz/$name" "$build/corpus/$name" \
        -max_total_time="$seconds" -timeout=30 -artifact_prefix="$build/findings/$name-" &>"$log"; then
        echo "$name: $(grep '^Done' "$log")"
    else
        grep -v '^#[0-9]' "$log" | tail -n 50
        echo "$name FAILED. To repeat it: $build/fuzz/$name FILE, with the input named above."
        status=1
    fi
done
exit "$status"
