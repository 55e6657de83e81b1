#include "cli/simulation/watch.h"

#include "contracts/bot_turn.h"

// What makes a visit worth its while. Dealing out work, recruiting, gathering and trading are left
// out, as there is always some of that to do.
static const char *const building_names[] = {"build", "upgrade", "craft"};
static const char *const deed_names[] = {"journey_start", "journey_choose", "bogatyr_train",
                                         "feast",         "charter_choose", "quest_claim"};
static const BgNames building = BG_NAMES(building_names);
static const BgNames deeds = BG_NAMES(deed_names);

static const BgWatch *watch_of(BgRealm *realm) {
    return (const BgWatch *)bg_actions(realm);
}

static bool is_attack(BgTypedCall call) {
    return strcmp(call.name, "march") == 0 &&
           ((const BgMarchPlan *)call.arguments)->mission == BG_ATTACK;
}

static bool command(BgRealm *realm, BgPlayerId player, BgTypedCall call) {
    bool done = watch_of(realm)->real->command(realm, player, call);
    BgSubject *city = bg_subject(watch_of(realm)->study, player);
    if (done && city) {
        city->has_built |= bg_names_find(&building, call.name) >= 0;
        city->has_dared |= bg_names_find(&deeds, call.name) >= 0 || is_attack(call);
    }
    return done;
}

static void begin_turn(BgTurn *turn) {
    BgSubject *city = bg_subject(watch_of(turn->realm)->study, turn->me);
    if (city) {
        turn->character = city->way;
        city->has_built &= !turn->is_first;
        city->has_dared &= !turn->is_first;
    }
}

// It has the means to build, and neither builds nor learns.
static bool is_sated(const BgTurn *turn) {
    const BgOrderView *orders = turn->city.orders.items;
    for (int32_t i = 0; i < turn->city.orders.count; i++) {
        if (orders[i].order.count == 0) {
            return false;
        }
    }
    return bg_min(bg_turn_fullness(turn, BG_WOOD), bg_turn_fullness(turn, BG_STONE)) >=
           BG_ONE * 4 / 5;
}

static void end_turn(BgTurn *turn) {
    BgSubject *city = bg_subject(watch_of(turn->realm)->study, turn->me);
    if (!city || !turn->is_last) {
        return;
    }
    city->figures.of[BG_VISITS]++;
    city->figures.of[BG_EMPTY_VISITS] += !city->has_built && !city->has_dared;
    city->figures.of[BG_VISITS_WITHOUT_BUILDING] += !city->has_built;
    if (city->has_built) {
        city->sated_at = BG_NEVER;
    } else if (is_sated(turn)) {
        city->sated_at = bg_min(city->sated_at, turn->city.now);
    }
}

static const BgBehaviour behaviours[] = {{INT32_MIN, begin_turn, .urgent = true},
                                         {INT32_MAX, end_turn}};
static const BgExtension extensions[] = {BG_EXTEND(bg_behaviours, behaviours), {0}};
static const BgModule module = {"watch", .extensions = extensions};

bool bg_watch_bots(BgWatch *watch, BgRealm *realm, BgStudy *study) {
    *watch = (BgWatch){{command, bg_actions(realm)->view}, bg_actions(realm), study};
    bg_unregister(realm, BG_ACTIONS);
    bg_register(realm, BG_ACTIONS, &watch->actions);
    return bg_install(realm, &module);
}
