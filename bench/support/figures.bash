# A figure is a name with a value for each round. Rows of the final table are made from them.
mkdir "$folder/figures"

record() {
    echo "$2" >>"$folder/figures/$1"
    printf '  %-28s %s\n' "$1" "$2" >&2
}

# calc EXPRESSION [DECIMALS]
calc() {
    awk "BEGIN { printf \"%.${2:-0}f\n\", $1 }"
}

latest() {
    tail -n 1 "$folder/figures/$1"
}

# Of an even number of rounds, the lower of the middle two.
median() {
    sort -g "$folder/figures/$1" | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'
}

# The median, and in brackets the least and the most.
spread() {
    local all
    mapfile -t all < <(sort -g "$folder/figures/$1")
    echo "$(median "$1")${2:-}${all[1]:+ (${all[0]}–${all[-1]})}" |
        sed -E ':again; s/([0-9])([0-9]{3})\b/\1,\2/; t again'
}

# row WHAT TARGET MEASURED CONDITION, where the last is an expression of awk's.
row() {
    local verdict=missed
    [[ $(calc "($4)") == 0 ]] || verdict=met
    echo "| $1 | $2 | $3 | $verdict |" >>"$folder/table"
}

# A row that has no target.
remark() {
    echo "| $1 | | $2 | |" >>"$folder/table"
}

print_table() {
    if [[ -e $folder/table ]]; then
        printf '\n| what | target | median (least–most) | |\n|---|---|---|---|\n'
        cat "$folder/table"
    fi
}
