// effects.csv and stats.csv, and the index by which a stat's rows are found.
#pragma once

#include "contracts/effects.h"

typedef struct {
    char source[BG_SOURCE_SIZE];
    BgStat stat;
    char scope[BG_SOURCE_SIZE]; // or ""
    BgFixed value;
    // Derived.
    const BgSources *declared; // NULL if no module has the source
    int32_t which;             // its position among those
    int64_t key;
    int32_t scope_position; // or BG_NONE
    int32_t next;           // the stat's next rule that has a value, or BG_NONE
} BgEffectRule;

typedef struct {
    BgFixed least;
    BgFixed most;
    // Derived: its first rule that has a value, or BG_NONE.
    int32_t first;
} BgStatRule;

extern const BgBalanceTable bg_effect_rules;
extern const BgBalanceTable bg_stat_rules;

extern const BgExtension bg_effects_balance[];
