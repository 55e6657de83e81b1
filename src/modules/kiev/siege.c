#include "modules/kiev/siege.h"

#include "contracts/attendance.h"
#include "contracts/glory.h"
#include "contracts/mixes.h"
#include "contracts/population.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/clock.h"

#define MOST ((int64_t)1 << 42)
// A realm where no town counts still has a host to face, and a city to feed.
#define LEAST_PEOPLE 300
#define LEAST_HOST 60
// With the ranges of the balance, this keeps every regiment within BG_MAX_SOLDIERS.
#define MOST_PEOPLE (BG_MAX_SOLDIERS / 10)

static const BgField fields[] = {
    {BG_POINT(BgKiev, tile)},
    {BG_COUNT(BgKiev, towns)},
    {BG_COUNT(BgKiev, regiments)},
    {BG_COUNT(BgKiev, broken)},
    {BG_INT(BgKiev, guard, 0, BG_MAX_SOLDIERS)},
    {BG_INT(BgKiev, soldiers, 0, MOST)},
    {BG_TROOPS(BgKiev, front)},
    {BG_TIME(BgKiev, front_since)},
    {BG_TIME(BgKiev, holds_unaided_until)},
    {BG_INT(BgKiev, goods_needed, 0, MOST)},
    {BG_INT(BgKiev, goods, 0, MOST)},
};
static const BgShape shape = BG_SHAPE(BgKiev, fields);

static const BgField service_fields[] = {{BG_INT(BgKievService, felled, 0, MOST)},
                                         {BG_INT(BgKievService, goods, 0, MOST)}};
static const BgShape service_shape = BG_SHAPE(BgKievService, service_fields);

// Each with id 0.
const BgTable bg_kiev_table = {122, "kiev", &shape, BG_MANY_PER_REALM};
const BgTable bg_kiev_services_table = {123, "services", &service_shape, BG_MANY_PER_PLAYER};

const BgKiev *bg_kiev(BgRealm *realm) {
    return bg_get(realm, &bg_kiev_table, BG_REALM, 0);
}

BgTime bg_kiev_holds_until(BgRealm *realm, const BgKiev *kiev) {
    BgTime ends_at = bg_calendar(realm).ends_at;
    if (kiev->goods >= kiev->goods_needed) {
        return ends_at;
    }
    BgTime gap = ends_at - kiev->holds_unaided_until;
    return kiev->holds_unaided_until + (BgTime)((BgWide)gap * kiev->goods / kiev->goods_needed);
}

BgKievState bg_kiev_state(BgRealm *realm) {
    const BgKiev *kiev = bg_kiev(realm);
    if (!kiev || kiev->regiments == 0) {
        return kiev ? BG_KIEV_QUIET : BG_NO_KIEV;
    }
    if (kiev->broken == kiev->regiments) {
        return BG_KIEV_SAVED;
    }
    return bg_now(realm) < bg_kiev_holds_until(realm, kiev) ? BG_KIEV_BESIEGED : BG_KIEV_FALLEN;
}

// Of the regiments before that one. Each is larger than the last, from 0.4 of their mean to 1.6.
static int64_t soldiers_before(const BgKiev *kiev, int64_t regiment) {
    int64_t count = kiev->regiments - 1;
    if (regiment >= count) {
        return kiev->soldiers + (regiment > count ? kiev->guard : 0);
    }
    return (int64_t)((BgWide)kiev->soldiers * regiment * (2 * count + 3 * regiment) /
                     ((BgWide)5 * count * count));
}

BgRegimentKind bg_regiment_kind(const BgKiev *kiev, int32_t regiment) {
    return regiment == kiev->regiments - 1 ? BG_KALINS_GUARD
                                           : (BgRegimentKind)(regiment % BG_KALINS_GUARD);
}

BgTroops bg_whole_regiment(BgRealm *realm, const BgKiev *kiev, int32_t regiment) {
    int64_t soldiers = soldiers_before(kiev, regiment + 1) - soldiers_before(kiev, regiment);
    return bg_troops_mixed((int32_t)bg_min(soldiers, BG_MAX_SOLDIERS),
                           bg_regiment_mix(realm, bg_regiment_kind(kiev, regiment)));
}

int64_t bg_host_left(const BgKiev *kiev) {
    return kiev->soldiers + kiev->guard - soldiers_before(kiev, (int64_t)kiev->broken + 1) +
           bg_troops_total(kiev->front);
}

// In a fast realm a week is short, and a town that is still awake has been visited lately too.
static bool was_visited(BgRealm *realm, BgPlayerId player) {
    BgTime since = bg_now(realm) - (BgTime)bg_kiev_rules(realm)->kiev_visited_days * BG_DAY;
    const BgAttendance *attendance = bg_attendance(realm);
    return attendance->is_awake(realm, player) ||
           (bg_population(realm)->last_seen(realm, player) >= since &&
            !attendance->is_gone(realm, player) && !bg_is_on_vacation(realm, player));
}

