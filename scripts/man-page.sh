#!/usr/bin/env bash
# man-page.sh BINARY OUTPUT: fills packaging/bogatyri.1.in with each command's --help.
set -euo pipefail

binary=$1
template=$(dirname "$0")/../packaging/bogatyri.1.in

# In the help, an indented line is an example, or a term and its meaning with two spaces between.
to_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/`/\\(ga/g' | awk '
        sub(/^Usage: /, "") { print ".SS " $0; next }
        /^$/ { parted = 1; next }
        /^  bogatyri / { print ".RS\n.EX\n" substr($0, 3) "\n.EE\n.RE"; next }
        sub(/^  /, "") { sub(/  +/, "\n\\\\\\&"); print ".TP\n.B " $0; next }
        { print (parted && seen++ ? ".PP\n" : "") "\\&" $0; parted = 0 }'
}

commands() {
    local words
    "$binary" --help | sed -En 's/^  ([a-z]+( [a-z]+)?) .*/\1/p' | while read -ra words; do
        "$binary" "${words[@]}" --help | to_roff
    done
}

{
    sed -e "s/@RELEASE@/$("$binary" --version)/" -e '/^@COMMANDS@$/,$d' "$template"
    commands
    sed '1,/^@COMMANDS@$/d' "$template"
} >"$2"
