// The sources that modules have switched on, for a town or for one of its marches.
#pragma once

#include "contracts/effects.h"

extern const BgTable bg_switches_table;
extern const BgTable bg_switch_timers;

typedef struct {
    int32_t level;
    BgTime until;    // or BG_NEVER
    BgMarchId march; // or 0
    char source[BG_SOURCE_SIZE];
} BgSwitch;

// What a source's name is looked up by.
int64_t bg_source_key(const char *source);

// NULL if it is off.
const BgSwitch *bg_switch_of(BgRealm *realm, BgPlayerId player, int64_t key, BgMarchId march);

void bg_switch_set(BgRealm *realm, BgPlayerId player, BgSourceState state);
int32_t bg_switch_level(BgRealm *realm, BgPlayerId player, const char *source, BgMarchId march);
int32_t bg_switches_on(BgRealm *realm, BgPlayerId player, const BgNames *sources);
void bg_switches_end_march(BgRealm *realm, BgPlayerId player, BgMarchId march);
BgTime bg_switches_next_end(BgRealm *realm, BgPlayerId player);

bool bg_switches_mend(BgRealm *realm, BgPlayerId player);
bool bg_switches_check(BgRealm *realm, BgPlayerId player);
