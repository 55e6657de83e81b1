// What time does to a city: meals, births, famine and its history, and sleep.
#include "core/players.h"
#include "modules/population/folk.h"
#include "modules/population/module.h"
#include "modules/population/survey.h"

#define UNIT BG_GRAINS_PER_UNIT

static int set_up(void **state) {
    (void)state;
    open_folk(1);
    return 0;
}

static bool starved_at(BgTime moment) {
    return population->was_starving_at(realm, ilya, moment);
}

// As Economy would, so that Population hears of it.
static void set_food(int32_t amount) {
    fake_set_stock(ilya, BG_FOOD, amount);
    TRANSACT(bg_announce(realm, BG_STOCK_CHANGED, ilya));
}

TEST(an_hour_brings_each_jobs_yield_and_the_town_halls_dues_in_one_write) {
    city->levels[BG_QUARRY] = 3;
    city->places[BG_METAL_MINER] = 50;
    set_workers(BG_METAL_MINER, 10);
    live(BG_HOUR);
    BgStocks expected = {
        {540 * UNIT, 507 * UNIT, 5384 * UNIT / 10, 505 * UNIT, 502 * UNIT, 500 * UNIT}};
    assert_memory_equal(&city->stocks, &expected, sizeof expected);
    assert_equal(city->turnover.eaten, 33 * UNIT);
    assert_equal(count_calls("produce("), 1);
    assert_equal(count_events(BG_POPULATION_CHANGED), 0);
}

TEST(a_fed_city_gains_a_person_every_24_minutes_up_to_its_housing) {
    city->housing = 350;
    assert_equal(COUNT(growth_per_hour), 2500000);
    live(24 * 60 - 1);
    assert_equal(COUNT(total), 300);
    assert_equal(COUNT(outlook).next_birth_at, 24 * 60);
    assert_equal(COUNT(outlook).full_at, 20 * BG_HOUR);
    live(10 * BG_HOUR - bg_now(realm));
    assert_that(COUNT(total) == 325 && COUNT(idle) == 175);
    live(30 * BG_HOUR);
    const BgEvent *event = last_event(BG_POPULATION_CHANGED);
    assert_that(event->at == 20 * BG_HOUR && BG_NEWS(BgPeopleNews, event)->born == 25);
    assert_that(COUNT(total) == 350 && COUNT(totals).born == 50);
    assert_equal(COUNT(outlook).next_birth_at, BG_NEVER);
    assert_equal(COUNT(outlook).full_at, BG_NEVER);
}

TEST(above_its_housing_nobody_leaves_and_the_unborn_fraction_waits) {
    city->housing = 350;
    live(20 * 60);
    city->housing = 100;
    live(10 * BG_HOUR);
    assert_equal(COUNT(total), 300);
    city->housing = 350;
    assert_equal(COUNT(outlook).next_birth_at, bg_now(realm) + 4 * 60);
}

TEST(a_city_starves_just_when_food_and_harvest_fall_short_of_a_seconds_meal) {
    set_workers(BG_FARMER, 30);
    city->stocks.of[BG_FOOD] = 3 * BG_ONE;
    assert_false(COUNT(is_starving));
    city->stocks.of[BG_FOOD]--;
    assert_true(COUNT(is_starving));
    live(1);
    assert_equal(city->stocks.of[BG_FOOD], 0);
    set_workers(BG_FARMER, 33);
    assert_false(COUNT(is_starving));
}

TEST(famine_halves_all_but_food_stops_births_and_kills_nobody) {
    city->housing = 350;
    set_workers(BG_FARMER, 10);
    set_food(0);
    BgOutlook outlook = COUNT(outlook);
    assert_that(outlook.net[BG_FOOD] == -23 * BG_ONE && outlook.net[BG_WOOD] == 20 * BG_ONE);
    assert_that(outlook.per_worker[BG_FARMER] == BG_ONE &&
                outlook.per_worker[BG_STONECUTTER] == 400000);
    assert_that(outlook.starving_since == 0 && outlook.farmers_needed == 33);
    assert_equal(outlook.famine.dues[BG_GOLD], BG_ONE);
    assert_equal(COUNT(growth_per_hour), 0);
    live(10 * BG_HOUR);
    assert_that(fake_stock(ilya, BG_WOOD) == 700 && fake_stock(ilya, BG_GOLD) == 510);
    assert_equal(city->turnover.eaten, 100 * UNIT);
    assert_that(COUNT(total) == 300 && COUNT(totals).seconds_starved == 10 * BG_HOUR);
    assert_equal(bench.balance.constants.famine_battle, BG_ONE / 2);
    set_food(1);
    assert_equal(COUNT(growth_per_hour), 2500000);
}

