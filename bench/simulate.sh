#!/usr/bin/env bash
# Times `simulate`, and checks that every run writes the same tables. DAYS, PLAYERS and RUNS set
# the scale.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

days=${DAYS:-42}
players=${PLAYERS:-100}
TIMEFORMAT="simulate: $days days of $players players in %1R s (processor: %1U s user, %1S s system)"
for ((run = 1; run <= ${RUNS:-3}; run++)); do
    time "$BOGATYRI" simulate --days "$days" --players "$players" --out "$folder/$run" >/dev/null
    cmp "$folder/1/days.csv" "$folder/$run/days.csv"
    cmp "$folder/1/cities.csv" "$folder/$run/cities.csv"
done
