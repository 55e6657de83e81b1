#!/usr/bin/env bash
# test-all.sh BUILD_DIR TARGET...: makes every target, even after one fails, then adds up the tests.
# A +TARGET runs beside those after it, on the processor time that they leave.
set -uo pipefail

log=$1/test.log
summary=$1/test.summary
mkdir -p "$1"
: >"$log"
: >"$summary"
shift

# stage TARGET [PREFIX...]: makes it, and writes its line of the summary.
stage() {
    local started=$SECONDS outcome=ok
    echo "== make $1"
    "${@:2}" "${MAKE:-make}" "$1" 2>&1 || outcome=FAILED
    printf '%-12s %-6s %4d s\n' "$1" "$outcome" $((SECONDS - started)) >>"$summary"
}

aside=()
for target in "$@"; do
    if [[ $target == +* ]]; then
        aside+=("$log$target")
        stage "${target#+}" nice -n 19 >"$log$target" &
    else
        stage "$target" | tee -a "$log"
    fi
done
wait
for output in "${aside[@]}"; do
    tee -a "$log" <"$output"
    rm "$output"
done

printf '\n== summary\n'
cat "$summary"
awk '
    { gsub(/\033\[[0-9;]*m/, "") }
    /^(C|build|install|same): [0-9]+ passed, / { print; passed += $2; failed += $4; skipped += $6 }
    /^  [0-9]+ (passed|failed|skipped)( \(.*\))?$/ { client[$2] += $1 } # from Playwright
    END {
        counts = "%d passed, %d failed, %d skipped\n"
        printf "client: " counts, client["passed"], client["failed"], client["skipped"]
        printf counts, passed + client["passed"], failed + client["failed"], skipped + client["skipped"]
    }
' "$log"
[[ $(grep -c '^[^ ]* *ok ' "$summary") == "$#" ]]
