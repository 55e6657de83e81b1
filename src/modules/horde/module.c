#include "modules/horde/module.h"

#include "contracts/season.h"
#include "modules/horde/balance.h"
#include "modules/horde/bot.h"
#include "modules/horde/camps.h"
#include "modules/horde/news.h"
#include "modules/horde/raids.h"
#include "modules/horde/towns.h"
#include "modules/horde/view.h"

static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    bg_put(realm, &bg_horde_towns_table, player, 0, &(BgHordeTown){bg_now(realm)});
    bg_await_wave(realm, player);
    return true;
}

// The new town is spared again and owes the first tribute. The week's glory stays counted.
static bool restarting(BgRealm *realm, BgPlayerId player) {
    BgHordeTown *town = bg_edit_horde_town(realm, player);
    *town = (BgHordeTown){bg_now(realm), .week = town->week, .rescue_glory = town->rescue_glory};
    bg_await_wave(realm, player);
    return bg_forget_camps(realm, player);
}

static bool mend(BgRealm *realm, BgPlayerId player) {
    const BgRaid *raid = bg_raid_on(realm, player);
    if (raid && !bg_world(realm)->has_march(realm, BG_REALM, (BgMarchId){bg_id_of(raid)})) {
        bg_delete(realm, raid);
    }
    bg_await_wave(realm, player);
    bg_horde_camps_mend(realm, player);
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n == 0 || (bg_raids_check(realm, owner) && bg_horde_camps_check(realm, owner));
}

// For a season that begins on towns that stand already.
static bool on_act(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    if (BG_NEWS(BgActNews, event)->act == BG_ACT_PEACE) {
        BG_EACH_PLAYER (player, realm) {
            if (!bg_first(realm, &bg_wave_timers, player)) {
                bg_await_wave(realm, player);
            }
        }
    }
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_ACT_BEGAN, on_act}, {BG_BATTLE_FOUGHT, bg_on_raid_fought}, {0}};

static const BgTable *const tables[] = {
    &bg_horde_towns_table, &bg_raids_table,       &bg_wave_timers,        &bg_tribute_timers,
    &bg_horde_camps_table, &bg_horde_camp_timers, &bg_raid_reports_table, NULL};
static const BgSection section = {
    "horde",
    1,
    tables,
    .outlives_restart = true,
    .start = start,
    .mend = mend,
    .check = check,
    .restarting = restarting,
    .removing = bg_forget_camps,
};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_horde_names),
    BG_EXTEND_WITH(bg_horde_balance),
    BG_EXTEND_WITH(bg_horde_actions),
    BG_EXTEND_WITH(bg_raid_reports),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_horde_landmark),
    BG_EXTEND_ONE(bg_behaviours, &bg_face_the_horde),
    {0},
};

const BgModule bg_horde_module = {"horde", .section = &section, .subscriptions = subscriptions,
                                  .extensions = extensions};
