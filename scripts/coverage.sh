#!/usr/bin/env bash
# coverage.sh BUILD_DIR: adds up the lines of the core and the modules that the last run of the C
# tests reached, and fails below the floor. The rest are listed in BUILD_DIR/missed-lines.txt.
set -euo pipefail
project=$(realpath "$(dirname "$0")/..")
# gcov looks for the sources from where the compiler ran.
cd "$1"

floor=95
# By the sources, as a build folder keeps the notes of files that have been deleted.
notes=()
while read -r source; do
    notes+=(CMakeFiles/*.dir/"$source".gcno)
    if [[ ! -e ${notes[-1]} ]]; then
        echo "$source has no notes for gcov in $1. Run 'make quick' with gcc first." >&2
        exit 1
    fi
done < <(cd "$project" && find src/core src/contracts src/modules -name '*.c')

"${GCOV:-gcov}" --stdout "${notes[@]}" 2>/dev/null |
    awk -F: -v floor=$floor -v list="missed-lines.txt" '
    $2 + 0 == 0 && $3 == "Source" {
        file = match($4, /src\/(core|modules)\/.*/) ? substr($4, RSTART) : ""
    }
    file && $2 + 0 > 0 && $1 !~ /-$/ { reached[file ":" $2 + 0] += $1 !~ /[#=]/ }
    END {
        printf "" >list
        for (line in reached) {
            split(line, path, "/")
            folder = path[2] == "core" ? "core" : path[3]
            lines[folder]++
            all++
            if (reached[line]) {
                covered[folder]++
                all_covered++
            } else {
                print line | "sort -V >\"" list "\""
            }
        }
        for (folder in lines) {
            printf "  %-12s %5.1f%% of %d\n", folder, 100 * covered[folder] / lines[folder],
                lines[folder] | "sort"
        }
        close("sort")
        printf "coverage: %.1f%% of %d lines in the core and the modules; the floor is %d%%\n",
            all ? int(1000 * all_covered / all) / 10 : 0, all, floor
        exit all == 0 || all_covered * 100 < all * floor
    }'
