#include "modules/captives/module.h"

#include "contracts/actions.h"
#include "contracts/captives.h"
#include "contracts/effects.h"
#include "contracts/glory.h"
#include "core/clock.h"

typedef struct {
    int32_t captives_from_level;
    int32_t captives_in_camp;
    int32_t captives_per_camp_level;
    int32_t captives_per_day;
    BgFixed glory_per_captive;
} Constants;

static const BgField constant_fields[] = {
    {BG_LEVEL(Constants, captives_from_level)},
    {BG_INT(Constants, captives_in_camp, 0, 10000)},
    {BG_INT(Constants, captives_per_camp_level, 0, 10000)},
    {BG_INT(Constants, captives_per_day, 0, 100000)},
    {BG_RATE(Constants, glory_per_captive)},
};
static const BgShape constant_shape = BG_SHAPE(Constants, constant_fields);
static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape};

// The day that began when the player last freed someone with no such day under way.
typedef struct {
    BgTime renews_at;
    int32_t freed;
} Day;

static const BgField fields[] = {{BG_TIME(Day, renews_at)}, {BG_COUNT(Day, freed)}};
static const BgShape shape = BG_SHAPE(Day, fields);

// With id 0.
static const BgTable days = {45, "days", &shape, BG_MANY_PER_PLAYER};

static const Constants *constants_of(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &constants).items;
}

static Day day_at(BgRealm *realm, BgPlayerId player, BgTime at) {
    const Day *day = bg_get(realm, &days, player, 0);
    return day && at < day->renews_at ? *day : (Day){at + BG_DAY};
}

static int32_t with_effects(BgRealm *realm, BgPlayerId player, int32_t people) {
    return (int32_t)bg_with_effects(realm, player, BG_STAT_CAPTIVES, BG_NONE, people);
}

static int32_t limit_of(BgRealm *realm, BgPlayerId player) {
    return with_effects(realm, player, constants_of(realm)->captives_per_day);
}

static int32_t held_in(BgRealm *realm, BgTarget target) {
    const Constants *numbers = constants_of(realm);
    int32_t above = target.level - numbers->captives_from_level;
    return target.kind == BG_CAMP && above >= 0
               ? numbers->captives_in_camp + above * numbers->captives_per_camp_level
               : 0;
}

static int32_t who_join(BgRealm *realm, BgPlayerId player, int32_t held, BgTime at) {
    int32_t left = limit_of(realm, player) - day_at(realm, player, at).freed;
    return (int32_t)bg_max(bg_min(with_effects(realm, player, held), left), 0);
}

static int32_t would_free(BgRealm *realm, BgPlayerId player, BgTarget target, BgTime at) {
    return who_join(realm, player, held_in(realm, target), at);
}

// By the soldiers that each company brought.
static int32_t share_of(BgRealm *realm, const BgFightNews *fight, int32_t company,
                        int32_t attackers) {
    const BgCompanyOutcome *companies = fight->companies.items;
    int32_t held = held_in(realm, fight->target);
    int32_t *weights = bg_scratch(realm, 2 * (size_t)attackers * sizeof *weights);
    int32_t heads = bg_troops_total(fight->battle.attacker.troops);
    // Apportioning needs weights that add up to the amount at least.
    int32_t scale = (int32_t)bg_divide_up(held, heads);
    for (int32_t i = 0; i < attackers; i++) {
        weights[i] = scale * bg_troops_total(companies[i].company.troops);
    }
    bg_apportion(held, weights, attackers, weights + attackers);
    return weights[attackers + company];
}

static int32_t set_free(BgRealm *realm, const BgFightNews *fight, int32_t company,
                        int32_t attackers) {
    if (fight->battle.winner != BG_ATTACKER || held_in(realm, fight->target) == 0) {
        return 0;
    }
    BgPlayerId player = ((const BgCompanyOutcome *)fight->companies.items)[company].company.owner;
    int32_t freed =
        who_join(realm, player, share_of(realm, fight, company, attackers), bg_now(realm));
    if (freed > 0) {
        Day day = day_at(realm, player, bg_now(realm));
        day.freed += freed;
        bg_put(realm, &days, player, 0, &day);
        bg_population(realm)->send_to_gate(realm, player, BG_FREED_CAPTIVES, freed);
        bg_glory(realm)->award(realm, player, BG_GLORY_CAPTIVES,
                               bg_scale_down(freed, constants_of(realm)->glory_per_captive));
    }
    return freed;
}

typedef struct {
    int32_t limit;
    int32_t freed;
    BgTime renews_at;
    int32_t by_level[BG_MAX_LEVEL];
} Tally;

static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

static const BgField tally_fields[] = {
    {BG_COUNT(Tally, limit), .about = "The most whom the town frees within a day of the first."},
    {BG_COUNT(Tally, freed), .about = "In that day so far."},
    {BG_TIME_OR_NEVER(Tally, renews_at), .about = "When it ends. Absent while `freed` is 0."},
    {BG_COUNT(Tally, by_level), .keys = &levels,
     .about = "Whom beating a camp of each level would free now."},
};
static const BgShape tally_shape = BG_SHAPE(Tally, tally_fields);

static bool view_captives(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    Day day = day_at(realm, player, bg_now(realm));
    Tally *tally = result;
    *tally = (Tally){limit_of(realm, player), day.freed, day.freed > 0 ? day.renews_at : BG_NEVER};
    for (int level = 1; level <= BG_MAX_LEVEL; level++) {
        BgTarget camp = {.kind = BG_CAMP, .level = level};
        tally->by_level[level - 1] = would_free(realm, player, camp, bg_now(realm));
    }
    return true;
}

static const BgAction views[] = {{"captives", &bg_nothing, &tally_shape, view_captives,
                                  .about = "The daily limit on captives freed from camps."}};

static const BgExtension extensions[] = {
    BG_EXTEND(bg_views, views), BG_EXTEND_ONE(bg_balance_tables, &constants), {0}};

static const BgTable *const tables[] = {&days, NULL};
static const BgSection section = {"captives", 1, tables, .outlives_restart = true};

static const BgCaptives contract = {would_free, set_free};

const BgModule bg_captives_module = {"captives", BG_CAPTIVES, &contract, &section,
                                     .extensions = extensions};
