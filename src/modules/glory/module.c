#include "modules/glory/module.h"

#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/rankings.h"
#include "contracts/settlement.h"
#include "modules/glory/milestones.h"
#include "modules/glory/totals.h"

static BG_BARE(city_shape, int64_t, "glory", BG_KIND_INT, .max = INT64_MAX);

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    *(int64_t *)members = bg_glory_contract.total(realm, player);
    return BG_NEVER;
}

static const BgCityMembers city_members = {&city_shape, fill_city};

typedef struct {
    int64_t glory;
    int64_t sources[BG_GLORY_SOURCES];
} Account;

static const BgField account_fields[] = {
    {BG_INT(Account, glory, 0, INT64_MAX)},
    {BG_INT(Account, sources, 0, INT64_MAX), .keys = &bg_glory_sources},
};
static const BgShape account_shape = BG_SHAPE(Account, account_fields);

static bool view_glory(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    Account *account = result;
    account->glory = bg_glory_contract.total(realm, player);
    for (int source = 0; source < BG_GLORY_SOURCES; source++) {
        account->sources[source] = bg_glory_contract.from(realm, player, source);
    }
    return true;
}

static const BgAction views[] = {
    {"glory", &bg_nothing, &account_shape, view_glory,
     .about = "The player's glory, and what each kind of deed has earned."},
};

static int64_t score(BgRealm *realm, BgPlayerId player, BgTime *until) {
    (void)until;
    return bg_glory_contract.total(realm, player);
}

static int64_t circle_score(BgRealm *realm, BgCircleId circle) {
    return bg_glory_contract.of_circle(realm, circle);
}

static const BgMeasure measure = {"glory", score, circle_score};

// A town that is older than this section has its Town Hall already.
static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    bg_honour_town_hall(realm, player);
    return true;
}

static const BgTable *const tables[] = {&bg_player_glory_table, &bg_circle_glory_table,
                                        &bg_milestones_table, NULL};
static const BgSection section = {
    "glory", 1, tables, .outlives_restart = true, .start = start, .check = bg_glory_check};

static const BgSubscription subscriptions[] = {
    {BG_TOWN_HALL_LEVEL_CHANGED, bg_glory_on_town_hall},
    {BG_BATTLE_FOUGHT, bg_glory_on_battle},
    {BG_CIRCLE_DISSOLVED, bg_forget_circle_glory},
    {0},
};

static const BgExtension extensions[] = {
    BG_EXTEND(bg_views, views),
    BG_EXTEND_ONE(bg_balance_tables, &bg_milestone_rules),
    BG_EXTEND_ONE(bg_city_members, &city_members),
    BG_EXTEND_ONE(bg_measures, &measure),
    {0},
};

const BgModule bg_glory_module = {"glory",  BG_GLORY,      &bg_glory_contract,
                                  &section, subscriptions, .extensions = extensions};
