#!/usr/bin/env bash
# lint-c.sh BUILD_DIR [REGEX]: runs clang-format and clang-tidy on the C files whose paths match.
# lint-c.sh --format [REGEX]: rewrites them with clang-format.
set -euo pipefail
cd "$(dirname "$0")/.."

only=${2:-.}
mapfile -t files < <(
    find include src tests bench examples -name '*.[ch]' 2>/dev/null | grep -E -- "$only" | sort
)
if ((${#files[@]} == 0)); then
    echo "No C file matches '$only'." >&2
    exit 1
fi

if [[ $1 == --format ]]; then
    exec clang-format -i "${files[@]}"
fi

# Prints a file's findings in one piece, and nothing for a clean file.
# shellcheck disable=SC2317 # xargs calls it
tidy() {
    local findings
    findings=$(clang-tidy --quiet -p "$1" "$2" 2>&1) && return
    grep -Ev '^[0-9]+ warnings? .*generated' <<<"$findings"
    return 1
}
export -f tidy

status=0
clang-format --dry-run --Werror "${files[@]}" || status=1
# Headers are checked through the sources that include them.
printf '%s\n' "${files[@]}" | sed -n '/\.c$/p' |
    xargs -r -d '\n' -n 1 -P "$(nproc)" bash -c 'tidy "$@"' tidy "$1" || status=1
((status != 0)) || echo "clang-format and clang-tidy: ${#files[@]} files are clean"
exit "$status"
