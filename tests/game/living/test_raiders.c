// What docs/balance.md claims of raiding the neighbours. `test_raiders SEEDS` plays the month on
// that many seeds.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/economy.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "game/living/life.h"

#define NEIGHBOURS 12
#define PERSON (50 * BG_ONE)
// The careful raider weighs so many of the weakest towns in a visit.
#define LOOKS 3

static int seeds;

// Of Ilya's wars with towns.
static struct {
    int raids;
    int answers; // attacks by those whom he has raided
    int64_t goods;
    BgFixed gained;
    BgFixed lost; // in goods and in soldiers
    bool raided[NEIGHBOURS + 2];
    BgTime bare_until[NEIGHBOURS + 2];
} war;

static BgFixed worth_of(BgTroops dead) {
    BgFixed worth = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        worth += dead.of[troop] * (bg_worth(game.realm, game.balance.troops[troop].price) + PERSON);
    }
    return worth;
}

static void note(const BgEvent *event) {
    const BgFightNews *fight = event->details;
    if (event->kind != BG_BATTLE_FOUGHT || event->player.n != ILYA.n ||
        fight->target.kind != BG_CITY) {
        return;
    }
    if (fight->attacker.n == ILYA.n) {
        war.raids++;
        war.goods += bg_goods_total(fight->loot);
        war.gained += bg_worth(game.realm, fight->loot);
        war.lost += worth_of(fight->battle.attacker.losses);
        war.raided[fight->target.player.n] = true;
        war.bare_until[fight->target.player.n] =
            bg_goods_total(fight->loot) < 100 ? event->at + BG_DAY : 0;
    } else {
        war.answers += war.raided[fight->attacker.n];
        war.lost += bg_worth(game.realm, fight->loot) +
                    worth_of(bg_troops_minus(fight->own_losses, fight->wounded));
    }
}

static void pass(BgTime seconds) {
    game_advance(seconds);
    assert_that(watch.event_count < WATCHED_EVENTS);
    for (int i = 0; i < watch.event_count; i++) {
        note(&watch.events[i]);
    }
    forget_events();
}

// Ilya's command or view. The driver's own would hash the whole realm twice, which costs more than
// the month of play.
BG_PRINTF(3) static bool call(GameEntry *entry, const char *name, const char *arguments, ...) {
    char text[256];
    va_list values;
    va_start(values, arguments);
    vsnprintf(text, sizeof text, arguments, values);
    va_end(values);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *parsed = json_loads(text, 0, NULL);
    assert_that(parsed);
    bool done = entry(game.realm, &(BgCall){ILYA, name, parsed}, &game.text);
    json_decref(parsed);
    assert_that(done || bg_refusal(game.realm)->code != BG_INTERNAL);
    json_decref(game.reply);
    game.reply = done ? json_loads(bg_buffer_text(&game.text), 0, NULL) : NULL;
    return done;
}

typedef struct {
    BgPlayerId player;
    BgPoint tile;
    int64_t defenders;
} Town;

// Those that may be attacked, weakest first.
static int targets(Town *towns) {
    assert_that(call(bg_game_view, "map", "{'x':128,'y':128,'radius':20}"));
    int count = 0;
    for (int i = 0; i < length_at("objects"); i++) {
        if (!json_is_true(json_at("objects.%d.bot", i)) ||
            length_at("objects.%d.missions", i) < 2) {
            continue;
        }
        Town town = {PLAYER((int)number_at("objects.%d.player", i)),
                     {(int)number_at("objects.%d.x", i), (int)number_at("objects.%d.y", i)}};
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            town.defenders +=
                json_integer_value(json_at("objects.%d.troops.%s", i, bg_troop_types.names[troop]));
        }
        int at = count++;
        for (; at > 0 && towns[at - 1].defenders > town.defenders; at--) {
            towns[at] = towns[at - 1];
        }
        towns[at] = town;
    }
    return count;
}

static BgTroops free_troops(void) {
    return bg_army(game.realm)->troops(game.realm, ILYA).free;
}

// `leader` is empty, or the argument that names a bogatyr.
static bool send(const char *mission, Town town, const char *leader) {
    BgTroops troops = free_troops();
    return call(bg_game_command, "march",
                "{%s'mission':'%s','x':%d,'y':%d,"
                "'troops':{'infantry':%d,'archer':%d,'cavalry':%d,'siege':%d}}",
                leader, mission, town.tile.x, town.tile.y, troops.of[BG_INFANTRY],
                troops.of[BG_ARCHER], troops.of[BG_CAVALRY], troops.of[BG_SIEGE]);
}

static bool would_win(Town town, const char *leader) {
    BgTroops troops = free_troops();
    return call(bg_game_view, "forecast",
                "{%s'x':%d,'y':%d,'infantry':%d,'archer':%d,'cavalry':%d,'siege':%d}", leader,
                town.tile.x, town.tile.y, troops.of[BG_INFANTRY], troops.of[BG_ARCHER],
                troops.of[BG_CAVALRY], troops.of[BG_SIEGE]) &&
           fixed_at("win_chance") >= 9 * BG_ONE / 10;
}

static void raid_the_weakest(void) {
    Town towns[NEIGHBOURS];
    for (int i = 0, count = bg_troops_total(free_troops()) > 0 ? targets(towns) : 0; i < count;
         i++) {
        if (war.bare_until[towns[i].player.n] <= bg_now(game.realm)) {
            if (would_win(towns[i], "")) {
                send("attack", towns[i], "");
            }
            return;
        }
    }
}

