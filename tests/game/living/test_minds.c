// Neighbours at play.
#include <stdlib.h>

#include "contracts/bots.h"
#include "contracts/settlement.h"
#include "core/players.h"
#include "core/random.h"
#include "game/living/life.h"

#define NEIGHBOURS 12
#define PLAYERS (NEIGHBOURS + 2)

static int32_t character_of(BgPlayerId player) {
    return bg_bots(game.realm)->character_of(game.realm, player);
}

static uint64_t hash_after_two_days(int64_t seed) {
    life_open(seed, 6, shipped_balance());
    game_advance(2 * BG_DAY);
    return game_hash();
}

TEST(they_play_the_same_however_often_the_realm_is_saved_and_loaded) {
    uint64_t hash = hash_after_two_days(3);
    life_open(3, 6, shipped_balance());
    BgRandom random = {1};
    for (int stop = 0; bg_now(game.realm) < 2 * BG_DAY; stop++) {
        // Every other stop is at a timer's very second, which is often in the middle of a visit.
        BgTime pause = stop % 2 ? bg_next_due(game.realm) - bg_now(game.realm)
                                : bg_random_between(&random, 0, 4 * BG_HOUR);
        game_advance(bg_min(pause, 2 * BG_DAY - bg_now(game.realm)));
        (stop % 3 ? game_reload_rows : game_reload)();
    }
    assert_that(game_hash() == hash);
}

typedef struct {
    int upgrades[PLAYERS];
    int famines[BG_CHARACTERS];
    int camps;
    int raids;
    int gatherings;
    BgTime troubled_at[BG_MISSIONS]; // when an army was last sent at ILYA
    int troubles[BG_MISSIONS];
    uint64_t orders; // a digest of every march sent
    bool reached;    // an army has come to ILYA
} Chronicle;

static Chronicle chronicle;

static void note_march(const BgEvent *event) {
    const BgMarchNews *march = BG_NEWS(BgMarchNews, event);
    chronicle.gatherings += march->mission == BG_GATHER;
    if (!chronicle.reached) {
        chronicle.orders = bg_mix(chronicle.orders + (uint64_t)event->at) +
                           (uint64_t)(march->tile.x * 256 + march->tile.y) * BG_MISSIONS +
                           march->mission + ((uint64_t)bg_troops_total(march->troops) << 32);
    }
    if (march->target.player.n == ILYA.n) {
        const BgConstants *constants = &game.balance.constants;
        BgTime *last = &chronicle.troubled_at[march->mission];
        assert_that(event->at >= (BgTime)constants->protection_hours * BG_HOUR);
        assert_that(*last == 0 || event->at - *last >= (BgTime)constants->bot_rest_hours * BG_HOUR);
        *last = event->at;
        chronicle.troubles[march->mission]++;
    }
}

static void note(const BgEvent *event) {
    chronicle.upgrades[event->player.n] += event->kind == BG_BUILDING_LEVEL_CHANGED;
    if (event->kind == BG_MARCH_STARTED) {
        note_march(event);
    } else if (event->kind == BG_CITY_SCOUTED) {
        chronicle.reached = true;
    } else if (event->kind == BG_BATTLE_FOUGHT &&
               BG_NEWS(BgFightNews, event)->battle.winner == BG_ATTACKER) {
        ++*(BG_NEWS(BgFightNews, event)->target.kind == BG_CAMP ? &chronicle.camps
                                                                : &chronicle.raids);
    } else if (event->kind == BG_STARVATION_CHANGED && character_of(event->player) != BG_NONE) {
        chronicle.famines[character_of(event->player)] += BG_NEWS(BgHungerNews, event)->starving;
    }
}

TEST(they_build_fight_gather_and_band_together_and_only_the_careless_starve) {
    chronicle = (Chronicle){0};
    life_open(1, NEIGHBOURS, shipped_balance());
    command(ILYA, "circle_found", "{'name':'Friends','open':false}");
    int friends = (int)number_at("circle");
    live(10 * 24, note);
    int characters = 0;
    for (BgPlayerId bot = {2}; bot.n < PLAYERS; bot.n++) {
        characters |= 1 << character_of(bot);
        assert_that(chronicle.upgrades[bot.n] > 0);
        view(bot, "city", "{}");
        assert_that(number_at("circle") != friends);
        view(ILYA, "player", "{'player':%d}", bot.n);
        assert_that(flag_at("bot"));
    }
    assert_equal(characters,
                 1 << BG_BUILDER | 1 << BG_RAIDER | 1 << BG_GUARDIAN | 1 << BG_CARELESS);
    assert_that(chronicle.camps > 20 && chronicle.raids > 0 && chronicle.gatherings > 20);
    view(ILYA, "circles", "{}");
    assert_in_range(number_at("total"), 1 + NEIGHBOURS / game.balance.constants.bot_circle_size,
                    NEIGHBOURS / 2);
    assert_that(chronicle.famines[BG_CARELESS] > 0);
    assert_equal(chronicle.famines[BG_BUILDER] + chronicle.famines[BG_RAIDER] +
                     chronicle.famines[BG_GUARDIAN],
                 0);
    game_check();
}

// ILYA is rich and big enough to be fair game, and every neighbour is a raider.
static void open_among_raiders(int extra_soldiers) {
    chronicle = (Chronicle){0};
    BgBalance balance = shipped_balance();
    balance.resources[BG_WOOD].kit = balance.resources[BG_STONE].kit = 1000;
    life_open(1, 6, balance);
    command(ILYA, "dev_set_level", "{'building':1,'level':10}");
    command(ILYA, "dev_add_troops", "{'troop':'infantry','count':%d}", extra_soldiers);
    for (BgPlayerId bot = {2}; bot.n <= 7; bot.n++) {
        lend_mind(bot, BG_RAIDER, 6);
    }
}

// note_march checks each army that is sent.
TEST(they_raid_a_human_only_after_protection_and_with_rests_between) {
    open_among_raiders(1);
    for (int day = 0; day < 20; day++) {
        command(ILYA, "dev_set_resources", "{'wood':1000,'food':1000,'metal':1000}");
        live(24, note);
    }
    assert_that(chronicle.troubles[BG_SCOUT] >= 2 && chronicle.troubles[BG_ATTACK] >= 2);
}

TEST(a_humans_hidden_army_changes_nothing_until_scouts_have_come) {
    uint64_t orders[2];
    for (int strong = 0; strong < 2; strong++) {
        open_among_raiders(strong ? 5000 : 1);
        for (int hour = 0; hour < 6 * 24 && !chronicle.reached; hour++) {
            live(1, note);
        }
        assert_that(chronicle.reached);
        orders[strong] = chronicle.orders;
    }
    assert_that(orders[0] == orders[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIFE_TEST(they_play_the_same_however_often_the_realm_is_saved_and_loaded),
        LIFE_TEST(they_build_fight_gather_and_band_together_and_only_the_careless_starve),
        LIFE_TEST(they_raid_a_human_only_after_protection_and_with_rests_between),
        LIFE_TEST(a_humans_hidden_army_changes_nothing_until_scouts_have_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
