#!/usr/bin/env bash
# test-all.sh BUILD_DIR TARGET...: makes every target, even after one fails, then adds up the tests.
set -uo pipefail

log=$1/test.log
mkdir -p "$1"
: >"$log"
shift

summary=()
status=0
for target in "$@"; do
    echo "== make $target"
    started=$SECONDS
    outcome=ok
    if ! "${MAKE:-make}" "$target" 2>&1 | tee -a "$log"; then
        outcome=FAILED
        status=1
    fi
    summary+=("$(printf '%-12s %-6s %4d s' "$target" "$outcome" $((SECONDS - started)))")
done

printf '\n== summary\n'
printf '%s\n' "${summary[@]}"
awk '
    { gsub(/\033\[[0-9;]*m/, "") }
    /^(C|build|install): [0-9]+ passed, / { print; passed += $2; failed += $4; skipped += $6 }
    /^  [0-9]+ (passed|failed|skipped)( \(.*\))?$/ { client[$2] += $1 } # from Playwright
    END {
        counts = "%d passed, %d failed, %d skipped\n"
        printf "client: " counts, client["passed"], client["failed"], client["skipped"]
        printf counts, passed + client["passed"], failed + client["failed"], skipped + client["skipped"]
    }
' "$log"
exit "$status"
