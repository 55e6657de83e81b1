#include "modules/market/module.h"

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "modules/market/caravans.h"
#include "modules/market/days.h"
#include "modules/market/forms.h"
#include "modules/market/reports.h"
#include "modules/market/trader.h"

// So no goods follow a player into a new town, or arrive at one that is on vacation.
static bool has_no_trade(BgRealm *realm, BgPlayerId player) {
    return (!bg_first(realm, &bg_offers_table, player) &&
            !bg_first(realm, &bg_caravans_table, player)) ||
           bg_refuse(realm, BG_TRADE_OPEN, "The town has an open offer, or awaits a caravan.");
}

static const BgTable *const tables[] = {
    &bg_offers_table,       &bg_offer_timers,       &bg_caravans_table,      &bg_caravan_timers,
    &bg_trading_days_table, &bg_former_mates_table, &bg_trade_reports_table, NULL,
};

// Starting over does not renew a player's limits.
static const BgSection section = {
    "market",
    1,
    tables,
    .outlives_restart = true,
    .check = bg_offers_check,
    .may_restart = has_no_trade,
};

static const BgSubscription subscriptions[] = {{BG_CIRCLE_LEFT, bg_note_former_mates}, {0}};

static const BgVacationBar vacation_bar = {has_no_trade};

// After building and crafts have had their pick of the stores.
static const BgBehaviour behaviour = {350, bg_trade};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_market_balance),
    BG_EXTEND_WITH(bg_market_actions),
    BG_EXTEND_WITH(bg_market_views),
    BG_EXTEND_WITH(bg_trade_report_kinds),
    BG_EXTEND_ONE(bg_vacation_bars, &vacation_bar),
    BG_EXTEND_ONE(bg_behaviours, &behaviour),
    {0},
};

const BgModule bg_market_module = {"market", BG_MARKET,     &bg_gain_rules,
                                   &section, subscriptions, .extensions = extensions};
