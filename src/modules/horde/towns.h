// What the Horde knows of each town.
#pragma once

#include "core/tables.h"

typedef struct {
    BgTime founded_at;
    bool pays;            // the standing order
    int32_t tributes;     // paid so far
    int32_t week;         // of the season, in which the player last earned glory for a rescue
    int32_t rescue_glory; // earned in it
} BgHordeTown;

extern const BgTable bg_horde_towns_table;

const BgHordeTown *bg_horde_town(BgRealm *realm, BgPlayerId player);
BgHordeTown *bg_edit_horde_town(BgRealm *realm, BgPlayerId player);
