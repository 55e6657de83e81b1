// Training: the order, and a view of what that order would do to the city.
#include "contracts/actions.h"
#include "contracts/army.h"
#include "contracts/forms.h"
#include "contracts/population.h"
#include "modules/army/actions.h"

static const BgField request_fields[] = {
    {BG_STRUCT(BgTrainingRequest, squad, bg_squad_shape), .flat = true},
    {BG_BOOL(BgTrainingRequest, take_workers), .optional = true,
     .about = "Takes the people that are missing from their jobs, farmers last."},
};
static const BgShape request_shape = BG_SHAPE(BgTrainingRequest, request_fields);

static bool train(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgTrainingRequest *request = arguments;
    if (request->take_workers) {
        bg_population(realm)->free_for_recruiting(realm, player, request->squad.count);
    }
    return bg_army(realm)->train(realm, player, request->squad.troop, request->squad.count, result);
}

static const BgField prospects_fields[] = {
    {BG_DECIMAL(BgRates, per_hour), .keys = &bg_resources,
     .about = "Of each resource, net of meals and famine."},
    {BG_TIME_OR_NEVER(BgRates, famine_at),
     .about = "When food runs out. Absent if it lasts 30 days."},
    {BG_COUNT(BgRates, civilians)},
};
static const BgShape prospects_shape = BG_SHAPE_WITH(BgRates, prospects_fields, .name = "Rates");

static const BgField plan_fields[] = {
    {BG_GOODS(BgTrainingPlan, price)},
    {BG_TIME(BgTrainingPlan, seconds)},
    {BG_COUNT(BgTrainingPlan, affordable),
     .about = "The most of this type that the stocks pay for."},
    {BG_COUNT(BgTrainingPlan, recruitable)},
    {BG_COUNT(BgTrainingPlan, recruitable_with_workers), .about = "The most with `take_workers`."},
    {BG_COUNT(BgTrainingPlan, from_jobs), .keys = &bg_jobs, .sparse = true,
     .about = "Workers who would leave each job."},
    {BG_STRUCT(BgTrainingPlan, before, prospects_shape)},
    {BG_STRUCT(BgTrainingPlan, after, prospects_shape)},
    {BG_COUNT(BgTrainingPlan, to_reserve), .optional = true,
     .about = "Those of `from_jobs` who would only make up the reserve."},
    {BG_TIME_OR_NEVER(BgTrainingPlan, regrowth_seconds),
     .about = "How long a fed city with housing to spare takes to replace these soldiers. Absent "
              "if it never does."},
    {BG_REFUSAL(BgTrainingPlan, refusal)},
};
static const BgShape plan_shape =
    BG_SHAPE_WITH(BgTrainingPlan, plan_fields, .name = "TrainingPlan");

static BgRates prospects_of(BgRealm *realm, BgPlayerId player) {
    BgOutlook outlook = bg_population(realm)->outlook(realm, player);
    BgRates prospects = {.famine_at =
                             outlook.starving_since == BG_NEVER ? outlook.famine_at : bg_now(realm),
                         .civilians = bg_population(realm)->civilians(realm, player)};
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
static bool view_training(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgPopulation *population = bg_population(realm);
    BgSquad squad = ((const BgTrainingRequest *)arguments)->squad;
    BgTrainingCost cost = bg_army(realm)->training_cost(realm, player, squad.troop, squad.count);
    BgTrainingPlan *plan = result;
    *plan = (BgTrainingPlan){cost.price,
                             cost.seconds,
                             affordable(realm, player, squad.troop),
                             population->recruitable(realm, player),
                             population->recruitable_with_workers(realm, player),
                             .before = prospects_of(realm, player),
                             .regrowth_seconds = population->regrowth(realm, player, squad.count)};
    int32_t idle = population->idle(realm, player);
    for (int job = 0; job < BG_JOBS; job++) {
        plan->from_jobs[job] = population->get_workers(realm, player, job);
    }
    bg_begin(realm);
    bool ordered = bg_end(realm, train(realm, player, arguments, &(BgOrderId){0}));
    bg_note_refusal(realm, ordered, &plan->refusal);
    for (int job = 0; job < BG_JOBS; job++) {
        plan->from_jobs[job] -= population->get_workers(realm, player, job);
    }
    plan->after = prospects_of(realm, player);
    plan->to_reserve = (int32_t)bg_max(population->idle(realm, player) - idle, 0);
    return true;
}

static const BgAction commands[] = {
    {"train", &request_shape, &bg_order_id_shape, train,
     .about = "Pays for soldiers, takes their people from the idle and queues the order."},
};

static const BgAction views[] = {
    {"training", &request_shape, &plan_shape, view_training,
     .about = "What a `train` with these arguments would cost, and do to the city."},
};

const BgExtension bg_training_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
