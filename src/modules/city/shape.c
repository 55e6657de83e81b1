#include "modules/city/shape.h"

#include "contracts/settlement.h"
#include "core/json.h"

static const BgField stock_fields[] = {
    {BG_COUNT(BgStockView, amount)},
    {BG_DECIMAL(BgStockView, fraction),
     .about = "The part of the next unit already in store, 0 to 1."},
    {BG_COUNT(BgStockView, cap)},
    {BG_DECIMAL(BgStockView, per_hour), .about = "Net of meals and famine, before the cap."},
};
static const BgShape stock = BG_SHAPE_WITH(BgStockView, stock_fields, .name = "Stock");

static const char *const remedy_names[] = {"none", "send", "reassign", "expand", "growing"};
static const BgNames remedies = BG_NAMES_WITH(remedy_names, .hides_first = true);

static const BgField famine_fields[] = {
    {BG_ENUM(BgFamineOutlook, remedy, remedies),
     .about =
         "The least that gives `farmers_needed`: sending the idle, moving other workers, or more "
         "places. `growing` if there are enough today, and it is births that bring the famine."},
    {BG_COUNT(BgFamineOutlook, farmers), .about = "Enough to feed full housing with food to spare, "
                                                  "as far as there are places and idle people."},
    {BG_DECIMAL(BgFamineOutlook, dues), .keys = &bg_resources, .sparse = true,
     .about = "What the Town Hall collects an hour, famine included."},
};
static const BgShape famine =
    BG_SHAPE_WITH(BgFamineOutlook, famine_fields, .name = "Famine",
                  .about = "There only while the city starves, or has a `famine_at`.");

static const BgField people_fields[] = {
    {BG_COUNT(BgPeopleView, total)},
    {BG_COUNT(BgPeopleView, civilians)},
    {BG_COUNT(BgPeopleView, workers)},
    {BG_COUNT(BgPeopleView, idle)},
    {BG_COUNT(BgPeopleView, free_workers), .about = "The idle who may take a job."},
    {BG_COUNT(BgPeopleView, in_training)},
    {BG_COUNT(BgPeopleView, soldiers)},
    {BG_COUNT(BgPeopleView, housing_cap)},
    {BG_COUNT(BgPeopleView, reserve)},
    {BG_COUNT(BgPeopleView, recruitable)},
    {BG_DECIMAL(BgPeopleView, food_per_hour), .about = "What everyone eats."},
    {BG_DECIMAL(BgPeopleView, growth_per_hour), .about = "0 while starving or out of housing."},
    {BG_BOOL(BgPeopleView, starving)},
    {BG_COUNT(BgPeopleView, farmers_needed),
     .about = "The fewest farmers whose harvest covers the meals."},
    {BG_TIME_OR_NEVER(BgPeopleView, starving_since)},
    {BG_TIME_OR_NEVER(BgPeopleView, famine_at),
     .about = "When food runs out if nothing is done, births counted. Absent if it lasts 30 days."},
    {BG_TIME_OR_NEVER(BgPeopleView, next_birth_at)},
    {BG_TIME_OR_NEVER(BgPeopleView, full_at),
     .about = "When a growing city fills its housing, if its food lasts."},
    {BG_STRUCT(BgPeopleView, famine, famine), .optional = true},
    {BG_COUNT(BgPeopleView, at_gate), .optional = true,
     .about = "Settlers and freed captives who wait for housing. They are not in `total`."},
    {BG_COUNT(BgPeopleView, led_away), .optional = true,
     .about = "Civilians in captivity, whose housing is kept. They are not in `total`."},
    {BG_COUNT(BgPeopleView, smiths), .optional = true,
     .about = "The workers who are at the Smithy, and in none of `jobs`."},
};
static const BgShape people = BG_SHAPE_WITH(BgPeopleView, people_fields, .name = "Population");

static const BgField work_fields[] = {
    {BG_COUNT(BgWorkView, workers)},
    {BG_COUNT(BgWorkView, places)},
    {BG_DECIMAL(BgWorkView, per_worker), .about = "One worker's output now, famine included."},
    {BG_DECIMAL(BgWorkView, per_hour)},
};
static const BgShape work = BG_SHAPE_WITH(BgWorkView, work_fields, .name = "Work");

static const BgField grid_fields[] = {{BG_COUNT(BgGridView, width)},
                                      {BG_COUNT(BgGridView, height)}};
static const BgShape grid = BG_SHAPE(BgGridView, grid_fields);

