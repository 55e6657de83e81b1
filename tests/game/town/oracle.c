#include "game/town/oracle.h"

#include <string.h>

// A rate in thousandths an hour, as motes a second.
#define RATE(thousandths) ((int64_t)(thousandths)*200)

static const struct {
    BgBuildingType building;
    BgResource makes;
    int64_t yield;
    int places;
} jobs[BG_JOBS] = {
    {BG_FARM, BG_FOOD, RATE(1000), 100},    {BG_SAWMILL, BG_WOOD, RATE(1000), 100},
    {BG_QUARRY, BG_STONE, RATE(800), 80},   {BG_METAL_MINE, BG_METAL, RATE(300), 50},
    {BG_GOLD_MINE, BG_GOLD, RATE(250), 50},
};

int oracle_level(const Oracle *city, BgBuildingType type) {
    int best = 0;
    for (int i = 0; i < ORACLE_BUILDINGS; i++) {
        if (city->buildings[i].type == type && city->buildings[i].level > best) {
            best = city->buildings[i].level;
        }
    }
    return best;
}

int oracle_count(const Oracle *city, BgBuildingType type) {
    int count = 0;
    for (int i = 0; i < ORACLE_BUILDINGS; i++) {
        count += city->buildings[i].type == type && city->buildings[i].level > 0;
    }
    return count;
}

int oracle_idle(const Oracle *city) {
    int idle = city->civilians;
    for (int job = 0; job < BG_JOBS; job++) {
        idle -= city->workers[job];
    }
    return idle;
}

static int64_t cap_with(int level) {
    int64_t cap = 1000;
    for (int i = 0; i < level; i++) {
        cap *= 3;
    }
    return (cap >> level) * MOTES_PER_UNIT;
}

static void apply_sources(Oracle *city) {
    const int *level = city->sources;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t units = city->caps[resource] / MOTES_PER_UNIT;
        city->caps[resource] = units * (100 + 15 * level[CELLAR]) / 100 * MOTES_PER_UNIT;
    }
    for (int job = 0; job < BG_JOBS; job++) {
        int percent = 100 + (job == BG_FARMER ? 35 * level[PLOUGH] : 0) - 30 * level[DROUGHT];
        city->yields[job] = city->yields[job] * (percent < 25 ? 25 : percent) / 100;
        city->places[job] = city->places[job] * (100 - 11 * level[TENTS]) / 100;
    }
    city->housing = city->housing * (100 + 7 * level[TENTS]) / 100;
    int percent = 100 + 80 * level[REVEL];
    city->growth = RATE(2500) * (percent > 300 ? 300 : percent) / 100;
}

static void take_stock_of_buildings(Oracle *city) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        city->caps[resource] =
            cap_with(oracle_level(city, resource == BG_FOOD ? BG_GRANARY : BG_WAREHOUSE));
    }
    city->caps[BG_CRYSTALS] = 500 * MOTES_PER_UNIT;
    city->housing = 300 + 50 * (oracle_level(city, BG_TOWN_HALL) - 1);
    memset(city->places, 0, sizeof city->places);
    for (int i = 0; i < ORACLE_BUILDINGS; i++) {
        const OracleBuilding *building = &city->buildings[i];
        city->housing += building->type == BG_HOUSE ? 50 * building->level : 0;
        for (int job = 0; job < BG_JOBS; job++) {
            if (building->level > 0 && building->type == jobs[job].building) {
                city->places[job] += jobs[job].places + 25 * (building->level - 1);
            }
        }
    }
    for (int job = 0; job < BG_JOBS; job++) {
        city->yields[job] = jobs[job].yield * (9 + oracle_level(city, jobs[job].building)) / 10;
    }
    apply_sources(city);
}

void oracle_found(Oracle *city, int speed) {
    *city = (Oracle){
        .speed = speed,
        .stocks = {900, 500, 600, 150, 150, 20},
        .civilians = 270,
        .soldiers = 30,
        .workers = {40, 40, 40},
        .buildings = {{1, BG_TOWN_HALL, 1}, {2, BG_FARM, 1}, {3, BG_SAWMILL, 1}, {4, BG_QUARRY, 1}},
    };
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        city->stocks[resource] *= MOTES_PER_UNIT;
    }
    take_stock_of_buildings(city);
}

