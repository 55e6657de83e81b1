// Horde: its raids on towns. Others only hear how each turn of one ended.
#pragma once

#include "contracts/words.h"
#include "core/registry.h"

// Saves hold these by position.
typedef enum {
    BG_RAID_REPELLED,  // goods: the spoils; glory
    BG_TRIBUTE_PAID,   // goods
    BG_CAPTIVES_TAKEN, // captives; tile; until
    BG_CAPTIVES_HOME,  // captives; tile; other: who freed them
    BG_CAPTIVES_FREED, // to one who beat a camp: captives; tile; other: whose they were; glory
    BG_CAPTIVES_LOST,  // captives; tile
    BG_MATE_DEFENDED,  // to a guest whom the town needed: glory; other: the town
} BgRaidOutcome;

typedef struct {
    BgRaidOutcome outcome;
    BgPoint tile; // of the Horde's camp, or else of the town
    BgGoods goods;
    BgGoods lost; // the part of the spoils that the stores had no room for
    int32_t glory;
    int32_t captives;
    BgPlayerId other;
    BgTime until;
} BgRaidNews;

extern const BgShape bg_raid_news_shape;

#define BG_HORDE_NAMES(X) X(EVENT, BG_RAID_NEWS, "raid_news", bg_raid_news_shape)
BG_DECLARE_NAMES(bg_horde_names, BG_HORDE_NAMES);
