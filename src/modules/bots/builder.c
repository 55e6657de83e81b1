#include "modules/bots/builder.h"

#include "contracts/settlement.h"

static void build_what_is_offered(BgTurn *turn) {
    BgList offers;
    bg_see(turn, "catalog", &offers);
    bool built = false;
    for (int32_t i = 0; i < offers.count; i++) {
        const BgOffer *offer = (const BgOffer *)offers.items + i;
        BgPlacement placement = {offer->type};
        bool wanted = offer->type != BG_WALL || turn->character->wall_share > 0;
        if (wanted && offer->refusal.code == BG_OK &&
            bg_ask(turn, "free_place", &placement.type, &placement.corner)) {
            built = bg_do(turn, "build", &placement) || built;
        }
    }
    if (built) {
        bg_turn_look(turn);
    }
}

static bool is_ordered(const BgTurn *turn, BgBuildingId building) {
    const BgOrderView *orders = turn->city.orders.items;
    for (int32_t i = 0; i < turn->city.orders.count; i++) {
        if (orders[i].order.building.n == building.n) {
            return true;
        }
    }
    return false;
}

typedef enum {
    LOWEST = -1,
    HIGHEST = 1
} Rank;

// Of those of a type that have no order; or NULL.
static const BgPlacedBuilding *choose(const BgTurn *turn, BgBuildingType type, Rank rank) {
    const BgPlacedBuilding *all = turn->city.buildings.items;
    const BgPlacedBuilding *found = NULL;
    for (int32_t i = 0; i < turn->city.buildings.count; i++) {
        if (all[i].building.type == type && !is_ordered(turn, all[i].id) &&
            (!found || rank * (all[i].building.level - found->building.level) > 0)) {
            found = &all[i];
        }
    }
    return found;
}

// Orders a building's next level, up to a level and a total price.
static bool raise_level(BgTurn *turn, const BgPlacedBuilding *placed, int64_t level,
                        int64_t budget) {
    BgBuildingDetail detail;
    if (!placed || placed->building.level >= level ||
        !bg_ask(turn, "building", &placed->id, &detail) || detail.upgrade_refusal.code != BG_OK ||
        bg_goods_total(detail.next.price) > budget) {
        return false;
    }
    return bg_do(turn, "upgrade", &placed->id);
}

static bool improve(BgTurn *turn, BgBuildingType type, int64_t level, int64_t budget) {
    return raise_level(turn, choose(turn, type, LOWEST), level, budget);
}

// Yield goes by the best building of a type, so its next level pays for every worker of the job.
static bool raise_yield(BgTurn *turn, BgJob job, int64_t budget) {
    return raise_level(turn, choose(turn, turn->balance->jobs[job].building, HIGHEST),
                       turn->city.town_hall_level, budget);
}

// Nothing while the Town Hall is being raised, or is at its highest.
static BgGoods town_hall_price(BgTurn *turn) {
    const BgPlacedBuilding *hall = choose(turn, BG_TOWN_HALL, LOWEST);
    BgBuildingDetail detail;
    return hall && bg_ask(turn, "building", &hall->id, &detail) ? detail.next.price : (BgGoods){0};
}

static bool widen_stores(BgTurn *turn, BgGoods saving_for) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int32_t store = turn->balance->resources[resource].store;
        bool too_small = saving_for.of[resource] > turn->city.resources[resource].cap * 9LL / 10;
        if (store != BG_NONE && too_small && improve(turn, store, BG_MAX_LEVEL, INT64_MAX)) {
            return true;
        }
    }
    return false;
}

static bool add_places(BgTurn *turn, int64_t budget) {
    // From the job with the fewest places for the demand for what it makes.
    static const int32_t demand[BG_JOBS] = {0, 12, 10, 3, 3};
    bool tried[BG_JOBS] = {[BG_FARMER] = true};
    for (int round = 1; round < BG_JOBS; round++) {
        int best = BG_NONE;
        for (int job = 0; job < BG_JOBS; job++) {
            if (!tried[job] &&
                (best == BG_NONE || (int64_t)turn->city.jobs[job].places * demand[best] <
                                        (int64_t)turn->city.jobs[best].places * demand[job])) {
                best = job;
            }
        }
        tried[best] = true;
        if (improve(turn, turn->balance->jobs[best].building, BG_MAX_LEVEL, budget)) {
            return true;
        }
    }
    return false;
}

