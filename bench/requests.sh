#!/usr/bin/env bash
# Measures keyed commands and city views over HTTP, on a populated realm. CITIES sets the scale.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

"$BOGATYRI" populate --cities "${CITIES:-100000}" --size 4096 --db "$db" >"$folder/tokens"
start_server --rate-limit 0
for kind in commands views; do
    before=$(server_cpu_ms)
    "$(dirname "$BOGATYRI")/bench/requests" "$port" "$folder/tokens" "$kind"
    echo "  the server used $(($(server_cpu_ms) - before)) ms of processor time"
done
