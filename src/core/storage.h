// What a store sees of a realm: packed rows, and which of them have changed. It needs to know
// nothing else, as sections' versions are rows too.
#pragma once

#include "core/ids.h"

typedef struct {
    BgPlayerId owner;
    int table;
    int64_t id;
    const void *bytes; // valid during the call; NULL for a deleted row
    size_t size;
} BgPackedRow;

// Returns false to stop.
typedef bool BgRowVisitor(void *context, const BgPackedRow *row);

// From now on the realm notes each row that a kept transaction changes. Called on a realm just
// created, it misses nothing.
bool bg_track_changes(BgRealm *realm);

// How many rows wait, or a few more.
size_t bg_change_count(const BgRealm *realm);

// Hands over the changed rows as they are now, and forgets them. Called between transactions, it
// gives whole transactions only. False if the visitor stopped or memory ran out: the rest wait.
bool bg_take_changes(BgRealm *realm, BgRowVisitor *visit, void *context);

// Hands over every row, in order of (owner, table, id).
bool bg_visit_rows(BgRealm *realm, BgRowVisitor *visit, void *context);

// Puts a stored row into a realm that is being filled. This is neither a change nor undoable, so
// a realm whose filling fails is good only for bg_realm_destroy. Refuses a row that its table
// could not hold.
bool bg_fill_row(BgRealm *realm, const BgPackedRow *row);

// Equal for equal games, on any machine. Leaves out hosts' sections and unlisted tables. 0 if
// memory ran out.
uint64_t bg_state_hash(BgRealm *realm);
