#include "game/actions/levy_plan.h"

#include "core/contracts/army.h"
#include "core/contracts/population.h"
#include "game/actions/shapes.h"

typedef struct {
    BgLevy levy;
    bool take_workers;
} Request;

static const BgField request_fields[] = {
    {BG_STRUCT(Request, levy, bg_levy_shape), .flat = true},
    {BG_BOOL(Request, take_workers), .optional = true},
};
const BgShape bg_levy_request_shape = BG_SHAPE(Request, request_fields);

bool bg_order_levy(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Request *request = arguments;
    if (request->take_workers) {
        bg_population(realm)->free_for_recruiting(realm, player, request->levy.count);
    }
    return bg_army(realm)->train(realm, player, request->levy.troop, request->levy.count, result);
}

typedef struct {
    BgFixed per_hour[BG_RESOURCES];
    BgTime famine_at;
} Prospects;

static const BgField prospects_fields[] = {
    {BG_DECIMAL(Prospects, per_hour), .keys = &bg_resources},
    {BG_TIME_OR_NEVER(Prospects, famine_at)},
};
static const BgShape prospects_shape = BG_SHAPE(Prospects, prospects_fields);

typedef struct {
    BgGoods price;
    BgTime seconds;
    int32_t affordable;
    int32_t recruitable;
    int32_t recruitable_with_workers;
    int32_t from_jobs[BG_JOBS];
    Prospects before;
    Prospects after;
    BgRefusal refusal;
} Plan;

static const BgField plan_fields[] = {
    {BG_GOODS(Plan, price)},
    {BG_TIME(Plan, seconds)},
    {BG_COUNT(Plan, affordable)},
    {BG_COUNT(Plan, recruitable)},
    {BG_COUNT(Plan, recruitable_with_workers)},
    {BG_COUNT(Plan, from_jobs), .keys = &bg_jobs, .sparse = true},
    {BG_STRUCT(Plan, before, prospects_shape)},
    {BG_STRUCT(Plan, after, prospects_shape)},
    {BG_REFUSAL(Plan, refusal)},
};
const BgShape bg_levy_plan_shape = BG_SHAPE(Plan, plan_fields);

static Prospects prospects_of(BgRealm *realm, BgPlayerId player) {
    BgOutlook outlook = bg_population(realm)->outlook(realm, player);
    Prospects prospects = {.famine_at = outlook.starving_since == BG_NEVER ? outlook.famine_at
                                                                           : bg_now(realm)};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        prospects.per_hour[resource] = outlook.net[resource];
    }
    return prospects;
}

static int32_t affordable(BgRealm *realm, BgPlayerId player, BgTroop troop) {
    BgGoods each = bg_army(realm)->training_cost(realm, player, troop, 1).price;
    int64_t most = BG_MAX_SOLDIERS;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (each.of[resource] > 0) {
            most =
                bg_min(most, bg_economy(realm)->get(realm, player, resource) / each.of[resource]);
        }
    }
    return (int32_t)most;
}

// A view is undone, so this one places the order and looks at the city afterwards.
bool bg_view_levy(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgPopulation *population = bg_population(realm);
    BgLevy levy = ((const Request *)arguments)->levy;
    BgTrainingCost cost = bg_army(realm)->training_cost(realm, player, levy.troop, levy.count);
    Plan *plan = result;
    *plan = (Plan){cost.price,
                   cost.seconds,
                   affordable(realm, player, levy.troop),
                   population->recruitable(realm, player),
                   population->recruitable_with_workers(realm, player),
                   .before = prospects_of(realm, player)};
    for (int job = 0; job < BG_JOBS; job++) {
        plan->from_jobs[job] = population->get_workers(realm, player, job);
    }
    bg_begin(realm);
    bool ordered = bg_end(realm, bg_order_levy(realm, player, arguments, &(BgOrderId){0}));
    bg_note_refusal(realm, ordered, &plan->refusal);
    for (int job = 0; job < BG_JOBS; job++) {
        plan->from_jobs[job] -= population->get_workers(realm, player, job);
    }
    plan->after = prospects_of(realm, player);
    return true;
}
