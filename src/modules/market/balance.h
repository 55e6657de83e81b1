// The Market's numbers: its keys of constants.csv, and market.csv.
#pragma once

#include "contracts/balance_tables.h"

#define BG_MAX_OFFERS 20

typedef struct {
    BgFixed merchant_best_rate;
    BgFixed offer_ratio;
    int32_t offer_hours;
    int32_t offer_sight_tiles;
    int32_t caravan_seconds_per_tile;
    int32_t caravans_at_once;
    int32_t gain_days;
    BgFixed gain_output_days;
    int32_t former_mate_days;
    BgFixed bot_keeps_ore;
    int32_t bot_offer_wait_hours;
} BgMarketConstants;

// What a Market of one level allows. Limits are in worth.
typedef struct {
    BgFixed merchant_rate;
    int32_t merchant_limit;
    int32_t offers;
    int32_t offered_worth;
} BgMarketLevel;

const BgMarketConstants *bg_market_constants(BgRealm *realm);

// Of the town's Market; NULL, after a refusal, if it has none.
const BgMarketLevel *bg_market_level(BgRealm *realm, BgPlayerId player);

// The worth of one unit; 0 for what is not traded.
BgFixed bg_unit_worth(BgRealm *realm, BgResource resource);

extern const BgExtension bg_market_balance[];
