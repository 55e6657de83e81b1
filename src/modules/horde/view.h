// The view `horde` and the command `set_tribute`. view.c explains each member.
#pragma once

#include "contracts/march.h"

typedef struct {
    BgTime arrives_at;
    BgTime since;
    BgPoint from;
    BgTroops troops;
    BgTroops defenders;
    int32_t wall;
    bool starving;
    BgForecast odds;
    int32_t infantry_short;
    bool may_change;
    BgGoods tribute;
    BgGoods missing;
    int32_t glory;
    BgGoods spoils;
    int32_t captives;
} BgRaidView;

typedef struct {
    BgTime sets_out_at;
    BgTroops troops;
    BgGoods tribute;
} BgNextRaid;

typedef struct {
    BgPoint tile;
    BgPlayerId player;
    int32_t captives;
    BgTroops troops;
    BgTime leaves_at;
    int32_t glory;
    bool bot;
    char name[BG_NAME_SIZE];
} BgCaptivity;

typedef struct {
    bool pay;
    int32_t tributes;
    BgRaidView raid;
    BgNextRaid next_raid;
    BgList camps; // of BgCaptivity
    int32_t rescue_glory_left;
} BgHordeView;

extern const BgExtension bg_horde_actions[];
