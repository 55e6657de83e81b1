// What a player has learned of others, and who has attacked them.
#pragma once

#include "contracts/treaties.h"

extern const BgTable bg_rivals_table;

void bg_note_attacked(BgRealm *realm, BgPlayerId player, BgPlayerId by);
BgTime bg_answer_until(BgRealm *realm, BgPlayerId player, BgPlayerId against);

bool bg_sees_enough(BgRealm *realm, BgTroops army, BgTroops defenders);
void bg_learn(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel);
bool bg_intel(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel);
