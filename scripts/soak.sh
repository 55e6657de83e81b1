#!/usr/bin/env bash
# soak.sh PROGRAM STEPS SEED: shares the simulation's realms among the cores, each of which gets a
# run of seeds. The first failure stops the rest.
set -euo pipefail

realm_steps=2000 # as in test_simulation.c
if [[ ! $2 =~ ^[1-9][0-9]{0,14}$ || ! $3 =~ ^[1-9][0-9]{0,17}$ ]]; then
    echo "STEPS and SEED are whole numbers, from 1." >&2
    exit 2
fi
realms=$((($2 - 1) / realm_steps + 1))
seed=$3

trap 'jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true' EXIT
workers=0
for ((cores = $(nproc), left = realms; left > 0; cores--, workers++)); do
    share=$(((left - 1) / cores + 1))
    "$1" $((share * realm_steps)) "$seed" &
    seed=$((seed + share))
    left=$((left - share))
done
for ((; workers > 0; workers--)); do
    wait -n
done
echo "Seeds $3 to $((seed - 1)) passed: $((realms * realm_steps)) steps in $SECONDS s."