static const BgField building_fields[] = {
    {BG_ID(BgPlacedBuilding, id)},
    {BG_STRUCT(BgPlacedBuilding, building, bg_building_shape), .flat = true},
};
static const BgShape building =
    BG_SHAPE_WITH(BgPlacedBuilding, building_fields, .name = "Building");

static const BgField order_fields[] = {
    {BG_ID(BgOrder, id)},
    {BG_TEXT_POINTER(BgOrder, kind), .choices = &bg_order_queues},
    {BG_BOOL(BgOrder, running)},
    {BG_STRUCT(BgOrder, terms, bg_terms_shape), .flat = true},
    {BG_ID(BgOrder, building), .optional = true},
    {BG_LEVEL(BgOrder, level), .optional = true, .about = "The level that the building will have."},
    {BG_ENUM_OR_NONE(BgOrder, troop, bg_troop_types)},
    {BG_COUNT(BgOrder, count), .optional = true, .about = "The soldiers in training."},
};

static void write_part(BgBuffer *out, BgPart part) {
    if (part.shape) {
        bg_json_members(out, part.shape, part.record);
    }
}

static void write_order_members(BgBuffer *out, const void *record) {
    write_part(out, ((const BgOrder *)record)->more);
}

static const BgShape order = BG_SHAPE_WITH(BgOrder, order_fields, .write_more = write_order_members,
                                           .more = &bg_order_members);

static const BgField hurry_fields[] = {
    {BG_TIME(BgHurry, seconds), .about = "The most that it takes off."},
    {BG_TIME(BgHurry, finishes_from), .about = "From this time on it ends the order at once."},
    {BG_GOODS(BgHurry, price)},
    {BG_GOODS(BgHurry, missing), .optional = true},
};
static const BgShape hurry = BG_SHAPE(BgHurry, hurry_fields);

static const BgField order_view_fields[] = {
    {BG_STRUCT(BgOrderView, order, order), .flat = true},
    {BG_GOODS(BgOrderView, refunded_on_cancel)},
    {BG_GOODS(BgOrderView, lost_on_cancel)},
    {BG_STRUCT(BgOrderView, hurry, hurry), .optional = true,
     .about = "What one `hurry` would do. Only a running order has it."},
};
static const BgShape order_view = BG_SHAPE_WITH(BgOrderView, order_view_fields, .name = "Order");

static const BgField soldiers_fields[] = {
    {BG_COUNT(BgSoldiersView, free)},
    {BG_COUNT(BgSoldiersView, garrison)},
    {BG_COUNT(BgSoldiersView, marching)},
    {BG_COUNT(BgSoldiersView, wounded)},
};
static const BgShape soldiers = BG_SHAPE_WITH(BgSoldiersView, soldiers_fields, .name = "Soldiers");

static const BgField plan_fields[] = {
    {BG_ENUM(BgMarchPlan, mission, bg_missions)},
    {BG_POINT(BgMarchPlan, tile)},
    {BG_TROOPS(BgMarchPlan, troops)},
    {BG_GOODS(BgMarchPlan, cargo)},
};
static const BgShape plan = BG_SHAPE(BgMarchPlan, plan_fields);

static const BgField march_fields[] = {
    {BG_ID(BgMarch, id)},
    {BG_STRUCT(BgMarch, plan, plan), .flat = true},
    {BG_ENUM(BgMarch, state, bg_march_states)},
    {BG_STRUCT(BgMarch, target, bg_target_shape)},
    {BG_ENUM(BgMarch, reason, bg_turn_reasons), .optional = true},
    {BG_TIME(BgMarch, since), .about = "The start of this state."},
    {BG_TIME_OR_NEVER(BgMarch, arrives_at),
     .about = "The end of this state. Absent while stationed."},
    {BG_TIME(BgMarch, seconds), .about = "The whole road, one way. A returning army is (arrives_at "
                                         "− now) ÷ seconds of it from home. An outbound one that "
                                         "has walked it waits there until `arrives_at`."},
    {BG_ID(BgMarch, rally), .optional = true,
     .about = "While it is in a rally: the opener's march."},
};
static const BgShape march = BG_SHAPE(BgMarch, march_fields);

static const BgField march_view_fields[] = {
    {BG_STRUCT(BgMarchView, march, march), .flat = true},
    {BG_TEXT(BgMarchView, name), .optional = true, .about = "Of the city that it was sent to."},
    {BG_BOOL(BgMarchView, bot), .optional = true,
     .about = "Whether that city is run by the computer."},
};
static const BgShape march_view = BG_SHAPE_WITH(BgMarchView, march_view_fields, .name = "March");

