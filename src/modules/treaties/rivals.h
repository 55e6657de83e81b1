// What a player remembers of another: its attacks, and what was learned of it.
#pragma once

#include "contracts/treaties.h"

// Each time is BG_NEVER where there is none.
typedef struct {
    BgTime attacked_at; // when it last attacked the row's owner, other than in answer
    BgIntel intel;
    BgTime struck_at;     // when it last attacked at all
    bool answering;       // the last army that it sent was an answer
    BgGoods owed;         // what it has taken, and answers have not yet taken back
    BgTime gave_truce_at; // when it last dealt a defeat that began a truce
} BgRival;

extern const BgTable bg_rivals_table;

BgRival bg_rival(BgRealm *realm, BgPlayerId player, BgPlayerId other);
void bg_remember(BgRealm *realm, BgPlayerId player, BgPlayerId other, const BgRival *rival);

// From when the rival can give the row's owner another truce.
BgTime bg_next_truce_at(BgRealm *realm, const BgRival *rival);

bool bg_sees_enough(BgRealm *realm, BgTroops army, BgTroops defenders);
void bg_learn(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel);
bool bg_intel(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel);
