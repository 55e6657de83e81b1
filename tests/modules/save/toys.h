// Save alone on the bench, beside sections that it knows nothing of and a slot in memory.
#pragma once

#include "support/bench.h"

// The one row of each toy section, for each player.
typedef struct {
    int32_t coins; // the kit is 100; the check refuses 13, and runs out of memory on 777
} Purse;

// "purse" has version 2, and version 1 counted in tens. "fame" outlives a restart, and "account"
// is a host's.
extern const BgTable purse_table;
extern const BgTable fame_table;
extern const BgTable account_table;

typedef struct {
    bool marching; // refuses a restart
    bool full;     // refuses a new city
    bool broken_slot;
    BgBuffer slot; // empty with no save
    BgBuffer text; // what `written` last gave
} Toys;

extern Toys toys;
extern BgRealm *realm;
extern const BgSave *save;

// A realm just created, with no game in it. The slot keeps what it has.
void open_toys(void);
void begin_game(void);

BgPlayerId found(const char *name);
int32_t coins(const BgTable *table, BgPlayerId player);
void set_coins(const BgTable *table, BgPlayerId player, int32_t amount);

// The realm as save.json.
const char *written(void);