static const BgField incoming_fields[] = {
    {BG_PLAYER(BgIncoming, player), .optional = true},
    {BG_POINT(BgIncoming, from)},
    {BG_ENUM(BgIncoming, mission, bg_missions)},
    {BG_TIME(BgIncoming, since)},
    {BG_TIME(BgIncoming, arrives_at)},
    {BG_TROOPS(BgIncoming, troops), .optional = true,
     .about = "Of a raid of the Horde, which has no `player`."},
};
static const BgShape incoming = BG_SHAPE(BgIncoming, incoming_fields);

static const BgField incoming_view_fields[] = {
    {BG_TEXT(BgIncomingView, from), .about = "The sender's name."},
    {BG_BOOL(BgIncomingView, bot), .optional = true,
     .about = "Whether that city is run by the computer."},
    {BG_STRUCT(BgIncomingView, incoming, incoming), .flat = true},
};
static const BgShape incoming_view =
    BG_SHAPE_WITH(BgIncomingView, incoming_view_fields, .name = "Incoming");

static const BgField guest_fields[] = {
    {BG_PLAYER(BgGuest, player)}, {BG_ID(BgGuest, march)}, {BG_TROOPS(BgGuest, troops)}};
static const BgShape guest = BG_SHAPE(BgGuest, guest_fields);

static const BgField guest_view_fields[] = {
    {BG_TEXT(BgGuestView, from)},
    {BG_BOOL(BgGuestView, bot), .optional = true,
     .about = "Whether that city is run by the computer."},
    {BG_STRUCT(BgGuestView, guest, guest), .flat = true},
};
static const BgShape guest_view =
    BG_SHAPE_WITH(BgGuestView, guest_view_fields, .name = "Guest",
                  .about = "A Circle-mate's army that is stationed in the city.");

static const BgField city_fields[] = {
    {BG_TIME(BgCityView, now)},
    {BG_PLAYER(BgCityView, player)},
    {BG_TEXT(BgCityView, name)},
    {BG_POINT(BgCityView, tile)},
    {BG_SET(BgCityView, deposits, bg_resources)},
    {BG_LEVEL(BgCityView, town_hall_level)},
    {BG_TIME_OR_NEVER(BgCityView, changes_at),
     .about = "The next birth, famine, healing, or end of an order or a march's state. Until then "
              "every rate holds."},
    {BG_TIME_OR_NEVER(BgCityView, restart_at),
     .about = "When `restart` is allowed again. Absent if it is now."},
    {BG_TIME_OR_NEVER(BgCityView, restarted_at),
     .about = "When the player last started over. Absent if never."},
    {BG_STRUCT(BgCityView, resources, stock), .keys = &bg_resources},
    {BG_STRUCT(BgCityView, population, people)},
    {BG_STRUCT(BgCityView, jobs, work), .keys = &bg_jobs},
    {BG_STRUCT(BgCityView, grid, grid)},
    {BG_LIST(BgCityView, buildings, building)},
    {BG_LIST(BgCityView, orders, order_view)},
    {BG_STRUCT(BgCityView, army, soldiers), .keys = &bg_troop_types},
    {BG_SET(BgCityView, trains, bg_troop_types), .about = "What the Barracks allow."},
    {BG_TIME_OR_NEVER(BgCityView, healed_at),
     .about = "When the next of the wounded are free again."},
    {BG_COUNT(BgCityView, march_slots)},
    {BG_LIST(BgCityView, marches, march_view)},
    {BG_LIST(BgCityView, incoming, incoming_view)},
    {BG_LIST(BgCityView, guests, guest_view)},
    {BG_TIME_OR_NEVER(BgCityView, protected_until), .about = "The end of a beginner's protection."},
    {BG_TIME_OR_NEVER(BgCityView, truce_until),
     .about = "The end of the truce after a lost defence."},
    {BG_ID(BgCityView, circle), .optional = true},
    {BG_COUNT(BgCityView, unread_reports)},
    {BG_COUNT(BgCityView, unread_letters)},
};

static void write_city_members(BgBuffer *out, const void *record) {
    BgList parts = ((const BgCityView *)record)->more;
    for (int32_t i = 0; i < parts.count; i++) {
        write_part(out, ((const BgPart *)parts.items)[i]);
    }
}

const BgShape bg_city_shape =
    BG_SHAPE_WITH(BgCityView, city_fields, .write_more = write_city_members,
                  .more = &bg_city_members, .all_of_more = true, .name = "City");