static bool see_to_needs(BgTurn *turn) {
    const BgCityView *city = &turn->city;
    const BgPeopleView *people = &city->population;
    int64_t births =
        bg_scale_up(turn->character->foresight_hours, turn->balance->constants.growth_per_hour);
    int64_t places = people->farmers_needed;
    for (int job = 0; job < BG_JOBS; job++) {
        places += job == BG_FARMER ? 0 : city->jobs[job].places;
    }
    bool hungry = people->farmers_needed * 3 / 2 > city->jobs[BG_FARMER].places;
    return (hungry &&
            improve(turn, turn->balance->jobs[BG_FARMER].building, BG_MAX_LEVEL, INT64_MAX)) ||
           (people->housing_cap < people->total + people->at_gate + births &&
            improve(turn, BG_HOUSE, BG_MAX_LEVEL, INT64_MAX)) ||
           (places < people->civilians + births && add_places(turn, INT64_MAX));
}

static int32_t barracks_wanted(const BgTurn *turn) {
    int64_t level = 1;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        level = bg_max(level, turn->character->mix.of[troop] > 0
                                  ? turn->balance->troops[troop].barracks_level
                                  : 1);
    }
    return (int32_t)level;
}

static bool order_one(BgTurn *turn) {
    int32_t level = turn->city.town_hall_level;
    BgGoods saving_for = town_hall_price(turn);
    if (widen_stores(turn, saving_for) ||
        (turn->character->hall_first && improve(turn, BG_TOWN_HALL, BG_MAX_LEVEL, INT64_MAX)) ||
        see_to_needs(turn) || improve(turn, BG_TOWN_HALL, BG_MAX_LEVEL, INT64_MAX)) {
        return true;
    }
    // While it saves for the Town Hall it buys only what is cheap beside that, or would go to
    // waste.
    bool brimming =
        bg_turn_fullness(turn, BG_WOOD) + bg_turn_fullness(turn, BG_STONE) > BG_ONE * 9 / 5;
    bool lavish = brimming || level == BG_MAX_LEVEL;
    int64_t budget = lavish
                         ? INT64_MAX
                         : bg_scale_down(bg_goods_total(saving_for), turn->character->spare_share);
    return improve(turn, BG_BARRACKS, barracks_wanted(turn), 2 * bg_min(budget, INT32_MAX)) ||
           raise_yield(turn, BG_WOODCUTTER, budget) || raise_yield(turn, BG_STONECUTTER, budget) ||
           improve(turn, BG_WALL, bg_scale_up(level, turn->character->wall_share), budget) ||
           improve(turn, BG_WAREHOUSE, level, budget) || improve(turn, BG_SMITHY, level, budget) ||
           improve(turn, BG_GRANARY, level - 1, budget / 2) ||
           raise_yield(turn, BG_FARMER, budget / 2) || (lavish && add_places(turn, budget));
}

// Crystals go on an upgrade that they can finish now.
static bool hurry(BgTurn *turn) {
    const BgOrderView *first = turn->city.orders.items;
    const BgConstants *constants = &turn->balance->constants;
    if (turn->city.orders.count < 2 || first->order.building.n == 0) {
        return false;
    }
    int64_t hurries =
        bg_divide_up(first->order.terms.done_at - turn->city.now, constants->hurry_seconds);
    bool done = hurries > 1 &&
                hurries * constants->hurry_crystals <= turn->city.resources[BG_CRYSTALS].amount / 2;
    for (; done && hurries > 0; hurries--) {
        done = bg_do(turn, "hurry", &first->order.id);
    }
    return done;
}

void bg_build_up(BgTurn *turn) {
    if (hurry(turn)) {
        bg_turn_look(turn);
    }
    if (turn->is_first || turn->is_last) {
        build_what_is_offered(turn);
    }
    for (int32_t i = 0; i < turn->balance->constants.upgrade_queue && order_one(turn); i++) {
        bg_turn_look(turn);
    }
}
