// Who is gone: banned, or long away.
#pragma once

#include "core/tables.h"

extern const BgTable bg_absentees_table;
extern const BgTable bg_watches_table;

bool bg_is_gone(BgRealm *realm, BgPlayerId player);
void bg_set_banned(BgRealm *realm, BgPlayerId player, bool banned);

// Looks afresh at whether the player is gone, and at when they next may be.
void bg_watch(BgRealm *realm, BgPlayerId player);