TEST(a_change_of_hunger_is_told_once_with_its_own_time) {
    set_workers(BG_FARMER, 0);
    set_food(33);
    live(5 * BG_HOUR);
    live(BG_HOUR);
    const BgEvent *event = last_event(BG_STARVATION_CHANGED);
    assert_that(BG_NEWS(BgHungerNews, event)->starving && event->at == BG_HOUR &&
                event->player.n == ilya.n);
    set_food(5);
    event = last_event(BG_STARVATION_CHANGED);
    assert_that(!BG_NEWS(BgHungerNews, event)->starving && event->at == 6 * BG_HOUR);
    assert_equal(count_events(BG_STARVATION_CHANGED), 2);
}

TEST(the_outlook_foresees_a_famine_that_births_will_bring) {
    assert_equal(COUNT(outlook).famine_at, BG_NEVER);
    city->housing = 500;
    set_workers(BG_FARMER, 34);
    set_food(10);
    BgTime famine_at = COUNT(outlook).famine_at;
    live(famine_at - 1);
    assert_false(COUNT(is_starving));
    live(1);
    assert_true(COUNT(is_starving));
}

TEST(a_stock_stops_at_its_cap_and_one_above_it_only_falls) {
    fake_set_stock(ilya, BG_WOOD, 990);
    fake_set_stock(ilya, BG_STONE, 2000);
    set_food(2000);
    live(BG_HOUR);
    assert_that(fake_stock(ilya, BG_WOOD) == 1000 && city->turnover.lost.of[BG_WOOD] == 30 * UNIT);
    assert_that(fake_stock(ilya, BG_STONE) == 2000 && fake_stock(ilya, BG_FOOD) == 2000);
    set_workers(BG_FARMER, 0);
    live(BG_HOUR);
    assert_equal(fake_stock(ilya, BG_FOOD), 1967);
}

TEST(two_days_take_a_stride_for_each_birth_and_two_for_the_famine) {
    BgLife life = bg_survey(realm, ilya);
    bg_live(&life, 48 * BG_HOUR);
    assert_equal(life.strides, 1);
    city->housing = 1000;
    set_workers(BG_FARMER, 10);
    life = bg_survey(realm, ilya);
    bg_live(&life, 48 * BG_HOUR);
    assert_that(life.born > 40 && life.seconds_starved > 0);
    assert_equal(life.seconds_fed + life.seconds_starved, 48 * BG_HOUR);
    assert_equal(life.strides, life.born + 2);
}

TEST(hunger_is_remembered_for_48_real_hours) {
    for (int speed = 1; speed <= 12; speed += 11) {
        open_folk(speed);
        const BgTable *famines = bg_population_module.section->tables[1];
        set_workers(BG_FARMER, 0);
        live(100);
        set_food(0);
        live(100);
        set_workers(BG_FARMER, 40);
        assert_that(!starved_at(99) && starved_at(100) && starved_at(199) && !starved_at(200));
        live(48 * BG_HOUR * speed - 1);
        assert_that(!starved_at(198) && starved_at(199));
        assert_equal(bg_count(realm, famines, ilya), 1);
        live(1);
        assert_false(starved_at(199));
        assert_equal(bg_count(realm, famines, ilya), 0);
    }
}

TEST(a_later_moment_is_as_now_and_an_older_one_is_no) {
    assert_false(starved_at(BG_DAY));
    set_workers(BG_FARMER, 0);
    set_food(0);
    live(50 * BG_HOUR);
    assert_that(starved_at(60 * BG_HOUR) && starved_at(2 * BG_HOUR));
    assert_false(starved_at(2 * BG_HOUR - 1));
}

TEST(a_famine_that_ends_in_the_second_it_began_leaves_no_span) {
    set_workers(BG_FARMER, 0);
    set_food(0);
    set_food(100);
    live(5);
    assert_false(starved_at(0));
}

