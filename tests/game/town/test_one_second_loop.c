// The game jumps from one turning point to the next; the oracle visits every second. Under random
// commands, with time cut at random, they must agree to the last fraction.
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "game/town/boons.h"
#include "game/town/moves.h"
#include "support/driver.h"

#define SEEDS 16
#define MOVES 250
#define GRAINS_PER_MOTE (BG_GRAINS_PER_UNIT / MOTES_PER_UNIT)
#define SAMPLES 64

static Run run;

// Moments at which the oracle noted its hunger, to ask the game's history about later.
static struct {
    BgTime at;
    bool starving;
} samples[SAMPLES];
static int sample_count;

static int set_up(void **state) {
    return game_set_up(state);
}

static bool catch_up(BgRealm *realm, void *context) {
    (void)context;
    bg_population(realm)->catch_up(realm, run.player);
    return true;
}

static void compare_history(BgRealm *realm) {
    for (int i = 0; i < bg_min(sample_count, SAMPLES); i++) {
        bool remembered = run.city.now - samples[i].at <= 48 * BG_HOUR * run.city.speed;
        assert_equal(bg_population(realm)->was_starving_at(realm, run.player, samples[i].at),
                     remembered && samples[i].starving);
    }
}

static bool compare(BgRealm *realm, void *context) {
    catch_up(realm, context);
    const BgPopulation *population = bg_population(realm);
    const Oracle *city = &run.city;
    BgStocks stocks = bg_economy(realm)->stocks(realm, run.player);
    BgLedger ledger = bg_economy(realm)->ledger(realm, run.player);
    assert_equal(bg_now(realm), city->now);
    for (int i = 0; i < BG_RESOURCES; i++) {
        assert_equal(stocks.of[i], city->stocks[i] * GRAINS_PER_MOTE);
        assert_equal(stocks.of[i], (ledger.received[i] - ledger.spent[i]) * BG_GRAINS_PER_UNIT +
                                       ledger.turnover.produced.of[i] - ledger.turnover.lost.of[i] -
                                       (i == BG_FOOD ? ledger.turnover.eaten : 0));
    }
    for (int job = 0; job < BG_JOBS; job++) {
        assert_equal(population->get_workers(realm, run.player, job), city->workers[job]);
    }
    assert_equal(population->civilians(realm, run.player), city->civilians);
    assert_equal(population->in_training(realm, run.player), city->recruits);
    assert_equal(population->soldiers(realm, run.player), city->soldiers);
    assert_equal(population->housing_cap(realm, run.player), city->housing);
    assert_equal(population->is_starving(realm, run.player), oracle_is_starving(city));
    assert_equal(population->totals(realm, run.player).born, city->born);
    assert_equal(population->totals(realm, run.player).seconds_starved, city->seconds_starved);
    BgTime birth = population->outlook(realm, run.player).next_birth_at;
    if (birth != BG_NEVER) {
        assert_equal(birth - city->now, bg_divide_up(MOTES_PER_UNIT - city->unborn, city->growth));
    }
    compare_history(realm);
    return true;
}

// The history is sampled on both sides of each change of hunger, and now and then between.
static void live(BgTime seconds) {
    static bool before;
    for (BgTime second = 0; second < seconds; second++) {
        bool starving = oracle_is_starving(&run.city);
        for (int back = starving != before && run.city.now > 0; back >= 0; back--) {
            if (starving != before || run.city.now % 20000 == 0) {
                samples[sample_count % SAMPLES].at = run.city.now - back;
                samples[sample_count++ % SAMPLES].starving = back ? before : starving;
            }
        }
        before = starving;
        oracle_live_one_second(&run.city);
    }
}

static void pass_time(BgTime seconds) {
    live(seconds);
    while (seconds > 0) {
        BgTime step = roll(&run, 1, roll(&run, 0, 1) ? seconds : bg_min(seconds, 600));
        game_advance(step);
        seconds -= step;
        if (roll(&run, 0, 1)) {
            game_transact(catch_up, NULL);
        }
    }
}

