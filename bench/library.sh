#!/usr/bin/env bash
# Times the rules in one process, on played realms of two sizes. SIZES sets them.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

programs=$(dirname "$BOGATYRI")/bench
for cities in ${SIZES:-10000 100000}; do
    "$programs/played" "$folder/$cities.db" "$cities" "$(dirname "$0")/support/one-wave" >/dev/null
    echo "$cities played cities, with $((5 * cities)) reports and as many idempotency keys:"
    "$programs/library" "$folder/$cities.db"
done
