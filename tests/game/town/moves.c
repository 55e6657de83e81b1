#include "game/town/moves.h"

#include "support/driver.h"

typedef enum {
    ACCEPTED,
    REFUSED,
    RESULTS
} Result;

// Wood and stone at level 1, and the Town Hall levels for one more.
static const struct {
    int wood;
    int stone;
    int from_level;
    int more_every;
} types[BG_BUILDING_TYPES] = {
    {300, 200, 1},   {100, 30, 1, 2}, {100, 20, 1, 4}, {80, 40, 1, 4},
    {120, 20, 1, 4}, {140, 90, 2, 6}, {140, 90, 2, 6}, {120, 60, 1},
    {100, 40, 1},    {150, 80, 1},    {80, 160, 2},
};

int64_t roll(Run *run, int64_t low, int64_t high) {
    return bg_random_between(&run->random, low, high);
}

static bool agree(BgCode code, bool allowed) {
    if ((code == BG_OK) != allowed) {
        fail_at(HERE, "the oracle %s it; the game says %s: %s", allowed ? "allows" : "refuses",
                bg_code_name(code), bg_refusal(game.realm)->detail);
    }
    return allowed;
}

static BgGoods price_of(BgBuildingType type, int level) {
    int64_t times = 1;
    int64_t over = 1;
    for (int i = type == BG_TOWN_HALL ? 2 : 1; i < level; i++) {
        times *= type == BG_TOWN_HALL ? 17 : 15;
        over *= 10;
    }
    return GOODS([BG_WOOD] = (int32_t)(types[type].wood * times / over), [BG_STONE] =
                                                                             (int32_t)(types[type]
                                                                                           .stone *
                                                                                       times /
                                                                                       over));
}

// Pays only if `allowed` and the whole price is there.
static bool pay(Oracle *city, bool allowed, BgGoods price) {
    for (int i = 0; i < BG_RESOURCES; i++) {
        allowed = allowed && city->stocks[i] >= price.of[i] * MOTES_PER_UNIT;
    }
    for (int i = 0; allowed && i < BG_RESOURCES; i++) {
        city->stocks[i] -= price.of[i] * MOTES_PER_UNIT;
    }
    return allowed;
}

static void call_off(Oracle *city, OracleQueue *queue, int position) {
    const OracleOrder *order = &queue->orders[position];
    for (int i = 0; i < BG_RESOURCES; i++) {
        city->stocks[i] +=
            bg_clamp(city->caps[i] - city->stocks[i], 0, order->paid.of[i] * MOTES_PER_UNIT);
    }
    city->recruits -= order->recruits;
    city->civilians += order->recruits;
    oracle_drop(queue, position);
}

static OracleBuilding *any_building(Run *run) {
    for (;;) {
        OracleBuilding *building = &run->city.buildings[roll(run, 0, ORACLE_BUILDINGS - 1)];
        if (building->level > 0) {
            return building;
        }
    }
}

static int order_of(const Oracle *city, const OracleBuilding *building) {
    int position = city->upgrades.count - 1;
    while (position >= 0 && city->upgrades.orders[position].building != building) {
        position--;
    }
    return position;
}

static Result build(Run *run) {
    Oracle *city = &run->city;
    BgBuildingType type = (BgBuildingType)roll(run, BG_HOUSE, BG_WALL);
    int slot = 4;
    while (city->buildings[slot].level > 0) {
        slot++;
    }
    int hall = oracle_level(city, BG_TOWN_HALL);
    int limit = 1 + (types[type].more_every ? hall / types[type].more_every : 0);
    bool allowed = hall >= types[type].from_level && oracle_count(city, type) < limit &&
                   (type != BG_METAL_MINE || run->deposits >> BG_METAL & 1) &&
                   (type != BG_GOLD_MINE || run->deposits >> BG_GOLD & 1);
    // Each slot has its own cells, in the three rows above the first buildings.
    BgCode code =
        try_command(run->player, "build", "{'type':'%s','x':%d,'y':%d}",
                    bg_building_types.names[type], (slot - 4) % 8 * 3, (slot - 4) / 8 * 3);
    if (!agree(code, pay(city, allowed, price_of(type, 1)))) {
        return REFUSED;
    }
    city->buildings[slot] = (OracleBuilding){number_at("building"), type};
    oracle_set_level(city, &city->buildings[slot], 1);
    return ACCEPTED;
}

static Result upgrade(Run *run) {
    Oracle *city = &run->city;
    OracleBuilding *building = any_building(run);
    int level = building->level + 1;
    bool allowed = level <= 10 && order_of(city, building) < 0 && city->upgrades.count < 3 &&
                   (building->type == BG_TOWN_HALL || level <= oracle_level(city, BG_TOWN_HALL));
    BgGoods price = price_of(building->type, level);
    if (!agree(try_command(run->player, "upgrade", "{'building':%d}", (int)building->id),
               pay(city, allowed, price))) {
        return REFUSED;
    }
    city->upgrades.orders[city->upgrades.count++] =
        (OracleOrder){number_at("order"), level == 2 ? 20 : 300 << (level - 3), price, building};
    return ACCEPTED;
}

static Result demolish(Run *run) {
    OracleBuilding *building = any_building(run);
    if (!agree(try_command(run->player, "demolish", "{'building':%d}", (int)building->id),
               oracle_count(&run->city, building->type) > 1 &&
                   order_of(&run->city, building) < 0)) {
        return REFUSED;
    }
    oracle_set_level(&run->city, building, 0);
    return ACCEPTED;
}

