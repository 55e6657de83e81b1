// The right to answer an attack, and what an answer may take back.
#pragma once

#include "contracts/treaties.h"

BgTime bg_answer_until(BgRealm *realm, BgPlayerId player, BgPlayerId other);
BgTime bg_struck_until(BgRealm *realm, BgPlayerId city, BgPlayerId by);

// Whether an army of the player's that reaches `other` now can have set out as an answer.
bool bg_may_be_answering(BgRealm *realm, BgPlayerId player, BgPlayerId other);

// What `other` took from the player and their mates in the attacks that can be answered.
BgGoods bg_owed(BgRealm *realm, BgPlayerId player, BgPlayerId other);

void bg_attack_sent(BgRealm *realm, BgPlayerId by, BgPlayerId city);
void bg_attack_landed(BgRealm *realm, BgPlayerId by, BgPlayerId city, BgGoods loot);

// For a city whose rivals were stored before answers had rules of their own.
void bg_answers_adopt(BgRealm *realm, BgPlayerId city);
