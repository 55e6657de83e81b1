#!/usr/bin/env bash
# Times a season's waves of raids, its end and the beginning of the next. CITIES sets the scale.
set -euo pipefail
source "$(dirname "$0")/support/server.bash"

"$(dirname "$BOGATYRI")/bench/season" "${CITIES:-100000}"
