// All state is pointer-free rows, keyed by (owner, table, id). Writing through these functions is
// what makes a change atomic, undoable and known to the store.
//
// A row's pointer stays readable until its transaction ends, even if the row is deleted.
#pragma once

#include <string.h>

#include "core/names.h"

typedef enum {
    BG_ONE_PER_REALM, // id 0; a save without it is damaged
    BG_MANY_PER_REALM,
    BG_ONE_PER_PLAYER, // likewise
    BG_MANY_PER_PLAYER,
    BG_MANY_PER_OWNER, // each is a player's or the realm's
} BgOwnership;

// Table numbers are stored with every row, and never change. Each section has a decade, the core
// the first; a host's sections have 200 and up. bg_install refuses a number that is taken.
#define BG_MAX_TABLES 256
#define BG_MAX_ROW_SIZE 16384

typedef bool BgTimerHandler(BgRealm *realm, BgPlayerId owner, int64_t subject);

typedef struct {
    int number;
    const char *name;
    // No field may be called "owner" or "id". If the last field is text and ends the struct, only
    // its used part takes memory: such a row is copied by bg_copy_row, never by assignment.
    const BgShape *shape;
    BgOwnership ownership;
    // The sequence that its ids come from, if `numbered`; a save that is ahead of it is damaged.
    bool numbered;
    BgCounter counter;
    // Left out of save.json and of the state's hash.
    bool unlisted;
    // Declares an index for bg_find. No two rows may have the same key.
    uint64_t (*key)(const void *row);
    // Makes it a table of timers; see BG_TIMERS.
    BgTimerHandler *fire;
    // Of timers: the owner can know what each will do, so bg_run_ahead may run it.
    bool foreseeable;
    // The key of the section that had this table in an earlier release; or NULL.
    const char *moved_from;
    // Its one row is never stored, and takes the place of this contract while it is there. So
    // a change of the contract is undone like any other.
    BgContractId stands_for;
    // For such a row, which alone may own memory: called when the row is gone for good.
    void (*release)(const void *row);
    // Above 0, for long rows that are mostly zeros and seldom read: only this many bytes of each, a
    // multiple of 4, may be read or edited in place. The rest is squeezed, and bg_copy_row gives
    // the whole. Such a row has at most 1,020 bytes, and no trailing text or index.
    uint8_t plain;
} BgTable;

// Why `table` cannot have a row of that owner and id, or NULL if it can.
const char *bg_row_misfit(const BgTable *table, int64_t owner, int64_t id);

// Each returns NULL when there is no such row.
const void *bg_get(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id);
const void *bg_find(const BgRealm *realm, const BgTable *table, uint64_t key);

// The owner's single row; a fault if it has none.
const void *bg_single(BgRealm *realm, const BgTable *table, BgPlayerId owner);

// An owner's rows in order of id. It is safe to delete the current row on the way.
const void *bg_first(const BgRealm *realm, const BgTable *table, BgPlayerId owner);
const void *bg_next(const BgRealm *realm, const void *row);
const void *bg_last(const BgRealm *realm, const BgTable *table, BgPlayerId owner);
const void *bg_previous(const BgRealm *realm, const void *row);
int32_t bg_count(const BgRealm *realm, const BgTable *table, BgPlayerId owner);

// Of all owners together.
int64_t bg_count_all(const BgRealm *realm, const BgTable *table);

// The owner's first row whose id is `id` or more, and its last one whose id is less.
const void *bg_from(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id);
const void *bg_before(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id);

// NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be bracketed
#define BG_EACH(Type, row, realm, table, owner) \
    for (const Type *row = bg_first(realm, table, owner); row; row = bg_next(realm, row))
// NOLINTEND(bugprone-macro-parentheses)

// A player's rows at once, for a loop that writes nothing to that player: it spares a call a row.
typedef struct {
    const char *const *at;
    const uint8_t *table; // the number of that row's table, followed by those of the next rows
} BgScan;

// `at` is NULL with no rows. A fault if the table's rows are the realm's.
BgScan bg_scan(BgRealm *realm, const BgTable *table, BgPlayerId player);

#define BG_ROW_HEADER_SIZE 16

static inline const void *bg_scan_row(const BgScan *scan) {
    const char *header = NULL;
    memcpy(&header, scan->at, sizeof header);
    return header + BG_ROW_HEADER_SIZE;
}

static inline const void *bg_scan_next(BgScan *scan) {
    scan->at++;
    scan->table++;
    return scan->table[0] == scan->table[-1] ? bg_scan_row(scan) : NULL;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be bracketed
#define BG_SCAN(Type, row, realm, table, player) \
    for (BgScan row##_scan = bg_scan(realm, table, player); row##_scan.at; row##_scan.at = NULL) \
        for (const Type *row = bg_scan_row(&row##_scan); row; row = bg_scan_next(&row##_scan))
// NOLINTEND(bugprone-macro-parentheses)

BgPlayerId bg_owner_of(const void *row);
int64_t bg_id_of(const void *row);
void bg_copy_row(const void *row, void *to);

// Asks the processor to fetch a player's rows side by side, ahead of work that would wait for each.
void bg_prefetch(const BgRealm *realm, BgPlayerId player);

// One past the highest owner that has had a row.
int32_t bg_owners_end(const BgRealm *realm);

// Inserts or replaces a row, and returns the stored one.
const void *bg_put(BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id,
                   const void *value);

// Makes a row writable in the current transaction. Rows with an index, a timer or trailing text
// are changed by bg_put instead.
void *bg_edit(BgRealm *realm, const void *row);

// The core's own realm row cannot be deleted.
void bg_delete(BgRealm *realm, const void *row);
void bg_delete_all(BgRealm *realm, const BgTable *table, BgPlayerId owner);
