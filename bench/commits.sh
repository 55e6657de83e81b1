#!/usr/bin/env bash
# Times SQLite's store alone, under commands spread at random. CITIES sets the scale.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

cities=${CITIES:-100000}
"$(dirname "$BOGATYRI")/bench/commits" "$db" "$cities" $((3 * cities))
