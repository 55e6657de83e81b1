#include "modules/journeys/module.h"

#include "core/clock.h"
#include "modules/journeys/actions.h"
#include "modules/journeys/balance.h"
#include "modules/journeys/bot.h"
#include "modules/journeys/rides.h"

static const BgJourneys contract = {bg_is_riding, bg_rides_mend};

static bool mend(BgRealm *realm, BgPlayerId player) {
    bg_lairs_mend(realm, player);
    return bg_rides_mend(realm, player);
}

// Another release may have other stories.
static bool restored(BgRealm *realm) {
    BG_EACH_PLAYER (player, realm) {
        bg_rides_mend(realm, player);
    }
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return bg_rides_check(realm, owner) && bg_lairs_check(realm, owner);
}

static const BgTable *const tables[] = {
    &bg_stones_table,
    &bg_journeys_table,
    &bg_stone_timers,
    &bg_road_timers,
    &bg_lairs_table,
    &bg_lair_owners_table,
    NULL,
};
static const BgSection section = {
    "journeys",
    1,
    tables,
    .outlives_restart = true,
    .mend = mend,
    .check = check,
    .removing = bg_lairs_remove,
    .restored = restored,
};

static bool on_joining(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    bg_stone_tend(realm, event->player);
    return true;
}

static const BgSubscription subscriptions[] = {{BG_BOGATYR_JOINED, on_joining}, {0}};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_journeys_balance),
    BG_EXTEND_WITH(bg_journey_commands),
    BG_EXTEND_WITH(bg_journey_views),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_lair_landmark),
    BG_EXTEND_ONE(bg_behaviours, &bg_journey_behaviour),
    {0},
};

const BgModule bg_journeys_module = {"journeys", BG_JOURNEYS,   &contract,
                                     &section,   subscriptions, .extensions = extensions};
