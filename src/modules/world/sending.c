#include "modules/world/sending.h"

#include "contracts/army.h"
#include "contracts/bogatyrs.h"
#include "contracts/circle.h"
#include "contracts/facts.h"
#include "modules/world/lookup.h"
#include "modules/world/schedule.h"
#include "modules/world/sites.h"
#include "modules/world/targets.h"
#include "modules/world/travel.h"
#include "modules/world/visitors.h"

static bool has_slot(BgRealm *realm, BgPlayerId player) {
    int32_t slots = bg_march_slots(realm, player);
    if (bg_march_count(realm, player) < slots) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_SLOT, "All %d of the city's march slots are in use.",
                   slots);
    bg_facts(bg_refusal(realm))->limit = slots;
    return false;
}

// `march` has its owner, id, origin, plan and the time that walking takes.
static bool depart(BgRealm *realm, BgMarch march, const BgLandmark *landmark) {
    march.target = landmark->target;
    BgSchedule schedule;
    if (!bg_plan_schedule(realm, march.owner, &march.plan, landmark, march.seconds, &schedule)) {
        return false;
    }
    march.seconds = schedule.road;
    march.arrives_at = bg_now(realm) + schedule.road + schedule.wait;
    BgPlayerId opener = BG_REALM;
    if (march.plan.rally != 0) {
        opener = march.owner;
        march.rally = march.id;
    } else if (march.plan.join.n != 0) {
        opener = bg_owner_of(schedule.joins.marches[0]);
        march.rally = march.plan.join;
    }
    int32_t carries = bg_carrying_room(realm, march.owner, march.id, march.plan.troops);
    if (!bg_mission_rule(realm, march.plan.mission)->depart(realm, &march, carries)) {
        return false;
    }
    bg_march_begin(realm, &march, opener);
    return true;
}

bool bg_start_march(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgMarchId *march) {
    BgLandmark landmark;
    if (!bg_find_target(realm, player, plan, &landmark) || !has_slot(realm, player)) {
        return false;
    }
    march->n = bg_next_id(realm, BG_MARCH_IDS);
    if (plan->bogatyr != BG_NO_BOGATYR &&
        !bg_bogatyrs(realm)->lead(realm, player, plan->bogatyr, *march)) {
        return false;
    }
    return bg_army(realm)->take_for_march(realm, player, *march, plan->troops) &&
           depart(realm,
                  (BgMarch){*march, *plan, .seconds = bg_road_seconds(realm, player, *march, plan),
                            .owner = player, .from = bg_site(realm, player).tile},
                  &landmark);
}

bool bg_launch(BgRealm *realm, BgPoint from, BgTime seconds, const BgMarchPlan *plan,
               BgMarchId *march) {
    BgLandmark landmark;
    if (!bg_check_tile(realm, from) || !bg_find_target(realm, BG_REALM, plan, &landmark)) {
        return false;
    }
    march->n = bg_next_id(realm, BG_MARCH_IDS);
    return depart(realm, (BgMarch){*march, *plan, .seconds = seconds, .from = from}, &landmark);
}

bool bg_recall(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    const BgApproach *guest = bg_get(realm, &bg_approaches_table, player, march.n);
    if (guest && bg_approaching(realm, guest)->state == BG_STATIONED) {
        bg_march_turn(realm, bg_approaching(realm, guest), BG_SENT_HOME);
        return true;
    }
    const BgMarchRow *row = bg_march_row(realm, player, march);
    if (!row) {
        return bg_refuse(realm, BG_UNKNOWN_MARCH, "This city has no march %lld.",
                         (long long)march.n);
    }
    if (row->state == BG_RETURNING) {
        return bg_refuse(realm, BG_ALREADY_RETURNING, "March %lld is already on its way home.",
                         (long long)march.n);
    }
    bg_march_turn(realm, row, BG_RECALLED);
    return true;
}

void bg_send_visitors_home(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        bg_march_turn(realm, bg_approaching(realm, approach), BG_TARGET_GONE);
    }
}

void bg_send_guests_home(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        const BgMarchRow *march = bg_approaching(realm, approach);
        if (march->state == BG_STATIONED) {
            bg_march_turn(realm, march, BG_HOST_ON_VACATION);
        }
    }
}

static bool is_among_mates(BgRealm *realm, const BgMarchRow *march) {
    BgPlayerId owner = bg_owner_of(march);
    if (march->rally.n != 0) {
        return bg_opened_rally(march) || bg_circle(realm)->are_mates(realm, owner, march->opener);
    }
    if (march->state != BG_STATIONED) {
        return true;
    }
    if (march->target.kind == BG_CITY) {
        return bg_circle(realm)->are_mates(realm, owner, march->target.player);
    }
    BgLandmark post;
    return !bg_landmark_at(realm, march->tile, &post) || post.circle.n == 0 ||
           post.circle.n == bg_circle(realm)->circle_of(realm, owner).n;
}

static void leave_unless_mates(BgRealm *realm, const BgMarchRow *march) {
    if (!is_among_mates(realm, march)) {
        bg_march_turn(realm, march, BG_NO_LONGER_MATES);
    }
}

void bg_recall_unwelcome(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        leave_unless_mates(realm, march);
    }
}

void bg_ties_broken(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgApproach, approach, realm, &bg_approaches_table, player) {
        leave_unless_mates(realm, bg_approaching(realm, approach));
    }
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (bg_opened_rally(march)) {
            bg_march_turn(realm, march, BG_NO_LONGER_MATES);
        }
    }
    bg_recall_unwelcome(realm, player);
}
