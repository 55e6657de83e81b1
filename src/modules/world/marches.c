#include "modules/world/marches.h"

#include "contracts/army.h"
#include "contracts/settlement.h"
#include "core/transaction.h"
#include "modules/world/arrivals.h"
#include "modules/world/nodes.h"
#include "modules/world/sites.h"
#include "modules/world/targets.h"
#include "modules/world/visitors.h"

static const BgField fields[] = {
    {BG_ENUM(BgMarchRow, mission, bg_missions)},
    {BG_ENUM(BgMarchRow, state, bg_march_states)},
    {BG_POINT(BgMarchRow, tile)},
    {BG_STRUCT(BgMarchRow, target, bg_target_shape)},
    {BG_TIME(BgMarchRow, since)},
    {BG_TIME(BgMarchRow, arrives_at)},
    {BG_INT(BgMarchRow, seconds, 1, INT32_MAX)},
    {BG_ENUM(BgMarchRow, reason, bg_turn_reasons), .optional = true},
    {BG_INT(BgMarchRow, cargo, 0, BG_MAX_STOCK), .keys = &bg_resources, .sparse = true,
     .optional = true},
};
static const BgShape shape = BG_SHAPE(BgMarchRow, fields);

const BgTable bg_marches_table = {64, "marches", &shape, BG_MANY_PER_PLAYER, true, BG_MARCH_IDS};
const BgTable bg_march_timers = BG_TIMERS(65, "march_timers", bg_march_due);

int32_t bg_carrying_room(BgRealm *realm, BgTroops troops) {
    int64_t room = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        room += (int64_t)troops.of[troop] * bg_balance(realm)->troops[troop].carries;
    }
    return (int32_t)bg_min(room, BG_MAX_STOCK);
}

BgTime bg_road_seconds(BgRealm *realm, BgPlayerId player, BgPoint tile, BgTroops troops) {
    int64_t slowest = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        if (troops.of[troop] > 0) {
            slowest = bg_max(slowest, bg_balance(realm)->troops[troop].seconds_per_tile);
        }
    }
    return bg_root_up(bg_distance_squared(bg_site(realm, player).tile, tile) * slowest * slowest);
}

bool bg_road_tires(BgRealm *realm, BgTime seconds) {
    return seconds > (BgTime)bg_constants(realm)->tired_after_minutes * 60;
}

int32_t bg_march_count(BgRealm *realm, BgPlayerId player) {
    return bg_count(realm, &bg_marches_table, player);
}

int32_t bg_march_slots(BgRealm *realm, BgPlayerId player) {
    int32_t level = bg_settlement(realm)->town_hall_level(realm, player);
    return bg_balance(realm)->levels[level - 1].march_slots;
}

bool bg_has_march(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    return bg_get(realm, &bg_marches_table, player, march.n) != NULL;
}

static bool read_troops(BgRealm *realm, const BgMarchRow *march, BgTroops *troops) {
    return bg_army(realm)->march_units(realm, bg_owner_of(march), bg_march_id(march), troops);
}

BgTroops bg_march_troops(BgRealm *realm, const BgMarchRow *march) {
    BgTroops troops;
    bg_require(realm, read_troops(realm, march, &troops));
    return troops;
}

BgList bg_march_list(BgRealm *realm, BgPlayerId player) {
    BgMarch *items = bg_scratch(realm, (size_t)bg_march_count(realm, player) * sizeof *items);
    int32_t count = 0;
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        BgMarchPlan plan = {march->mission, march->tile, bg_march_troops(realm, march),
                            march->cargo};
        if (march->state == BG_GATHERING) {
            plan.cargo.of[march->target.resource] = bg_node_gathered(realm, march->tile);
        }
        items[count++] =
            (BgMarch){bg_march_id(march), plan,         march->state,      march->target,
                      march->reason,      march->since, march->arrives_at, march->seconds};
    }
    return (BgList){items, count};
}

BgMarchNews bg_march_news(BgRealm *realm, const BgMarchRow *march) {
    return (BgMarchNews){bg_march_id(march),
                         march->mission,
                         march->tile,
                         march->target,
                         bg_march_troops(realm, march),
                         march->reason,
                         march->cargo};
}

void bg_march_tell(BgRealm *realm, BgEventKind kind, const BgMarchRow *march) {
    BgMarchNews news = bg_march_news(realm, march);
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), bg_owner_of(march), &news});
}

void bg_march_enter(BgRealm *realm, const BgMarchRow *march, BgMarchState state, BgTime seconds) {
    bg_unschedule(realm, &bg_march_timers, bg_owner_of(march), bg_id_of(march));
    BgMarchRow *row = bg_edit(realm, march);
    row->state = state;
    row->since = bg_now(realm);
    row->arrives_at = bg_min(row->since + seconds, BG_NEVER);
    bg_schedule(realm, &bg_march_timers, bg_owner_of(march), row->arrives_at, bg_id_of(march));
    bg_visitors_note(realm, march, false);
}

void bg_march_turn(BgRealm *realm, const BgMarchRow *march, BgTurnReason reason) {
    BgTime walked = march->state == BG_OUTBOUND ? bg_now(realm) - march->since : march->seconds;
    ((BgMarchRow *)bg_edit(realm, march))->reason = reason;
    bg_march_enter(realm, march, BG_RETURNING, bg_clamp(walked, 0, march->seconds));
    bg_march_tell(realm, BG_MARCH_TURNED, march);
}

void bg_march_end(BgRealm *realm, const BgMarchRow *march) {
    bg_unschedule(realm, &bg_march_timers, bg_owner_of(march), bg_id_of(march));
    bg_visitors_note(realm, march, true);
    bg_delete(realm, march);
}

void bg_march_abandon(BgRealm *realm, const BgMarchRow *march) {
    if (march->state == BG_GATHERING &&
        bg_node_is_held_by(realm, march->tile, bg_march_id(march))) {
        bg_node_leave(realm, march->tile);
    }
    bg_march_end(realm, march);
}

bool bg_marches_mend(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (!read_troops(realm, march, &(BgTroops){0})) {
            bg_march_abandon(realm, march);
        }
    }
    return true;
}

static bool is_sound(BgRealm *realm, const BgMarchRow *march) {
    BgTarget target = march->target;
    bool named = (target.kind == BG_CITY) == (target.player.n != 0) &&
                 (march->state != BG_STATIONED || march->mission == BG_REINFORCE) &&
                 (target.kind == BG_NODE) == (target.resource != BG_NONE) &&
                 bg_mission_suits(march->mission, target.kind);
    bool placed =
        march->state != BG_GATHERING ||
        (target.kind == BG_NODE && bg_node_is_held_by(realm, march->tile, bg_march_id(march)));
    return named && placed && bg_check_tile(realm, march->tile) &&
           read_troops(realm, march, &(BgTroops){0}) && bg_is_expected(realm, march);
}

static bool is_on_time(BgRealm *realm, const BgMarchRow *march) {
    const BgTimer *timer =
        bg_timer_for(realm, &bg_march_timers, bg_owner_of(march), bg_id_of(march));
    return timer && timer->due == march->arrives_at && march->since <= bg_now(realm);
}

bool bg_marches_check(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (!is_sound(realm, march)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "March %lld does not match its soldiers or its target.",
                             (long long)bg_id_of(march));
        }
        if (!is_on_time(realm, march)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "March %lld does not match its timer or the clock.",
                             (long long)bg_id_of(march));
        }
    }
    return bg_timers_match(realm, &bg_march_timers, &bg_marches_table, player);
}
