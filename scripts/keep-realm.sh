#!/usr/bin/env bash
# keep-realm.sh [BINARY]: plays a small realm with build/bogatyri, and adds it to tests/data/realms
# as a file, a PostgreSQL dump and a save.json. Run it for each release that stores anything anew.
set -euo pipefail
binary=$(realpath "${1:-$(dirname "$0")/../build/bogatyri}")
cd "$(dirname "$0")/.."

number=1
while [[ -e tests/data/realms/$number ]]; do
    number=$((number + 1))
done
folder=$PWD/tests/data/realms/$number
trap 'rm -rf "$folder"' ERR

(cd client && BOGATYRI=$binary KEEP=$folder npx playwright test --config test/keep)
# shellcheck disable=SC2016 # the inner shell has the arguments
pg_virtualenv -t -i '--encoding=UTF8 --no-locale' sh -ec '
    "$0" import "$1/save.json" --db postgresql://
    pg_dump --schema bogatyri --no-owner | grep -v -e "^--" -e "restrict " -e "^$" >"$1/postgresql.sql"
    ' "$binary" "$folder"
chmod 644 "$folder"/*
echo "Kept in tests/data/realms/$number. Commit it, and never change it."
