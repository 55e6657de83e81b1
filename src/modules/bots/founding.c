#include "modules/bots/founding.h"

#include "contracts/army.h"
#include "contracts/population.h"
#include "contracts/save.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "modules/bots/mind.h"
#include "modules/bots/names.h"

typedef struct {
    int32_t founded;
} Census;

static const BgField fields[] = {{BG_COUNT(Census, founded)}};
static const BgShape shape = BG_SHAPE(Census, fields);
const BgTable bg_census_table = {80, "census", &shape, BG_ONE_PER_REALM};

bool bg_take_census(BgRealm *realm) {
    Census row = {0};
    BG_EACH_PLAYER (player, realm) {
        row.founded += bg_player(realm, player)->bot;
    }
    bg_put(realm, &bg_census_table, BG_REALM, 0, &row);
    return true;
}

// Neighbours settle around the first player, who thus has the middle of the map.
static bool found_missing(BgRealm *realm) {
    const BgSettings *settings = bg_settings(realm);
    const Census *row = bg_single(realm, &bg_census_table, BG_REALM);
    while (row->founded < settings->bots && bg_player_after(realm, BG_REALM).n != 0) {
        char name[BG_NAME_SIZE];
        bg_neighbour_name((uint64_t)settings->seed, row->founded, name);
        bg_begin(realm);
        if (!bg_end(realm, bg_save(realm)->found_city(realm, name, true, &(BgPlayerId){0}))) {
            // Players founded together with the first may have taken the last sites.
            return bg_refusal(realm)->code == BG_MAP_FULL;
        }
        ((Census *)bg_edit(realm, row))->founded++;
    }
    return true;
}

static bool raise_buildings(BgRealm *realm, BgPlayerId player, const BgNeighbourRule *rank) {
    static const BgBuildingType ordinary[] = {BG_HOUSE,     BG_FARM,    BG_SAWMILL, BG_QUARRY,
                                              BG_WAREHOUSE, BG_GRANARY, BG_BARRACKS};
    const BgSettlement *settlement = bg_settlement(realm);
    bool raised = settlement->grant(realm, player, BG_TOWN_HALL, rank->town_hall_level);
    for (int i = 0; raised && i < BG_COUNT_OF(ordinary); i++) {
        raised = settlement->grant(realm, player, ordinary[i], rank->building_level);
    }
    return raised &&
           (rank->wall_level == 0 || settlement->grant(realm, player, BG_WALL, rank->wall_level));
}

// The kit's soldiers become civilians, so that the army is just the rank's.
static bool raise_troops(BgRealm *realm, BgPlayerId player, const BgNeighbourRule *rank) {
    const BgArmy *army = bg_army(realm);
    BgTroops kit = army->troops(realm, player).free;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int32_t more = rank->troops.of[troop] - kit.of[troop];
        if (!(more >= 0 ? army->add_troops(realm, player, troop, more)
                        : army->dismiss(realm, player, troop, -more))) {
            return false;
        }
    }
    return true;
}

static bool equip(BgRealm *realm, BgPlayerId player) {
    // The first neighbour is usually player 2, and the weakest.
    int32_t turn = (player.n + BG_NEIGHBOUR_RANKS - 2) % BG_NEIGHBOUR_RANKS;
    const BgNeighbourRule *rank = &bg_balance(realm)->neighbours[turn];
    bg_mind_give(realm, player);
    const BgPopulation *population = bg_population(realm);
    // Farmers first, so that it stays fed when it has grown to its housing.
    population->set_workers(realm, player, BG_FARMER, BG_MAX_PEOPLE);
    if (!raise_buildings(realm, player, rank) || !raise_troops(realm, player, rank)) {
        return false;
    }
    population->fill_jobs(realm, player);
    const BgEconomy *economy = bg_economy(realm);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (resource != BG_CRYSTALS) {
            int32_t cap = economy->cap(realm, player, resource);
            economy->set(realm, player, resource, (int32_t)bg_scale_down(cap, rank->stores_filled));
        }
    }
    return true;
}

bool bg_on_new_game(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    return bg_player(realm, event->player)->bot ? equip(realm, event->player)
                                                : found_missing(realm);
}

bool bg_on_load(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event;
    (void)context;
    return found_missing(realm);
}
