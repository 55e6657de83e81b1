#include "modules/economy/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_HUNDREDTHS(BgConstants, yield_per_level, 0, 1000)},
    {BG_INT(BgConstants, hurry_seconds, 1, BG_DAY)},
    {BG_INT(BgConstants, hurry_crystals, 0, 1000)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgField resource_fields[] = {
    {BG_INT(BgResourceRule, kit, 0, BG_MAX_AMOUNT)},
    {BG_INT(BgResourceRule, cap, 1, BG_MAX_AMOUNT)},
    {BG_ENUM_OR_NONE(BgResourceRule, store, bg_building_types)},
    {BG_HUNDREDTHS(BgResourceRule, cap_growth, 100, 1000)},
    {BG_RATE(BgResourceRule, town_hall_per_hour)},
    {BG_RATE(BgResourceRule, gather_per_hour)},
    {BG_HUNDREDTHS(BgResourceRule, worth, 0, 10000)},
};
static const BgShape resource_shape = BG_SHAPE(BgResourceRule, resource_fields);

static const BgField job_fields[] = {
    {BG_ENUM(BgJobRule, building, bg_building_types)},
    {BG_ENUM(BgJobRule, makes, bg_resources)},
    {BG_RATE(BgJobRule, yield)},
    {BG_INT(BgJobRule, places, 0, 100000)},
    {BG_INT(BgJobRule, places_per_level, 0, 10000)},
    {BG_INT(BgJobRule, start_workers, 0, 100000)},
};
static const BgShape job_shape = BG_SHAPE(BgJobRule, job_fields);

static void check_hurry(const BgBalance *balance, BgFlaws *flaws) {
    bg_check_price(balance, "hurry", &balance->constants.hurry_crystals, BG_CRYSTALS, flaws);
}

static void check_caps(const BgBalance *balance, BgFlaws *flaws) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bg_check_percents(&balance->resources[resource].cap_growth, flaws);
    }
}

static void check_jobs(const BgBalance *balance, BgFlaws *flaws) {
    if (balance->jobs[BG_FARMER].makes != BG_FOOD) {
        bg_flaw(flaws, BG_SUSPECTS(&balance->jobs[BG_FARMER].makes), "A farmer makes food.");
    }
}

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants), .check_design = check_hurry},
    {BG_KEYED_TABLE, &resource_shape, "resources", "resource", &bg_resources, BG_SHARED(resources),
     .check = check_caps},
    {BG_KEYED_TABLE, &job_shape, "jobs", "job", &bg_jobs, BG_SHARED(jobs), .check = check_jobs},
};

const BgExtension bg_economy_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
