// Whom a Circle has lately expelled. Such a player needs approval to return, even if it is open.
#pragma once

#include "contracts/words.h"
#include "core/tables.h"

extern const BgTable bg_expulsions_table;

void bg_note_expulsion(BgRealm *realm, BgPlayerId player, BgCircleId circle);
bool bg_was_expelled(BgRealm *realm, BgPlayerId player, BgCircleId circle);
void bg_pardon(BgRealm *realm, BgPlayerId player, BgCircleId circle);
