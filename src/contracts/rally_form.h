// What the `rallies` view lists. src/modules/world/rally_view.c explains each member.
#pragma once

#include "contracts/march.h"

typedef struct {
    BgPlayerId player;
    BgMarchId march;
    BgTroops troops;
    BgPoint from;
    BgTime since;
    BgTime seconds;
    bool bot;
    char name[BG_NAME_SIZE];
} BgRallyArmy;

typedef struct {
    BgMarchId march;
    BgPlayerId player;
    BgPoint tile;
    BgTarget target;
    BgTime since;
    BgTime arrives_at;
    BgTroops troops;
    BgList armies; // of BgRallyArmy
    int32_t room;
    bool joined;
    BgForecast odds;
    char name[BG_NAME_SIZE];
} BgRallyView;
