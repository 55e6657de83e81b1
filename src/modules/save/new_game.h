// New games: for one new player, for one who starts over, and for all; and the end of one.
#pragma once

#include "contracts/save.h"

extern const BgTable bg_restarts_table;

bool bg_found_city(BgRealm *realm, const char *name, bool bot, BgPlayerId *player);
bool bg_remove_player(BgRealm *realm, BgPlayerId player);
bool bg_restart(BgRealm *realm, BgPlayerId player);
BgTime bg_restart_at(BgRealm *realm, BgPlayerId player);
BgTime bg_restarted_at(BgRealm *realm, BgPlayerId player);
bool bg_reset_all(BgRealm *realm);
bool bg_reset_for_season(BgRealm *realm);