TEST(a_city_sleeps_after_48_real_hours_at_any_speed) {
    static const int speeds[] = {1, 12, BG_MAX_SPEED};
    for (int i = 0; i < BG_COUNT_OF(speeds); i++) {
        open_folk(speeds[i]);
        BgTime awake = (BgTime)48 * BG_HOUR * speeds[i];
        live(awake - 1);
        live(3 * BG_DAY);
        live(1);
        assert_equal(city->turnover.eaten, 33 * BG_ONE * awake);
        bench_advance(5);
        TRANSACT(population->note_presence(realm, ilya));
        live(7);
        assert_equal(city->turnover.eaten, 33 * BG_ONE * (awake + 7));
    }
}

TEST(presence_is_due_every_ten_real_minutes) {
    for (int speed = 1; speed <= 12; speed += 11) {
        open_folk(speed);
        bench_advance(600 * speed - 1);
        assert_false(COUNT(presence_is_due));
        bench_advance(1);
        assert_true(COUNT(presence_is_due));
        TRANSACT(population->note_presence(realm, ilya));
        assert_false(COUNT(presence_is_due));
    }
}

TEST(a_sleeping_citys_stores_still_decide_whether_it_starves) {
    set_workers(BG_FARMER, 32);
    live(60 * BG_HOUR);
    assert_false(COUNT(is_starving));
    set_food(0);
    live(BG_HOUR);
    assert_that(starved_at(60 * BG_HOUR) && !starved_at(60 * BG_HOUR - 1));
    assert_equal(COUNT(totals).seconds_starved, 0);
}

TEST(neighbours_never_sleep) {
    assert_done(bg_add_player(realm, "Sadko", true, &ilya) &&
                bg_population_module.section->start(realm, ilya, BG_WITH_KIT));
    live(100 * BG_HOUR);
    assert_equal(fake_city(ilya)->turnover.eaten, 3300 * UNIT);
}

TEST(a_birth_is_foreseen_only_if_the_food_lasts_through_its_second) {
    city->housing = 350;
    set_workers(BG_FARMER, 0);
    city->stocks.of[BG_FOOD] = 33 * BG_ONE * 24 * 60 - 1;
    assert_equal(COUNT(outlook).next_birth_at, BG_NEVER);
    city->stocks.of[BG_FOOD]++;
    assert_equal(COUNT(outlook).next_birth_at, 24 * 60);
    live(BG_HOUR);
    assert_equal(COUNT(total), 301);
}

TEST(the_outlook_looks_30_days_ahead_and_counts_all_who_make_food) {
    set_workers(BG_FARMER, 32);
    set_food(719);
    assert_equal(COUNT(outlook).famine_at, 719 * BG_HOUR);
    set_food(721);
    assert_equal(COUNT(outlook).famine_at, BG_NEVER);
    bench.balance.resources[BG_FOOD].town_hall_per_hour = 3 * BG_ONE;
    assert_equal(COUNT(outlook).farmers_needed, 30);
}

TEST(the_present_moment_is_answered_from_the_stores_before_any_event_is_heard) {
    set_workers(BG_FARMER, 0);
    fake_set_stock(ilya, BG_FOOD, 0);
    assert_true(starved_at(0));
}

TEST(spans_of_hunger_that_are_empty_or_overlap_are_damage) {
    const BgTable *famines = bg_population_module.section->tables[1];
    live(100);
    TRANSACT(bg_put(realm, famines, ilya, 10, &(BgTime){20}));
    assert_done(bg_put(realm, famines, ilya, 20, &(BgTime){30}) && bench_check());
    assert_refused(BG_DAMAGED_SAVE,
                   bg_put(realm, famines, ilya, 19, &(BgTime){20}) && bench_check());
    assert_refused(BG_DAMAGED_SAVE,
                   bg_put(realm, famines, ilya, 40, &(BgTime){40}) && bench_check());
}

TEST(the_remedy_for_a_famine_is_the_least_that_would_end_it) {
    assert_equal(COUNT(outlook).famine.remedy, BG_NO_REMEDY_NEEDED);
    city->housing = 1000;
    assert_equal(COUNT(outlook).famine.remedy, BG_PREPARE_FOR_BIRTHS);
    assert_equal(COUNT(outlook).famine.dues[BG_GOLD], 2 * BG_ONE);
    set_workers(BG_FARMER, 10);
    city->places[BG_WOODCUTTER] = 300;
    set_workers(BG_WOODCUTTER, 197); // 23 are left idle
    assert_equal(COUNT(outlook).famine.remedy, BG_SEND_IDLE);
    set_workers(BG_WOODCUTTER, 198);
    assert_equal(COUNT(outlook).famine.remedy, BG_REASSIGN_WORKERS);
    city->places[BG_FARMER] = 32;
    assert_equal(COUNT(outlook).famine.remedy, BG_EXPAND_FARMS);
}