static void call_gatherers_home(void) {
    assert_that(call(bg_game_view, "city", "{}"));
    int gatherers[BG_MAX_LEVEL];
    int count = 0;
    for (int i = 0; i < length_at("marches"); i++) {
        if (strcmp(text_at("marches.%d.mission", i), "gather") == 0) {
            gatherers[count++] = (int)number_at("marches.%d.id", i);
        }
    }
    for (int i = 0; i < count; i++) {
        call(bg_game_command, "recall", "{'march':%d}", gatherers[i]);
    }
}

// For an hour at most.
static void await_the_army(void) {
    for (int minutes = 0;
         minutes < 60 && bg_troops_total(bg_army(game.realm)->troops(game.realm, ILYA).marching);
         minutes++) {
        pass(60);
    }
}

static const char *leader_at_home(void) {
    static char argument[64];
    argument[0] = 0;
    assert_that(call(bg_game_view, "bogatyrs", "{}"));
    for (int i = 0; i < length_at("bogatyrs"); i++) {
        if (strcmp(text_at("bogatyrs.%d.place", i), "home") == 0) {
            snprintf(argument, sizeof argument, "'bogatyr':'%s',", text_at("bogatyrs.%d.id", i));
        }
    }
    return argument;
}

// By the last forecast, the haul is worth twice the soldiers that it may cost.
static bool would_pay(void) {
    BgGoods haul = {0};
    BgTroops losses = {0};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        haul.of[resource] =
            (int)json_integer_value(json_at("haul.%s", bg_resources.names[resource]));
    }
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        losses.of[troop] =
            (int)json_integer_value(json_at("losses.%s.max", bg_troop_types.names[troop]));
    }
    return bg_worth(game.realm, haul) > 2 * worth_of(losses);
}

// It scouts first, and goes with its whole army and a bogatyr.
static void raid_with_care(void) {
    call_gatherers_home();
    await_the_army();
    Town towns[NEIGHBOURS];
    for (int i = 0, count = targets(towns); i < count && i < LOOKS; i++) {
        if (!would_win(towns[i], "") || !send("scout", towns[i], "")) {
            continue;
        }
        await_the_army();
        const char *leader = leader_at_home();
        if (would_win(towns[i], leader) && would_pay() && send("attack", towns[i], leader)) {
            await_the_army();
            return;
        }
    }
}

static void train(int most) {
    assert_that(call(bg_game_view, "training", "{'troop':'infantry','count':1}"));
    int64_t count = bg_min(most, bg_min(number_at("affordable"), number_at("recruitable")));
    if (count > 0) {
        call(bg_game_command, "train", "{'troop':'infantry','count':%d}", (int)count);
    }
}

// Spends all that it has on soldiers, the Town Hall and room for its price, with every crystal.
static void spend(void) {
    call(bg_game_command, "build", "{'type':'barracks','x':2,'y':2}");
    call(bg_game_command, "build", "{'type':'warehouse','x':6,'y':2}");
    train(1000);
    assert_that(call(bg_game_view, "city", "{}"));
    int warehouse = (int)number_at("buildings.%d.id", length_at("buildings") - 1);
    bool needs_room = number_at("resources.wood.amount") == number_at("resources.wood.cap");
    if (!call(bg_game_command, "upgrade", "{'building':1}") && needs_room) {
        call(bg_game_command, "upgrade", "{'building':%d}", warehouse);
    }
    assert_that(call(bg_game_view, "city", "{}"));
    if (length_at("orders") > 0) {
        call(bg_game_command, "hurry", "{'order':%d}", (int)number_at("orders.0.id"));
    }
}

static void open_war(int seed) {
    life_open(seed, NEIGHBOURS, shipped_balance());
    memset(&war, 0, sizeof war);
    forget_events();
}

static int32_t town_hall(void) {
    return bg_settlement(game.realm)->town_hall_level(game.realm, ILYA);
}

static void tell(const char *what, int seed) {
    print_message(
        "%s, seed %d: %d raids took %lld goods, worth %lld; %d answers; lost %lld; Town Hall %d\n",
        what, seed, war.raids, (long long)war.goods, (long long)(war.gained / BG_ONE), war.answers,
        (long long)(war.lost / BG_ONE), town_hall());
}

TEST(three_hours_of_raids_take_at_most_12000_goods_and_reach_town_hall_4_at_most) {
    for (int seed = 1; seed <= 3; seed++) {
        open_war(seed);
        while (bg_now(game.realm) < 3 * BG_HOUR) {
            spend();
            raid_the_weakest();
            pass(120);
        }
        tell("three hours", seed);
        assert_in_range(war.goods, 2000, 12000);
        assert_in_range(town_hall(), 1, 4);
    }
}

// A raider's mind builds the town and its army, and leaves other towns to the script. As no mind
// raids by itself, every attack on Ilya is an answer.
TEST(over_a_month_a_raider_is_attacked_in_return_and_with_care_still_gains) {
    for (int seed = 1; seed <= seeds; seed++) {
        open_war(seed);
        game.balance.characters[BG_RAIDER].raids = false;
        lend_mind(ILYA, BG_RAIDER, 4);
        for (BgTime visit = 0; visit < 30 * BG_DAY; visit += 12 * BG_HOUR) {
            while (bg_now(game.realm) < visit) {
                pass(bg_min(visit - bg_now(game.realm), BG_HOUR));
            }
            raid_with_care();
        }
        tell("a month", seed);
        assert_that(war.raids >= 5 && war.answers >= 3);
        assert_that(2 * war.gained > 3 * war.lost);
    }
}

int main(int count, char **words) {
    seeds = count > 1 ? (int)strtol(words[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        LIFE_TEST(three_hours_of_raids_take_at_most_12000_goods_and_reach_town_hall_4_at_most),
        LIFE_TEST(over_a_month_a_raider_is_attacked_in_return_and_with_care_still_gains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
