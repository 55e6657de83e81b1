#!/usr/bin/env bash
# Times `populate`, `export` and `import`. CITIES sets the scale.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

cities=${CITIES:-100000}
TIMEFORMAT="populate: $cities cities in %1R s (processor: %1U s user, %1S s system)"
time "$BOGATYRI" populate --cities "$cities" --size 4096 --db "$db" >/dev/null
echo "database: $(($(stat -c %s "$db") / 1000000)) MB"

for command in export import; do
    TIMEFORMAT="$command: %1R s (processor: %1U s user, %1S s system)"
    time "$BOGATYRI" "$command" "$folder/save.json" --db "$db" >/dev/null
done
echo "save.json: $(($(stat -c %s "$folder/save.json") / 1000000)) MB"
