# shellcheck shell=bash
# What the tests that are shell scripts share.
set -uo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL BUILD CLIENT ONLY ARGS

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
        # Unlike sed, awk ends a last line, which would else swallow the next check's.
        awk '{ print "     " $0 }' "$scratch/output"
    fi
}

# run_suites LABEL SET_UP FILE...: runs each test_NAME.sh after `SET_UP NAME`, and counts the checks.
run_suites() {
    local file suite
    for file in "${@:3}"; do
        suite=$(basename "$file" .sh)
        suite=${suite#test_}
        # shellcheck source=/dev/null
        ("$2" "$suite" && source "$file") || echo "FAIL $suite: stopped early"
    done | awk -v label="$1" '
        { print; fflush() }
        /^ok / { passed++ }
        /^FAIL / { failed++ }
        /^skip / { skipped++ }
        END {
            printf "%s: %d passed, %d failed, %d skipped\n", label, passed, failed, skipped
            exit failed > 0 || passed == 0
        }'
}
