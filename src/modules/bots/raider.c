#include "modules/bots/raider.h"

#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"

// A bot weighs so many of the likeliest targets in a turn.
#define TRIES 3

typedef struct {
    BgTime at;
} Trouble;

static const BgField fields[] = {{BG_TIME(Trouble, at)}};
static const BgShape shape = BG_SHAPE(Trouble, fields);

// Owned by the city that was troubled, with the BgMission as id.
const BgTable bg_troubled_table = {83, "troubled", &shape, BG_MANY_PER_PLAYER};

static BgTime rest(const BgTurn *turn) {
    return bg_real_seconds(turn->realm, (int64_t)turn->balance->constants.bot_rest_hours * BG_HOUR);
}

static bool has_rested(const BgTurn *turn, BgPlayerId city, BgMission mission) {
    const Trouble *last = bg_get(turn->realm, &bg_troubled_table, city, mission);
    return !last || turn->city.now - last->at >= rest(turn);
}

static bool is_human(const BgMapObject *object) {
    return object->kind == BG_CITY && !object->bot;
}

static bool allows(const BgMapObject *object, BgMission mission) {
    return object->missions >> mission & 1;
}

static bool send(BgTurn *turn, BgMission mission, const BgMapObject *object, BgTroops troops) {
    BgBogatyr leader = mission == BG_ATTACK ? turn->leader : BG_NO_BOGATYR;
    if (!bg_do(turn, "march", (&(BgMarchPlan){mission, object->tile, troops, .bogatyr = leader}))) {
        return false;
    }
    turn->leader = mission == BG_ATTACK ? BG_NO_BOGATYR : turn->leader;
    if (is_human(object)) {
        bg_put(turn->realm, &bg_troubled_table, object->player, mission,
               &(Trouble){turn->city.now});
    }
    bg_turn_look(turn);
    return true;
}

static BgTroops part_of(BgTroops troops, int64_t count) {
    BgTroops part;
    bg_apportion(bg_min(count, bg_troops_total(troops)), troops.of, BG_TROOP_TYPES, part.of);
    return part;
}

static int64_t strength_of(const BgTurn *turn, BgTroops troops) {
    int64_t strength = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        strength += (int64_t)troops.of[troop] * turn->balance->troops[troop].strength;
    }
    return strength;
}

// By the day, so that visiting more often does not bleed a city faster.
static int64_t bearable_losses(const BgTurn *turn) {
    return bg_scale_up(turn->city.population.total, turn->character->loss_share) - turn->risked;
}

static bool attack_if_worth_it(BgTurn *turn, const BgMapObject *object) {
    BgMarchPlan plan = {BG_ATTACK, object->tile, bg_turn_free_troops(turn),
                        .bogatyr = turn->leader};
    BgForecastView forecast;
    if (!bg_ask(turn, "forecast", &plan, &forecast)) {
        return false;
    }
    const BgForecast *battle = &forecast.prospect.battle;
    int64_t losses = 0;
    int64_t price = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int64_t twice = battle->losses[troop].min + battle->losses[troop].max;
        losses += twice;
        price += twice * bg_goods_total(turn->balance->troops[troop].price) / 2;
    }
    losses = bg_divide_up(losses, 2);
    bool sent = battle->win_chance >= turn->character->least_chance &&
                losses <= bearable_losses(turn) && bg_goods_total(forecast.prospect.haul) > price &&
                send(turn, BG_ATTACK, object, plan.troops);
    turn->risked += sent ? (int32_t)losses : 0;
    return sent;
}

static bool approach(BgTurn *turn, const BgMapObject *object) {
    // Neighbours know one another's stores; anyone else has to look.
    bool known = object->kind != BG_CITY || (object->bot && !bg_is_human(turn->realm, turn->me));
    BgIntel intel;
    if (known ||
        (bg_ask(turn, "intel", &object->player, &intel) && turn->city.now - intel.at < BG_DAY &&
         (!object->bot || bg_goods_total(intel.stocks) > 0))) {
        return attack_if_worth_it(turn, object);
    }
    BgTroops free = bg_turn_free_troops(turn);
    return allows(object, BG_SCOUT) && has_rested(turn, object->player, BG_SCOUT) &&
           send(turn, BG_SCOUT, object, part_of(free, bg_troops_total(free) / 3 + 1));
}

static int64_t distance(const BgTurn *turn, BgPoint tile) {
    int64_t across = tile.x - turn->city.tile.x;
    int64_t down = tile.y - turn->city.tile.y;
    return bg_root_up(across * across + down * down);
}

