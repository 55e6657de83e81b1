#include "modules/market/balance.h"

#include "contracts/market.h"
#include "contracts/settlement.h"
#include "contracts/world.h"

// No rate passes 1, so no round trip through the merchant gains, whatever the effects.
static const BgField constant_fields[] = {
    {BG_SHARE(BgMarketConstants, merchant_best_rate)},
    {BG_HUNDREDTHS(BgMarketConstants, offer_ratio, 100, 10000)},
    {BG_INT(BgMarketConstants, offer_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgMarketConstants, offer_sight_tiles, 1, BG_MAX_RADIUS)},
    {BG_INT(BgMarketConstants, caravan_seconds_per_tile, 1, BG_HOUR)},
    {BG_INT(BgMarketConstants, caravans_at_once, 1, 100)},
    {BG_INT(BgMarketConstants, gain_days, 1, 60)},
    {BG_HUNDREDTHS(BgMarketConstants, gain_output_days, 0, 100000)},
    {BG_INT(BgMarketConstants, former_mate_days, 0, 365)},
    {BG_SHARE(BgMarketConstants, bot_keeps_ore)},
    {BG_INT(BgMarketConstants, bot_offer_wait_hours, 0, BG_MAX_HOURS)},
};
static const BgShape constant_shape = BG_SHAPE(BgMarketConstants, constant_fields);
static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape};

static const BgField level_fields[] = {
    {BG_SHARE(BgMarketLevel, merchant_rate)},
    {BG_INT(BgMarketLevel, merchant_limit, 0, BG_MAX_AMOUNT)},
    {BG_INT(BgMarketLevel, offers, 0, BG_MAX_OFFERS)},
    {BG_INT(BgMarketLevel, offered_worth, 0, BG_MAX_AMOUNT)},
};
static const BgShape level_shape = BG_SHAPE(BgMarketLevel, level_fields);
static const BgNames level_keys = {bg_numerals, BG_MAX_LEVEL};
static const BgBalanceTable levels = {BG_KEYED_TABLE, &level_shape, "market", "level", &level_keys};

const BgMarketConstants *bg_market_constants(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &constants).items;
}

const BgMarketLevel *bg_market_level(BgRealm *realm, BgPlayerId player) {
    int32_t level = bg_settlement(realm)->building_level(realm, player, BG_MARKET_HALL);
    if (level == 0) {
        bg_refusal_set(bg_refusal(realm), BG_NO_MARKET, "Trade needs a Market.");
        return NULL;
    }
    return (const BgMarketLevel *)bg_lines(bg_balance(realm), &levels).items + level - 1;
}

BgFixed bg_unit_worth(BgRealm *realm, BgResource resource) {
    return resource == BG_CRYSTALS ? 0 : bg_balance(realm)->resources[resource].worth;
}

const BgExtension bg_market_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &constants), BG_EXTEND_ONE(bg_balance_tables, &levels), {0}};