// As many as it houses, soldiers or not. The roll call needs no catching up.
static int64_t people_of(BgRealm *realm, BgPlayerId player) {
    const BgPopulation *population = bg_population(realm);
    return bg_min(population->roll_call(realm, player).total,
                  bg_min(population->housing_cap(realm, player), MOST_PEOPLE));
}

static void besiege(BgRealm *realm, BgKiev *kiev) {
    const BgKievRules *rules = bg_kiev_rules(realm);
    int64_t people = 0;
    BG_EACH_PLAYER (player, realm) {
        if (bg_settlement(realm)->town_hall_level(realm, player) >= rules->kiev_town_hall_level &&
            was_visited(realm, player)) {
            kiev->towns++;
            people += people_of(realm, player);
        }
    }
    people = bg_max(people, LEAST_PEOPLE);
    kiev->goods_needed = bg_scale_up(people, rules->kiev_goods_per_person);
    int64_t host = bg_max(bg_scale_up(people, rules->kiev_host_per_person), LEAST_HOST);
    int64_t for_a_town = host / bg_max(kiev->towns, 1);
    kiev->guard = (int32_t)bg_clamp(bg_scale_up(host, rules->kiev_guard_share), for_a_town / 2,
                                    bg_scale_up(for_a_town, rules->kiev_guard_towns));
    kiev->soldiers = host - kiev->guard;
    int64_t mean = bg_max(bg_scale_up(for_a_town, rules->kiev_regiment_towns), LEAST_HOST / 6);
    kiev->regiments = 1 + (int32_t)bg_max(bg_divide_up(kiev->soldiers, mean), 2);
    kiev->front = bg_whole_regiment(realm, kiev, 0);
    BgCalendar season = bg_calendar(realm);
    kiev->holds_unaided_until =
        season.siege_at + bg_scale_up(season.ends_at - season.siege_at, rules->kiev_holds_share);
}

void bg_kiev_follow_season(BgRealm *realm) {
    BgCalendar season = bg_calendar(realm);
    if (!bg_season_runs(&season)) {
        return;
    }
    BgKiev kiev = {0};
    int32_t middle = bg_settings(realm)->size / 2;
    if (bg_kiev(realm)) {
        kiev = *bg_kiev(realm);
    } else if (!bg_world(realm)->find_clearing(
                   realm, &(BgClearing){{middle, middle}, 5, middle, .margin = 2}, &kiev.tile) &&
               !bg_world(realm)->find_clearing(realm, &(BgClearing){{middle, middle}, 2, middle},
                                               &kiev.tile)) {
        return;
    }
    // Refused where it stands already.
    (void)bg_world(realm)->place(realm, kiev.tile, BG_KIEV, 0);
    if (season.act == BG_ACT_SIEGE && kiev.regiments == 0) {
        besiege(realm, &kiev);
    }
    bg_put(realm, &bg_kiev_table, BG_REALM, 0, &kiev);
}

BgKievService bg_kiev_service(BgRealm *realm, BgPlayerId player) {
    const BgKievService *row = bg_get(realm, &bg_kiev_services_table, player, 0);
    return row ? *row : (BgKievService){0};
}

static int64_t glory_for(BgRealm *realm, BgKievService service) {
    return bg_scale_down(service.felled, bg_kiev_rules(realm)->kiev_glory_per_foe) +
           bg_scale_down(service.goods, bg_kiev_rules(realm)->kiev_glory_per_good);
}

// From the totals, so that many small deeds earn what one large one does.
void bg_kiev_serve(BgRealm *realm, BgPlayerId player, BgKievService more) {
    BgKievService before = bg_kiev_service(realm, player);
    BgKievService after = {before.felled + more.felled, before.goods + more.goods};
    bg_put(realm, &bg_kiev_services_table, player, 0, &after);
    bg_glory(realm)->award(realm, player, BG_GLORY_KIEV,
                           glory_for(realm, after) - glory_for(realm, before));
}

bool bg_kiev_check(BgRealm *realm) {
    const BgKiev *kiev = bg_kiev(realm);
    bool sound = bg_count(realm, &bg_kiev_table, BG_REALM) == (kiev != NULL) &&
                 (!kiev || (kiev->broken <= kiev->regiments && kiev->goods <= kiev->goods_needed &&
                            bg_troops_total(kiev->front) <= BG_MAX_SOLDIERS));
    return sound || bg_refuse(realm, BG_DAMAGED_SAVE, "Kiev's regiments or goods do not add up.");
}
