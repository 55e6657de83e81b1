#!/usr/bin/env bash
# Measures the five signs of a tuned game, which docs/simulate.md explains. SEEDS, PLAYERS, WAYS,
# GENERATIONS and SEARCH_SEEDS set the scale, and FIRST the first seed.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"
source "$(dirname "$0")/support/figures.bash"

seeds=${SEEDS:-20}
first=${FIRST:-1}
season=(simulate --days 42 --players "${PLAYERS:-24}")

seq "$first" $((first + seeds - 1)) |
    xargs -P "$(nproc)" -I{} "$BOGATYRI" "${season[@]}" --seed {} --out "$folder/seed{}" >/dev/null

# over FILE PROGRAM: awk over that table of every seed, with its cells by name in `cell`.
over() {
    awk -F, 'FNR == 1 { split($0, names); next } { for (i = 1; i <= NF; i++) cell[names[i]] = $i }'"$2" \
        "$folder"/seed*/"$1"
}

winners=$(over cities.csv '
    cell["glory"] > most[FILENAME] + 0 { most[FILENAME] = cell["glory"]; who[FILENAME] = cell["character"] }
    END { for (seed in who) print who[seed] }')
for rival in warlord seeker merchant defender; do
    wins=$(grep -cx "$rival" <<<"$winners" || true)
    row "1. Seasons that a $rival wins" "some, and at most 40%" "$wins of $seeds" \
        "$wins > 0 && $wins <= 0.4 * $seeds"
done

"$BOGATYRI" simulate --days 42 --players "${WAYS:-48}" --seed "$first" --search "${GENERATIONS:-8}" \
    --seeds "${SEARCH_SEEDS:-2}" --out "$folder/search" | tee "$folder/verdict" >&2
found() {
    sed -n "s/^ *\(.*[^ ]\)  $1.*/\1/p" "$folder/verdict"
}
lead=$(found times)
days=$(found days)
row "2. The best way found, against the best with another largest source" "at most 1.25" "$lead" \
    "\"$lead\" + 0 > 0 && \"$lead\" + 0 <= 1.25"
row "2. Its days to Town Hall 10" "at least 14" "$days" "${days#over } >= 14"

empty=$(over days.csv '
    cell["visits_per_day"] == 4 && cell["day"] % 7 == 0 {
        all[cell["day"]] += cell["visits"]; none[cell["day"]] += cell["visits_with_nothing_to_do"] }
    END { for (day = 7; day in all; day += 7)
        printf "%.1f\n", 100 * (none[day] - none[day - 7]) / (all[day] - all[day - 7]) }')
row "3. Percent of four visits a day with nothing to do, week by week" "under 10" \
    "$(paste -sd ' ' <<<"$empty")" "$(sort -g <<<"$empty" | tail -n 1) < 10"
share=$(over cities.csv '
    { glory[cell["visits_per_day"]] += cell["glory"]; towns[cell["visits_per_day"]]++ }
    END { printf "%.0f", 100 * (glory[1] / towns[1]) / (glory[12] / towns[12]) }')
row "3. Glory of one visit a day, in percent of twelve's" "at least 60" "$share" "$share >= 60"

row "4. Things that no way in the top half uses" "0" "$(found things)" "$(found things) == 0"

build=$(dirname "$BOGATYRI")
cmake --build "$build" --target game_living_test_siege >/dev/null
held=1
"$build/tests/game_living_test_siege" "$seeds" "$first" >"$folder/siege" 2>&1 || held=0
row "5. Kiev, among normal neighbours" "under a third idle, over two thirds played well" \
    "$(sed -n 's/^Kiev is //p' "$folder/siege")" "$held"

print_table | sed "s/median (least–most)/measured/"
