#include "modules/outposts/module.h"

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/missions.h"
#include "contracts/objectives.h"
#include "contracts/save.h"
#include "contracts/season.h"
#include "modules/outposts/founding.h"
#include "modules/outposts/holding.h"
#include "modules/outposts/view.h"

static bool on_act(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event, (void)context;
    bg_outposts_found(realm);
    return true;
}

static bool refresh(BgRealm *realm, BgPlayerId player) {
    // The player may have left the realm since the event.
    if (bg_player(realm, player) && bg_count_all(realm, &bg_outposts_table) > 0) {
        bg_outpost_effects_refresh(realm, player);
    }
    return true;
}

static bool on_ties(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    return refresh(realm, event->player);
}

static bool on_gone(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    BgList marches = bg_world(realm)->marches(realm, event->player);
    for (int32_t i = 0; i < marches.count; i++) {
        const BgMarch *march = (const BgMarch *)marches.items + i;
        if (march->target.kind == BG_OUTPOST && march->state == BG_STATIONED) {
            bg_world(realm)->turn(realm, march->owner, march->id, BG_RECALLED);
        }
    }
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_ACT_BEGAN, on_act},     {BG_OUTPOST_TAKEN, on_ties},
    {BG_OUTPOST_LOST, on_ties}, {BG_CIRCLE_JOINED, on_ties},
    {BG_CIRCLE_LEFT, on_ties},  {BG_NEW_GAME_STARTED, on_ties},
    {BG_PLAYER_GONE, on_gone},  {0},
};

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n != 0 || (bg_outposts_check(realm) && bg_outpost_hours_check(realm));
}

// If World started as new, its map has no outposts and no marches.
static void put_back_on_the_map(BgRealm *realm) {
    BG_EACH (BgOutpost, outpost, realm, &bg_outposts_table, BG_REALM) {
        if (bg_world(realm)->place(realm, outpost->tile, BG_OUTPOST, 0)) {
            BG_EACH_POSTED(army, realm, outpost) {
                bg_outpost_note(realm, outpost->tile, army->owner, army->march, BG_RETURNING);
            }
        }
    }
}

static bool mend(BgRealm *realm, BgPlayerId player) {
    if (player.n == bg_player_after(realm, BG_REALM).n) {
        put_back_on_the_map(realm);
        bg_outposts_found(realm);
    }
    bg_outpost_effects_refresh(realm, player);
    return true;
}

static const BgTable *const tables[] = {
    &bg_outposts_table,
    &bg_posted_armies_table,
    &bg_holdings_table,
    &bg_outpost_hours,
    &bg_outpost_census,
    &bg_outpost_founding_timers,
    NULL,
};
static const BgSection section = {"outposts", 1, tables, .mend = mend, .check = check};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_outposts_names),
    BG_EXTEND_WITH(bg_outposts_balance),
    BG_EXTEND_WITH(bg_outpost_views),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_outpost_landmark),
    BG_EXTEND_ONE(bg_effect_sources, &bg_outpost_sources),
    {0},
};

const BgModule bg_outposts_module = {"outposts", .section = &section,
                                     .subscriptions = subscriptions, .extensions = extensions};