// A beginner who scouts a human city gives up its own protection.
static bool would_raid(const BgTurn *turn, const BgMapObject *city) {
    return turn->character->raids && (city->bot || (turn->city.protected_until == BG_NEVER &&
                                                    has_rested(turn, city->player, BG_ATTACK)));
}

// 0 for what is not worth a forecast.
static int64_t lure_of_fight(BgTurn *turn, const BgMapObject *object) {
    if (!allows(object, BG_ATTACK)) {
        return 0;
    }
    int64_t mine = strength_of(turn, bg_turn_free_troops(turn));
    int64_t theirs = strength_of(turn, object->troops);
    if (object->kind == BG_CITY) {
        return would_raid(turn, object) && 2 * theirs < mine
                   ? bg_scale_down(bg_random_between(&turn->random, 1, mine),
                                   turn->character->town_lure)
                   : 0;
    }
    // A far stronger winner loses about one soldier for every six bandits.
    bool bearable = bg_troops_total(object->troops) <= 6 * bearable_losses(turn);
    return object->kind == BG_CAMP && bearable && 3 * theirs < 2 * mine
               ? 20 * theirs / (10 + distance(turn, object->tile)) + 1
               : 0;
}

static int64_t lure_of_node(BgTurn *turn, const BgMapObject *object) {
    if (!allows(object, BG_GATHER) || object->taken) {
        return 0;
    }
    BgFixed room = BG_ONE - bg_turn_fullness(turn, object->resource);
    // What the city cannot make for itself counts double.
    int64_t scarcity = turn->city.resources[object->resource].per_hour < 10 * BG_ONE ? 2 : 1;
    return room * scarcity / (10 + distance(turn, object->tile));
}

static bool is_my_target(const BgTurn *turn, BgPoint tile) {
    const BgMarchView *marches = turn->city.marches.items;
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        if (marches[i].march.plan.tile.x == tile.x && marches[i].march.plan.tile.y == tile.y) {
            return true;
        }
    }
    return false;
}

typedef int64_t Lure(BgTurn *turn, const BgMapObject *object);

// Takes the most alluring object off the list; NULL if none allures.
static const BgMapObject *pick(BgTurn *turn, BgList map, bool *seen, Lure *lure) {
    const BgMapObject *objects = map.items;
    int32_t best = BG_NONE;
    int64_t most = 0;
    for (int32_t i = 0; i < map.count; i++) {
        int64_t score = seen[i] ? 0 : lure(turn, &objects[i]);
        if (score > most && !is_my_target(turn, objects[i].tile)) {
            most = score;
            best = i;
        }
    }
    if (best == BG_NONE) {
        return NULL;
    }
    seen[best] = true;
    return &objects[best];
}

static int32_t slots_to_fill(const BgTurn *turn) {
    return bg_troops_total(bg_turn_free_troops(turn)) > 0
               ? turn->city.march_slots - turn->city.marches.count
               : 0;
}

static void send_gatherers(BgTurn *turn, BgList map, bool *seen) {
    for (int32_t slots = slots_to_fill(turn); slots > 0; slots = slots_to_fill(turn)) {
        const BgMapObject *node = pick(turn, map, seen, lure_of_node);
        BgTroops free = bg_turn_free_troops(turn);
        if (!node || !send(turn, BG_GATHER, node,
                           part_of(free, bg_divide_up(bg_troops_total(free), slots)))) {
            return;
        }
    }
}

void bg_go_to_war(BgTurn *turn) {
    BgList map;
    int32_t fights =
        bearable_losses(turn) > 0 ? turn->character->fights_per_visit - turn->fights : 0;
    if (slots_to_fill(turn) <= 0 || (fights <= 0 && !turn->is_last) ||
        !bg_ask(turn, "map",
                (&(BgSquare){turn->city.tile, turn->balance->constants.bot_sight_tiles}), &map)) {
        return;
    }
    bool *seen = bg_scratch(turn->realm, (size_t)map.count);
    for (int tries = 0; fights > 0 && tries < TRIES && (!turn->is_last || turn->is_first);
         tries++) {
        const BgMapObject *target = pick(turn, map, seen, lure_of_fight);
        if (target && approach(turn, target)) {
            turn->fights++;
            return;
        }
    }
    // With an attack on its way, the soldiers stay at home.
    if (turn->is_last && turn->city.incoming.count == 0) {
        send_gatherers(turn, map, seen);
    }
}
