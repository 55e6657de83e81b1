// The limit on what a person gains from other people.
#pragma once

#include "contracts/market.h"
#include "core/fixed.h"

// In worth.
typedef struct {
    BgFixed limit;
    BgFixed gained;
    BgFixed left;
    BgTime eases_at; // when the oldest gain stops counting, or BG_NEVER
} BgGains;

BgGains bg_gains(BgRealm *realm, BgPlayerId player);

// For the surplus of one side of a trade, which may be negative. The first refuses with `code`.
bool bg_gain_fits(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgFixed worth, BgCode code);
void bg_gain_count(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgFixed worth);

extern const BgMarket bg_gain_rules;

extern const BgTable bg_former_mates_table;
BgEventHandler bg_note_former_mates;