static BgTime random_pause(void) {
    int64_t kind = roll(&run, 0, 99);
    if (kind == 0) {
        return 48 * BG_HOUR * run.city.speed + roll(&run, -700, 10 * BG_HOUR);
    }
    return kind < 35 ? 0 : roll(&run, 1, (int64_t)1 << roll(&run, 1, 14));
}

static void switch_a_source(void) {
    static const char *const names[] = {"plough", "drought", "revel", "cellar", "tents"};
    OracleSource source = (OracleSource)roll(&run, 0, ORACLE_SOURCES - 1);
    int level = (int)roll(&run, 0, 3);
    BgTime until = roll(&run, 0, 2) == 0 ? 0 : run.city.now + roll(&run, 1, 5 * BG_HOUR);
    set_source(run.player, (BgSourceState){names[source], level, until});
    oracle_set_source(&run.city, source, level, until);
}

static void play(uint64_t seed, bool with_effects) {
    BgSettings settings = quiet_settings();
    settings.seed = (int64_t)seed;
    settings.speed = seed % 4 == 0 ? 2 : 1;
    BgBalance balance = balance_with_boons(ORACLE_EFFECTS);
    game_open(settings, with_effects ? &balance : NULL);
    run = (Run){bg_random(seed, 1, 0), game_found("Ilya")};
    run.deposits = bg_world(game.realm)->site(game.realm, run.player).deposits;
    oracle_found(&run.city, settings.speed);
    sample_count = 0;
    for (int move = 0; move < MOVES; move++) {
        if (with_effects && roll(&run, 0, 2) == 0) {
            switch_a_source();
        } else {
            make_random_move(&run);
        }
        assert_that(bg_rehearse(game.realm, compare, NULL));
        pass_time(random_pause());
        assert_that(bg_rehearse(game.realm, compare, NULL));
        if (roll(&run, 0, 24) == 0) {
            (roll(&run, 0, 1) ? game_reload : game_reload_rows)();
        }
    }
}

TEST(random_play_gives_exactly_the_one_second_loop) {
    int64_t above_cap = 0;
    int64_t asleep = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        play(seed, false);
        const OracleTally *met = &run.city.met;
        assert_that(met->famines > 0 && met->recoveries > 0 && run.city.born > 0);
        assert_that(met->seconds_at_food_cap + met->seconds_at_other_caps > 0);
        above_cap += met->seconds_above_cap > 0 && met->seconds_without_room > 0;
        asleep += met->seconds_asleep > 0 && met->seconds_at_food_cap > 0;
    }
    assert_that(above_cap > 0 && asleep >= SEEDS / 2);
    assert_every_move_was_made();
}

TEST(so_it_does_when_effects_begin_and_end_at_any_second) {
    int64_t famines = 0;
    int64_t above_cap = 0;
    for (uint64_t seed = 1; seed <= SEEDS / 2; seed++) {
        play(seed, true);
        famines += run.city.met.recoveries > 0;
        above_cap += run.city.met.seconds_above_cap > 0;
    }
    assert_that(famines > SEEDS / 4 && above_cap > 0);
}

static uint64_t hash_after_steps_of(BgTime step) {
    game_open(quiet_settings(), NULL);
    run.player = game_found("Ilya");
    command(run.player, "build", "{'type':'house','x':2,'y':2}");
    command(run.player, "set_workers", "{'job':'farmer','count':10}");
    command(run.player, "upgrade", "{'building':1}");
    while (bg_now(game.realm) < 2 * BG_DAY) {
        game_advance(step);
        game_transact(catch_up, NULL);
    }
    view(run.player, "city", "{}");
    assert_that(flag_at("population.starving") && number_at("population.total") > 300);
    return game_hash();
}

TEST(steps_of_two_seconds_ten_minutes_and_two_days_give_the_same_city) {
    uint64_t at_once = hash_after_steps_of(2 * BG_DAY);
    assert_that(hash_after_steps_of(600) == at_once);
    assert_that(hash_after_steps_of(2) == at_once);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(random_play_gives_exactly_the_one_second_loop),
        IN_GAME(so_it_does_when_effects_begin_and_end_at_any_second),
        IN_GAME(steps_of_two_seconds_ten_minutes_and_two_days_give_the_same_city),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
