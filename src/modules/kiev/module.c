#include "modules/kiev/module.h"

#include "contracts/missions.h"
#include "contracts/objectives.h"
#include "contracts/season.h"
#include "modules/kiev/view.h"

static bool follow_season(BgRealm *realm) {
    bg_kiev_follow_season(realm);
    return true;
}

static bool on_act(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event, (void)context;
    return follow_season(realm);
}

// World may have started as new, with nothing placed on its map.
static bool mend(BgRealm *realm, BgPlayerId player) {
    return player.n != bg_player_after(realm, BG_REALM).n || follow_season(realm);
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n != 0 || bg_kiev_check(realm);
}

static const BgSubscription subscriptions[] = {{BG_ACT_BEGAN, on_act}, {0}};

static const BgTable *const tables[] = {&bg_kiev_table, &bg_kiev_services_table, NULL};
static const BgSection section = {"kiev",        1, tables, .outlives_restart = true, .mend = mend,
                                  .check = check};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_kiev_names),
    BG_EXTEND_WITH(bg_kiev_balance),
    BG_EXTEND_WITH(bg_kiev_views),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_kiev_landmark),
    {0},
};

const BgModule bg_kiev_module = {"kiev", .section = &section, .subscriptions = subscriptions,
                                 .extensions = extensions};
