// What docs/balance.md claims of raiding the neighbours.
#include <stdio.h>
#include <string.h>

#include "contracts/economy.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "game/living/life.h"

#define NEIGHBOURS 12
#define PERSON (50 * BG_ONE)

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

typedef struct {
    BgPlayerId player;
    BgPoint tile;
    int64_t defenders;
} Town;

// Those that may be attacked, weakest first.
static int targets(Town *towns) {
    view(ILYA, "map", "{'x':128,'y':128,'radius':20}");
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

static bool send(const char *mission, Town town, BgTroops troops) {
    return try_command(
               ILYA, "march",
               "{'mission':'%s','x':%d,'y':%d,'troops':{'infantry':%d,'archer':%d,'cavalry':%d}}",
               mission, town.tile.x, town.tile.y, troops.of[0], troops.of[1],
               troops.of[2]) == BG_OK;
}

static bool would_win(Town town) {
    BgTroops troops = free_troops();
    return try_view(ILYA, "forecast", "{'x':%d,'y':%d,'infantry':%d,'archer':%d,'cavalry':%d}",
                    town.tile.x, town.tile.y, troops.of[0], troops.of[1], troops.of[2]) == BG_OK &&
           fixed_at("win_chance") >= 9 * BG_ONE / 10;
}

static void raid_the_weakest(void) {
    Town towns[NEIGHBOURS];
    for (int i = 0, count = bg_troops_total(free_troops()) > 0 ? targets(towns) : 0; i < count;
         i++) {
        if (war.bare_until[towns[i].player.n] <= bg_now(game.realm)) {
            if (would_win(towns[i])) {
                send("attack", towns[i], free_troops());
            }
            return;
        }
    }
}

// It scouts first, and goes only where the haul is worth twice the soldiers that it may cost.
static void raid_with_care(void) {
    Town towns[NEIGHBOURS];
    for (int i = 0, count = targets(towns); i < count && would_win(towns[i]); i++) {
        send("scout", towns[i], free_troops());
        pass(900);
        if (!would_win(towns[i])) {
            continue;
        }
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
        if (bg_worth(game.realm, haul) > 2 * worth_of(losses) &&
            send("attack", towns[i], free_troops())) {
            pass(900);
            return;
        }
    }
}

static void train(int most) {
    view(ILYA, "training", "{'troop':'infantry','count':1}");
    int64_t count = bg_min(most, bg_min(number_at("affordable"), number_at("recruitable")));
    if (count > 0) {
        try_command(ILYA, "train", "{'troop':'infantry','count':%d}", (int)count);
    }
}

// Spends all that it has on soldiers, the Town Hall and room for its price, with every crystal.
static void spend(void) {
    try_command(ILYA, "build", "{'type':'barracks','x':2,'y':2}");
    try_command(ILYA, "build", "{'type':'warehouse','x':6,'y':2}");
    train(1000);
    view(ILYA, "city", "{}");
    int warehouse = (int)number_at("buildings.%d.id", length_at("buildings") - 1);
    bool needs_room = number_at("resources.wood.amount") == number_at("resources.wood.cap");
    if (try_command(ILYA, "upgrade", "{'building':1}") != BG_OK && needs_room) {
        try_command(ILYA, "upgrade", "{'building':%d}", warehouse);
    }
    view(ILYA, "city", "{}");
    if (length_at("orders") > 0) {
        try_command(ILYA, "hurry", "{'order':%d}", (int)number_at("orders.0.id"));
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

// A mind builds the town and its army, and leaves other towns to the script.
TEST(over_a_month_a_raider_is_attacked_in_return_and_with_care_still_gains) {
    open_war(1);
    game.balance.characters[BG_GUARDIAN].garrison_share = 0;
    game.balance.characters[BG_GUARDIAN].army_share = BG_ONE / 4;
    lend_mind(ILYA, BG_GUARDIAN, 4);
    while (bg_now(game.realm) < 30 * BG_DAY) {
        raid_with_care();
        pass(6 * BG_HOUR);
    }
    tell("a month", 1);
    assert_that(war.raids >= 5 && war.answers >= 3);
    assert_that(2 * war.gained > 3 * war.lost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIFE_TEST(three_hours_of_raids_take_at_most_12000_goods_and_reach_town_hall_4_at_most),
        LIFE_TEST(over_a_month_a_raider_is_attacked_in_return_and_with_care_still_gains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
