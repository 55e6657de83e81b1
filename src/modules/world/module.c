#include "modules/world/module.h"

#include "contracts/attendance.h"
#include "core/transaction.h"
#include "modules/world/actions.h"
#include "modules/world/balance.h"
#include "modules/world/checks.h"
#include "modules/world/forecast.h"
#include "modules/world/landmarks/camps.h"
#include "modules/world/landmarks/defence.h"
#include "modules/world/landmarks/nodes.h"
#include "modules/world/lookup.h"
#include "modules/world/rallies.h"
#include "modules/world/sending.h"
#include "modules/world/sites.h"
#include "modules/world/terrain.h"
#include "modules/world/travel.h"
#include "modules/world/visitors.h"

static const BgMarchRow *row_of(BgRealm *realm, BgPlayerId owner, BgMarchId march) {
    const BgMarchRow *row = bg_march_row(realm, owner, march);
    bg_require(realm, row != NULL);
    return row;
}

static void turn(BgRealm *realm, BgPlayerId owner, BgMarchId march, BgTurnReason reason) {
    bg_march_turn(realm, row_of(realm, owner, march), reason);
}

static BgMarch march_of(BgRealm *realm, BgPlayerId owner, BgMarchId march) {
    return bg_march_of(realm, row_of(realm, owner, march));
}

static BgTerrain terrain(BgRealm *realm, BgPoint tile) {
    BgMap map = bg_map(realm);
    return bg_terrain_at(&map, tile);
}

static const BgWorld contract = {
    .site = bg_site,
    .landmarks = bg_landmarks_around,
    .owners = bg_owners_around,
    .placed = bg_placed_around,
    .find_clearing = bg_find_clearing,
    .place = bg_landmark_place,
    .remove = bg_landmark_remove,
    .start_march = bg_start_march,
    .launch = bg_launch,
    .recall = bg_recall,
    .turn = turn,
    .defender = bg_stationed_company,
    .defenders_suffer = bg_defenders_suffer,
    .march = march_of,
    .terrain = terrain,
    .live_until = bg_live_until,
    .march_slots = bg_march_slots,
    .has_march = bg_has_march,
    .marches = bg_march_list,
    .incoming = bg_incoming_list,
    .guests = bg_guest_list,
    .attack_between = bg_attack_between,
    .ties_broken = bg_ties_broken,
    .send_guests_home = bg_send_guests_home,
};

static bool may_restart(BgRealm *realm, BgPlayerId player) {
    return (bg_march_count(realm, player) == 0 && !bg_is_approached(realm, player)) ||
           bg_refuse(realm, BG_MARCHES_OUT, "A city cannot start over with a march out or coming.");
}

static bool allows_vacation(BgRealm *realm, BgPlayerId player) {
    if (bg_march_count(realm, player) > 0) {
        return bg_refuse(realm, BG_MARCHES_OUT, "A vacation waits until every march is home.");
    }
    return bg_guest_list(realm, player).count == 0 ||
           bg_refuse(realm, BG_HAS_GUESTS, "A vacation waits until the city's guests have left.");
}

static const BgVacationBar vacation_bar = {allows_vacation};

static bool restarting(BgRealm *realm, BgPlayerId player) {
    bg_send_visitors_home(realm, player);
    return true;
}

static bool removing(BgRealm *realm, BgPlayerId player) {
    bg_send_visitors_home(realm, player);
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        bg_march_abandon(realm, march);
    }
    bg_vacate(realm, player);
    return true;
}

// Guests whose Circle went missing with its section go home, too.
static bool mend(BgRealm *realm, BgPlayerId player) {
    bg_marches_mend(realm, player);
    bg_recall_unwelcome(realm, player);
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    bool sound = owner.n == 0 ? bg_camps_check(realm) && bg_nodes_check(realm)
                              : bg_sites_check(realm, owner);
    return sound && bg_marches_check(realm, owner) && bg_visitors_check(realm, owner) &&
           bg_joiners_check(realm, owner);
}

static const BgTable *const tables[] = {
    &bg_map_table,
    &bg_homes_table,
    &bg_camps_table,
    &bg_nodes_table,
    &bg_marches_table,
    &bg_march_timers,
    &bg_approaches_table,
    &bg_vacancies_table,
    &bg_placed_table,
    &bg_joiners_table,
    NULL,
};
static const BgSection section = {
    "world",
    3,
    tables,
    .outlives_restart = true,
    .open = bg_sites_open,
    .start = bg_settle,
    .mend = mend,
    .check = check,
    .may_restart = may_restart,
    .restarting = restarting,
    .removing = removing,
};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_world_balance),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_city_landmark),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_camp_landmark),
    BG_EXTEND_ONE(bg_landmark_rules, &bg_node_landmark),
    BG_EXTEND_ONE(bg_mission_rules, &bg_attack_mission),
    BG_EXTEND_ONE(bg_mission_rules, &bg_gather_mission),
    BG_EXTEND_ONE(bg_mission_rules, &bg_scout_mission),
    BG_EXTEND_ONE(bg_mission_rules, &bg_reinforce_mission),
    BG_EXTEND_ONE(bg_mission_rules, &bg_transport_mission),
    BG_EXTEND_ONE(bg_vacation_bars, &vacation_bar),
    BG_EXTEND_WITH(bg_map_views),
    BG_EXTEND_WITH(bg_march_actions),
    BG_EXTEND_WITH(bg_rally_views),
    BG_EXTEND_WITH(bg_realm_views),
    {0},
};

const BgModule bg_world_module = {"world", BG_WORLD, &contract, &section, .extensions = extensions};