TEST(the_farmers_advised_feed_the_unborn_too_within_the_places_and_the_idle) {
    static const int32_t housing_and_farmers[][2] = {{300, 50}, {250, 50}, {345, 57}, {2000, 100}};
    set_workers(BG_FARMER, 10);
    for (int i = 0; i < BG_COUNT_OF(housing_and_farmers); i++) {
        city->housing = housing_and_farmers[i][0];
        assert_equal(COUNT(outlook).famine.farmers, housing_and_farmers[i][1]);
    }
    city->places[BG_WOODCUTTER] = 300;
    set_workers(BG_WOODCUTTER, 195);
    assert_equal(COUNT(outlook).famine.farmers, 10 + 25);
}

TEST(a_soldier_takes_24_minutes_to_replace) {
    assert_equal(population->regrowth(realm, ilya, 1), 24 * 60);
    bench.balance.constants.people_per_soldier = 2;
    assert_equal(population->regrowth(realm, ilya, 5), 4 * BG_HOUR);
    bench.balance.constants.growth_per_hour = 0;
    assert_equal(population->regrowth(realm, ilya, 1), BG_NEVER);
}

TEST(the_roll_call_counts_the_concealed_dead_until_births_have_replaced_them) {
    city->housing = 302;
    city->forces.free.of[BG_INFANTRY] -= 5;
    TRANSACT(population->conceal_dead(realm, ilya, 5));
    for (int born = 0; born <= 7; born++) {
        assert_equal(COUNT(total), 295 + born);
        assert_equal(COUNT(roll_call).total, bg_min(300 + born, 302));
        live(24 * 60);
    }
    city->forces.free.of[BG_INFANTRY] -= 5;
    assert_equal(COUNT(roll_call).total, 297);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(an_hour_brings_each_jobs_yield_and_the_town_halls_dues_in_one_write),
        ON_BENCH(a_fed_city_gains_a_person_every_24_minutes_up_to_its_housing),
        ON_BENCH(above_its_housing_nobody_leaves_and_the_unborn_fraction_waits),
        ON_BENCH(a_city_starves_just_when_food_and_harvest_fall_short_of_a_seconds_meal),
        ON_BENCH(famine_halves_all_but_food_stops_births_and_kills_nobody),
        ON_BENCH(a_change_of_hunger_is_told_once_with_its_own_time),
        ON_BENCH(the_outlook_foresees_a_famine_that_births_will_bring),
        ON_BENCH(a_stock_stops_at_its_cap_and_one_above_it_only_falls),
        ON_BENCH(two_days_take_a_stride_for_each_birth_and_two_for_the_famine),
        ON_BENCH(hunger_is_remembered_for_48_real_hours),
        ON_BENCH(a_later_moment_is_as_now_and_an_older_one_is_no),
        ON_BENCH(a_famine_that_ends_in_the_second_it_began_leaves_no_span),
        ON_BENCH(a_city_sleeps_after_48_real_hours_at_any_speed),
        ON_BENCH(presence_is_due_every_ten_real_minutes),
        ON_BENCH(a_sleeping_citys_stores_still_decide_whether_it_starves),
        ON_BENCH(neighbours_never_sleep),
        ON_BENCH(a_birth_is_foreseen_only_if_the_food_lasts_through_its_second),
        ON_BENCH(the_outlook_looks_30_days_ahead_and_counts_all_who_make_food),
        ON_BENCH(the_present_moment_is_answered_from_the_stores_before_any_event_is_heard),
        ON_BENCH(spans_of_hunger_that_are_empty_or_overlap_are_damage),
        ON_BENCH(the_remedy_for_a_famine_is_the_least_that_would_end_it),
        ON_BENCH(the_farmers_advised_feed_the_unborn_too_within_the_places_and_the_idle),
        ON_BENCH(a_soldier_takes_24_minutes_to_replace),
        ON_BENCH(the_roll_call_counts_the_concealed_dead_until_births_have_replaced_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
