#include "modules/world/marches.h"

#include "contracts/army.h"
#include "contracts/population.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "core/clock.h"
#include "modules/world/sites.h"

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
    {BG_FIELD_AT(BgMarchRow, from.x, "from_x", BG_KIND_INT), .max = BG_MAX_MAP_SIZE,
     .optional = true},
    {BG_FIELD_AT(BgMarchRow, from.y, "from_y", BG_KIND_INT), .max = BG_MAX_MAP_SIZE,
     .optional = true},
    {BG_TROOPS(BgMarchRow, troops), .optional = true},
    {BG_ID(BgMarchRow, timer), .optional = true},
    {BG_PLAYER(BgMarchRow, opener), .optional = true},
    {BG_ID(BgMarchRow, rally), .optional = true},
};
static const BgShape shape = BG_SHAPE(BgMarchRow, fields);

const BgTable bg_marches_table = {64, "marches", &shape, BG_MANY_PER_OWNER, true, BG_MARCH_IDS};

static BgFixed share_of(BgRealm *realm, BgEffectQuery query) {
    return bg_effects(realm)->share(realm, &query);
}

int32_t bg_carrying_room(BgRealm *realm, BgPlayerId owner, BgMarchId march, BgTroops troops) {
    int64_t room = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        if (troops.of[troop] > 0) {
            BgFixed share = share_of(realm, (BgEffectQuery){owner, BG_STAT_CARRYING, troop, march});
            room +=
                bg_scale_down((int64_t)troops.of[troop] * bg_balance(realm)->troops[troop].carries,
                              BG_ONE + share);
        }
    }
    return (int32_t)bg_min(room, BG_MAX_STOCK);
}

BgTime bg_road_seconds(BgRealm *realm, BgPlayerId player, BgMarchId march,
                       const BgMarchPlan *plan) {
    int64_t slowest = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        if (plan->troops.of[troop] > 0) {
            slowest = bg_max(slowest, bg_balance(realm)->troops[troop].seconds_per_tile);
        }
    }
    int64_t squared = bg_distance_squared(bg_site(realm, player).tile, plan->tile);
    return bg_time_at_speed(bg_root_up(squared * slowest * slowest),
                            share_of(realm, (BgEffectQuery){player, BG_STAT_MARCH_SPEED,
                                                            (int32_t)plan->mission, march}));
}

static bool road_tires(BgRealm *realm, BgTime seconds) {
    return seconds > (BgTime)bg_constants(realm)->tired_after_minutes * 60;
}

BgCompany bg_with_bonus(BgRealm *realm, BgCompany company, BgStat stat) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        BgFixed share = share_of(realm, (BgEffectQuery){company.owner, stat, troop, company.march});
        company.bonus[troop] = (int32_t)(share * 100 / BG_ONE);
    }
    return company;
}

BgCompany bg_attackers(BgRealm *realm, BgPlayerId owner, BgMarchId march, BgTroops troops,
                       BgTime seconds) {
    BgCompany company = {troops, .owner = owner, .march = march};
    // The realm's armies have no city to starve, and their road is as long as their warning.
    if (owner.n != 0) {
        company.starving = bg_population(realm)->was_starving_at(realm, owner, bg_now(realm));
        company.tired = road_tires(realm, seconds);
    }
    return bg_with_bonus(realm, company, BG_STAT_ATTACK);
}

int32_t bg_march_count(BgRealm *realm, BgPlayerId player) {
    return bg_count(realm, &bg_marches_table, player);
}

int32_t bg_march_slots(BgRealm *realm, BgPlayerId player) {
    int32_t level = bg_settlement(realm)->town_hall_level(realm, player);
    return bg_balance(realm)->levels[level - 1].march_slots;
}

const BgMarchRow *bg_march_row(BgRealm *realm, BgPlayerId owner, BgMarchId march) {
    return bg_get(realm, &bg_marches_table, owner, march.n);
}

bool bg_has_march(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    return bg_march_row(realm, player, march) != NULL;
}

BgPoint bg_march_origin(BgRealm *realm, const BgMarchRow *march) {
    return bg_owner_of(march).n == 0 ? march->from : bg_site(realm, bg_owner_of(march)).tile;
}

bool bg_march_read_troops(BgRealm *realm, const BgMarchRow *march, BgTroops *troops) {
    *troops = march->troops;
    return bg_owner_of(march).n == 0 ||
           bg_army(realm)->march_units(realm, bg_owner_of(march), bg_march_id(march), troops);
}

BgTroops bg_march_troops(BgRealm *realm, const BgMarchRow *march) {
    BgTroops troops;
    bg_require(realm, bg_march_read_troops(realm, march, &troops));
    return troops;
}

BgMarch bg_march_of(BgRealm *realm, const BgMarchRow *march) {
    BgMarch shown = {
        .id = bg_march_id(march),
        .plan = {march->mission, march->tile, bg_march_troops(realm, march), march->cargo},
        .state = march->state,
        .target = march->target,
        .reason = march->reason,
        .since = march->since,
        .arrives_at = march->arrives_at,
        .seconds = march->seconds,
        .owner = bg_owner_of(march),
        .from = bg_march_origin(realm, march),
        .rally = march->rally,
    };
    const BgMissionRule *rule = bg_mission_rule(realm, march->mission);
    if (bg_march_stays(march) && rule->cargo) {
        shown.plan.cargo = rule->cargo(realm, &shown);
    }
    return shown;
}

BgList bg_march_list(BgRealm *realm, BgPlayerId player) {
    BgMarch *items = bg_scratch(realm, (size_t)bg_march_count(realm, player) * sizeof *items);
    int32_t count = 0;
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        items[count++] = bg_march_of(realm, march);
    }
    return (BgList){items, count};
}
