#!/usr/bin/env bash
# keep-realm.sh [BINARY]: plays a small realm with build/bogatyri, and adds its database and
# save.json to tests/data/realms. Run it when a section is added or its version is raised.
set -euo pipefail
binary=$(realpath "${1:-$(dirname "$0")/../build/bogatyri}")
cd "$(dirname "$0")/.."

number=1
while [[ -e tests/data/realms/$number ]]; do
    number=$((number + 1))
done
folder=$PWD/tests/data/realms/$number

if ! (cd client && BOGATYRI=$binary KEEP=$folder npx playwright test --config test/keep); then
    rm -rf "$folder"
    exit 1
fi
chmod 644 "$folder"/*
echo "Kept in tests/data/realms/$number. Commit it, and never change it."