static Result train(Run *run) {
    Oracle *city = &run->city;
    int count = (int)roll(run, 1, 25);
    int hall = oracle_level(city, BG_TOWN_HALL);
    int barracks = oracle_level(city, BG_BARRACKS);
    int reserve = 10 + (hall >= 3 ? 10 : 0) + (hall >= 6 ? 10 : 0);
    bool allowed = barracks > 0 && city->training.count < 5 && count <= oracle_idle(city) - reserve;
    BgGoods price = GOODS([BG_FOOD] = 15 * count, [BG_METAL] = 5 * count, [BG_GOLD] = 5 * count);
    if (!agree(try_command(run->player, "train", "{'troop':'infantry','count':%d}", count),
               pay(city, allowed, price))) {
        return REFUSED;
    }
    int seconds = (15 * count * (105 - 5 * barracks) + 99) / 100;
    city->training.orders[city->training.count++] =
        (OracleOrder){number_at("order"), seconds, price, NULL, count};
    city->civilians -= count;
    city->recruits += count;
    return ACCEPTED;
}

static Result dismiss(Run *run) {
    int count = (int)roll(run, 1, 60);
    if (!agree(try_command(run->player, "dismiss", "{'troop':'infantry','count':%d}", count),
               count <= run->city.soldiers)) {
        return REFUSED;
    }
    run->city.soldiers -= count;
    run->city.civilians += count;
    return ACCEPTED;
}

static OracleQueue *any_queue(Run *run) {
    OracleQueue *queue = roll(run, 0, 1) ? &run->city.upgrades : &run->city.training;
    return queue->count > 0 ? queue : &run->city.upgrades;
}

static Result cancel(Run *run) {
    OracleQueue *queue = any_queue(run);
    if (queue->count == 0) {
        command_refused(BG_UNKNOWN_ORDER, run->player, "cancel", "{'order':1}");
        return REFUSED;
    }
    int position = (int)roll(run, 0, queue->count - 1);
    command(run->player, "cancel", "{'order':%d}", (int)queue->orders[position].id);
    call_off(&run->city, queue, position);
    return ACCEPTED;
}

static Result hurry(Run *run) {
    OracleQueue *queue = any_queue(run);
    if (queue->count == 0) {
        command_refused(BG_UNKNOWN_ORDER, run->player, "hurry", "{'order':1}");
        return REFUSED;
    }
    OracleOrder *order = &queue->orders[roll(run, 0, queue->count - 1)];
    if (!agree(try_command(run->player, "hurry", "{'order':%d}", (int)order->id),
               pay(&run->city, order == queue->orders, GOODS([BG_CRYSTALS] = 1)))) {
        return REFUSED;
    }
    order->left -= 600;
    if (order->left <= 0) {
        oracle_finish(&run->city, queue);
    }
    return ACCEPTED;
}

static Result set_workers(Run *run) {
    Oracle *city = &run->city;
    BgJob job = roll(run, 0, 1) ? BG_FARMER : (BgJob)roll(run, 0, BG_JOBS - 1);
    int count = (int)roll(run, 0, roll(run, 0, 1) ? 40 : 200);
    command(run->player, "set_workers", "{'job':'%s','count':%d}", bg_jobs.names[job], count);
    city->workers[job] = 0;
    city->workers[job] = (int)bg_min(count, bg_min(city->places[job], oracle_idle(city)));
    assert_equal(number_at("count"), city->workers[job]);
    return ACCEPTED;
}

static Result fill_jobs(Run *run) {
    Oracle *city = &run->city;
    command(run->player, "fill_jobs", "{}");
    for (int turn = 0; turn < city->civilians * BG_JOBS && oracle_idle(city) > 0; turn++) {
        int job = turn % BG_JOBS;
        city->workers[job] += city->workers[job] < city->places[job];
    }
    return ACCEPTED;
}

static Result set_stock(Run *run) {
    BgResource resource = (BgResource)roll(run, 0, BG_RESOURCES - 1);
    int amount = (int)roll(run, 0, 1 << roll(run, 9, 16));
    if (roll(run, 0, 2) == 0) {
        resource = BG_FOOD;
        amount = (int)roll(run, 0, 3);
    }
    command(run->player, "dev_set_resources", "{'%s':%d}", bg_resources.names[resource], amount);
    run->city.stocks[resource] = bg_min(amount * MOTES_PER_UNIT, run->city.caps[resource]);
    return ACCEPTED;
}

static Result set_level(Run *run) {
    OracleBuilding *building = roll(run, 0, 2) ? any_building(run) : run->city.buildings;
    int level = (int)roll(run, 1, 10);
    command(run->player, "dev_set_level", "{'building':%d,'level':%d}", (int)building->id, level);
    oracle_set_level(&run->city, building, level);
    int position = order_of(&run->city, building);
    if (position >= 0) {
        call_off(&run->city, &run->city.upgrades, position);
    }
    return ACCEPTED;
}

static struct {
    Result (*make)(Run *run);
    bool never_refused;
    int results[RESULTS];
} moves[] = {
    {build},           {build},           {upgrade},
    {upgrade},         {upgrade},         {demolish},
    {train},           {train},           {dismiss},
    {cancel},          {hurry},           {set_workers, true},
    {set_stock, true}, {set_stock, true}, {set_workers, true},
    {fill_jobs, true}, {set_level, true},
};

void make_random_move(Run *run) {
    oracle_visit(&run->city);
    int64_t kind = roll(run, 0, BG_COUNT_OF(moves) - 1);
    moves[kind].results[moves[kind].make(run)]++;
}

void assert_every_move_was_made(void) {
    for (int kind = 0; kind < BG_COUNT_OF(moves); kind++) {
        assert_that(moves[kind].results[ACCEPTED] > 0);
        assert_that(moves[kind].never_refused || moves[kind].results[REFUSED] > 0);
    }
}
