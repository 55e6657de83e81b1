#!/usr/bin/env bash
# test-c.sh BUILD_DIR [REGEX]: builds and runs the C test programs whose names match, then counts
# their cmocka cases.
set -euo pipefail

build=$1
only=${2:-.}

mapfile -t programs < <(
    ctest --test-dir "$build" --show-only -R "$only" 2>/dev/null | sed -n 's/^ *Test *#[0-9]*: //p'
)
if ((${#programs[@]} == 0)); then
    echo "No C test matches '$only'." >&2
    exit 1
fi
cmake --build "$build" --target "${programs[@]}"

# The counts of lines reached are those of this run alone.
find "$build" -name '*.gcda' -delete

status=0
ctest --test-dir "$build" -R "$only" --parallel "$(nproc)" --output-on-failure || status=$?

# A program that crashes or leaks fails without any of its cases failing, so it counts as one.
awk '
    /^[0-9]+\/[0-9]+ Test: / { failed_here = 0 }
    /^\[       OK \]/ { passed++ }
    /^\[ RUN      \]/ { running = 1 }
    /^\[  (FAILED|ERROR ) +\]/ && running { failed++; failed_here = 1 }
    /^\[  SKIPPED \]/ && running { skipped++ }
    /^\[ +(OK|FAILED|ERROR|SKIPPED) +\]/ { running = 0 }
    /^Test Failed\.$/ && !failed_here { failed++ }
    END { printf "C: %d passed, %d failed, %d skipped\n", passed, failed, skipped }
' "$build/Testing/Temporary/LastTest.log"
exit "$status"
