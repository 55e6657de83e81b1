#!/usr/bin/env bash
# plant-bugs.sh: plants one bug at a time in a temporary copy of the project, and expects the
# simulation that `make test` runs to catch it, for the right reason.
set -euo pipefail
cd "$(dirname "$0")/.."

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
tar --create --exclude=./.git --exclude='./build*' --exclude=node_modules . | tar --extract -C "$copy"
cd "$copy"
program=game_war_faults_test_simulation
cmake -S . -B build -G Ninja --log-level=WARNING -DBOGATYRI_CLIENT=OFF >/dev/null

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

simulate() {
    cmake --build build --target $program >output 2>&1 || fail "$(cat output)"
    TMPDIR=$copy build/tests/$program >output 2>&1
}

# plant WHAT FILE RIGHT WRONG SYMPTOM
plant() {
    local source
    source=$(<"$2")
    [[ $source == *"$3"* ]] || fail "$2 no longer has: $3"
    printf '%s\n' "${source/"$3"/"$4"}" >"$2"
    ! simulate || fail "MISSED: $1"
    grep -Eq -- "$5" output || fail "$(cat output)" "Failed for another reason: $1"
    echo "Caught: $1. $(grep -o '^Seed [0-9]*' output): $(grep -E -m 1 -- "$5" output)"
    printf '%s\n' "$source" >"$2"
}

simulate || fail "$(cat output)" "The simulation fails with no bug planted."

plant 'a recalled army unloads twice' src/modules/world/travel.c \
    'news.cargo = receipt.stored;' \
    'if (news.reason == BG_RECALLED) { bg_economy(realm)->add(realm, owner, march->cargo); }
    news.cargo = receipt.stored;' \
    'traded'
plant 'a withdrawn offer gives its goods back twice' src/modules/market/offers.c \
    '*refund = (BgReceipt){news.stored, news.lost};' \
    '*refund = bg_economy(realm)->add(realm, player, news.give);' \
    'traded'
plant 'a deleted row is not stored' src/core/transaction.c \
    'if (!row->changed && !same) {' \
    'if (undo->after && !row->changed && !same) {' \
    'stored is not what is in memory'
plant 'a command that runs out of memory is half kept' src/core/transaction.c \
    'realm->depth = depth;' \
    'realm->depth = depth; realm->savepoints[depth - 1].undos = realm->undos.count;' \
    'was refused, and changed the state|is damaged'