static void follow_change(Oracle *city) {
    int before[BG_JOBS];
    memcpy(before, city->places, sizeof before);
    take_stock_of_buildings(city);
    for (int job = 0; job < BG_JOBS; job++) {
        for (int place = before[job]; place < city->places[job] && oracle_idle(city) > 0; place++) {
            city->workers[job]++;
        }
        if (city->workers[job] > city->places[job]) {
            city->workers[job] = city->places[job];
        }
    }
}

void oracle_set_level(Oracle *city, OracleBuilding *building, int level) {
    building->level = level;
    follow_change(city);
}

void oracle_set_source(Oracle *city, OracleSource source, int level, int64_t until) {
    city->sources[source] = level;
    city->sources_end[source] = until;
    follow_change(city);
}

void oracle_drop(OracleQueue *queue, int position) {
    for (queue->count--; position < queue->count; position++) {
        queue->orders[position] = queue->orders[position + 1];
    }
}

void oracle_finish(Oracle *city, OracleQueue *queue) {
    OracleOrder order = queue->orders[0];
    oracle_drop(queue, 0);
    city->recruits -= order.recruits;
    city->soldiers += order.recruits;
    if (order.building) {
        oracle_set_level(city, order.building, order.building->level + 1);
    }
}

static int64_t meal_of(const Oracle *city) {
    int64_t meal = city->civilians * RATE(100) + (city->recruits + city->soldiers) * RATE(200);
    return meal * (100 + 25 * city->sources[REVEL]) / 100;
}

static int64_t harvest_of(const Oracle *city) {
    return city->workers[BG_FARMER] * city->yields[BG_FARMER];
}

bool oracle_is_starving(const Oracle *city) {
    return city->stocks[BG_FOOD] + harvest_of(city) < meal_of(city);
}

static void give_birth(Oracle *city) {
    if (city->civilians + city->recruits + city->soldiers >= city->housing) {
        city->met.seconds_without_room++;
        return;
    }
    city->unborn += city->growth;
    if (city->unborn >= MOTES_PER_UNIT) {
        city->unborn -= MOTES_PER_UNIT;
        city->civilians++;
        city->born++;
    }
}

static void apply_caps(Oracle *city, const int64_t *before) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bool above = before[resource] > city->caps[resource];
        int64_t most = above ? before[resource] : city->caps[resource];
        city->met.seconds_above_cap += above;
        if (city->stocks[resource] > most) {
            city->stocks[resource] = most;
            ++*(resource == BG_FOOD ? &city->met.seconds_at_food_cap
                                    : &city->met.seconds_at_other_caps);
        }
    }
}

static void work_and_eat(Oracle *city) {
    int64_t before[BG_RESOURCES];
    memcpy(before, city->stocks, sizeof before);
    bool starving = oracle_is_starving(city);
    city->met.famines += starving && !city->was_starving;
    city->met.recoveries += !starving && city->was_starving;
    city->was_starving = starving;
    city->seconds_starved += starving;

    city->stocks[BG_FOOD] += harvest_of(city);
    city->stocks[BG_FOOD] = starving ? 0 : city->stocks[BG_FOOD] - meal_of(city);
    int divisor = starving ? 2 : 1;
    for (int job = BG_FARMER + 1; job < BG_JOBS; job++) {
        city->stocks[jobs[job].makes] += city->workers[job] * city->yields[job] / divisor;
    }
    int64_t dues = RATE(2000) * (100 - 10 * city->sources[DROUGHT]) / 100;
    city->stocks[BG_METAL] += dues / divisor;
    city->stocks[BG_GOLD] += dues / divisor;
    if (!starving) {
        give_birth(city);
    }
    apply_caps(city, before);
}

void oracle_live_one_second(Oracle *city) {
    bool asleep = city->now - city->last_seen >= (int64_t)48 * 3600 * city->speed;
    city->met.seconds_asleep += asleep;
    if (!asleep) {
        work_and_eat(city);
    }
    city->now++;
    for (int source = 0; source < ORACLE_SOURCES; source++) {
        if (city->sources_end[source] == city->now) {
            oracle_set_source(city, source, 0, 0);
        }
    }
    OracleQueue *queues[] = {&city->upgrades, &city->training};
    for (int i = 0; i < 2; i++) {
        if (queues[i]->count > 0 && --queues[i]->orders[0].left == 0) {
            oracle_finish(city, queues[i]);
        }
    }
}

void oracle_visit(Oracle *city) {
    if (city->now - city->last_seen >= 600 * city->speed) {
        city->last_seen = city->now;
    }
}
