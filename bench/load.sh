#!/usr/bin/env bash
# Populates a realm, then measures loading, export and import. CITIES and RUNS set the scale.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

cities=${CITIES:-100000}
TIMEFORMAT="populate: $cities cities in %1R s (processor: %1U s user, %1S s system)"
time "$BOGATYRI" populate --cities "$cities" --size 4096 --db "$db" >"$folder/tokens"
echo "database: $(($(stat -c %s "$db") / 1000000)) MB"

for ((run = 1; run <= ${RUNS:-3}; run++)); do
    started=$(date +%s%3N)
    start_server
    echo "serve: ready in $(($(date +%s%3N) - started)) ms (processor: $(server_cpu_ms) ms)," \
        "resident $(server_mb VmRSS) MB, peak $(server_mb VmHWM) MB"
    stop_server
done

for command in export import; do
    TIMEFORMAT="$command: %1R s (processor: %1U s user, %1S s system)"
    time "$BOGATYRI" "$command" "$folder/save.json" --db "$db" >/dev/null
done
echo "save.json: $(($(stat -c %s "$folder/save.json") / 1000000)) MB"
