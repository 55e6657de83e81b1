// What a realm is made of. Only the core's own files include this.
#pragma once

#include <setjmp.h>

#include "core/internal/extensions.h"
#include "core/internal/leaderboards.h"
#include "core/internal/memory.h"
#include "core/internal/player_rows.h"
#include "core/internal/pool.h"
#include "core/internal/realm_rows.h"
#include "core/internal/rows.h"
#include "core/registry.h"

#define BG_MAX_SECTIONS 64
#define BG_MAX_NESTING 32

// The core's one row.
typedef struct {
    BgTime now;
    alignas(int64_t) unsigned char settings[BG_MAX_SETTINGS_SIZE];
    int64_t last_ids[BG_MAX_COUNTERS];
} BgCoreRow;

#define BG_CORE_TABLE 1

typedef struct {
    BgField fields[3];
    BgCounter counters[BG_MAX_COUNTERS];
    const char *names[BG_MAX_COUNTERS];
    BgNames keys;
    BgShape shape;
    BgTable table;
    const BgTable *tables[3];
    BgSection section;
} BgCoreLayout;

#define BG_CONTRACT_SLOTS 256 // a power of two, and twice the most contracts

typedef struct {
    BgContractId id; // NULL in a free slot
    const void *registered;
    const void *row; // of a table that stands for the contract, or NULL
} BgContractSlot;

typedef struct {
    const BgTable *table;
    const BgSection *section;
    BgRealmRows realm_rows; // the rows that BG_REALM owns
    BgIndex index;
    int64_t rows; // of all owners
    // Where in some player's rows a walk through this table last stood. It is checked before use
    // and is no part of the state, so a const realm may change it.
    uint32_t hint;
    const BgField *trailing_text; // or NULL
} BgInstalledTable;

// One write. With `copy` it is an edit of `after`; without, `after` took the place of `before`,
// and either may be NULL.
typedef struct {
    BgRow *before;
    BgRow *after;
    const void *copy;
} BgUndo;

typedef struct {
    size_t undos;
    size_t events;
} BgSavepoint;

typedef struct {
    BgEvent event;
    int generation; // 0 if work published it; one more for each subscriber on the way
} BgQueuedEvent;

typedef struct {
    BgSubscription subscription;
    const char *who;
    int number;
} BgSubscriber;

typedef struct {
    uint64_t key;
    int32_t owner;
} BgChange;

#define BG_LOOKUP_BITS 9

typedef struct {
    uint64_t key;
    int32_t owner;
    BgRow *row; // NULL if there is none
} BgLookup;

struct BgRealm {
    BgHost host;
    BgRefusal refusal;
    uint64_t failed_allocations;
    const BgCoreRow *self;

    BgContractSlot contracts[BG_CONTRACT_SLOTS]; // hashed by address
    int contract_count;
    BgCoreLayout core;
    const BgSection *sections[BG_MAX_SECTIONS];
    int section_count;
    BgSubscriber subscribers[BG_MAX_SUBSCRIBERS]; // in rising order of number
    int subscriber_count;
    int last_subscriber;
    BgExtensions extensions;

    BgInstalledTable tables[BG_MAX_TABLES];
    BG_ARRAY(BgPlayerRows) player_rows; // by owner; that of BG_REALM stays empty
    // Recent answers of bg_row_at, by a hash of the question: one view asks for the same few rows
    // again and again. Each write keeps them true. Like `hint`, they are no part of the state.
    BgLookup lookups[1 << BG_LOOKUP_BITS];
    BgPool pool;
    BgHeap timers;
    BgLeaderboards leaderboards;

    BgSavepoint savepoints[BG_MAX_NESTING];
    int depth;
    jmp_buf *landing; // where a fault goes
    bool telling_host;
    BG_ARRAY(BgUndo) undos;
    BG_ARRAY(BgQueuedEvent) events;
    int generation;
    BgArena scratch;

    bool tracking;
    BG_ARRAY(BgChange) changes;
};

// An empty one for whoever is no player.
static inline const BgPlayerRows *bg_player_rows(const BgRealm *realm, int32_t owner) {
    return &realm->player_rows.items[(uint32_t)owner < realm->player_rows.count ? owner : 0];
}

// The contract's slot, or the free one where it would go.
static inline size_t bg_contract_slot(const BgRealm *realm, BgContractId id) {
    size_t at = (uintptr_t)id / sizeof *id % BG_CONTRACT_SLOTS;
    while (realm->contracts[at].id != id && realm->contracts[at].id) {
        at = (at + 1) % BG_CONTRACT_SLOTS;
    }
    return at;
}

// False if its number is out of range or another counter's.
bool bg_counter_fits(const BgRealm *realm, BgCounter counter);
void bg_counter_add(BgRealm *realm, BgCounter counter);

extern const BgTable bg_players_table;

// Gives the queued events to their subscribers, inside the outermost transaction.
void bg_deliver_events(BgRealm *realm);

// Reports the latest refusal to the host.
void bg_report_failure(BgRealm *realm, const char *who);
