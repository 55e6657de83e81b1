// What a neighbour remembers of those who raided it, or its mates.
#pragma once

#include "contracts/bot_turn.h"

typedef struct {
    BgTime at;        // of the last raid
    bool own;         // it was raided itself, and not only a mate
    bool told;        // it has written of that
    bool settled;     // it has struck back
    BgTime looked_at; // when it last sent scouts; or BG_NEVER
} BgGrudge;

// With the raider's id.
extern const BgTable bg_grudges_table;

void bg_bear_grudge(BgRealm *realm, BgPlayerId bot, BgPlayerId raider, bool own);
void bg_forget_old_grudges(BgRealm *realm, BgPlayerId bot);

// Whether it has lately been raided itself.
bool bg_is_wary(BgRealm *realm, BgPlayerId bot);
bool bg_resents(BgRealm *realm, BgPlayerId bot, BgPlayerId raider);
