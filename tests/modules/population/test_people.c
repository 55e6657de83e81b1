// Head counts, work and recruiting.
#include "contracts/facts.h"
#include "modules/population/folk.h"
#include "modules/population/module.h"

static int set_up(void **state) {
    (void)state;
    open_folk(1);
    return 0;
}

static int32_t at(BgJob job) {
    return population->get_workers(realm, ilya, job);
}

static int32_t recruit(int32_t soldiers) {
    int32_t people = 0;
    assert_done(population->try_recruit(realm, ilya, soldiers, &people));
    return people;
}

TEST(the_new_city_has_300_people_eats_33_and_can_recruit_140) {
    assert_equal(COUNT(total), 300);
    assert_equal(COUNT(civilians), 270);
    assert_equal(COUNT(workers), 120);
    assert_that(at(BG_FARMER) == 40 && at(BG_WOODCUTTER) == 40 && at(BG_STONECUTTER) == 40);
    assert_equal(COUNT(idle), 150);
    assert_equal(COUNT(workforce), 270);
    assert_equal(COUNT(free_workers), 150);
    assert_equal(COUNT(soldiers), 30);
    assert_equal(COUNT(in_training), 0);
    assert_equal(COUNT(housing_cap), 300);
    assert_equal(COUNT(food_per_hour), 33 * BG_ONE);
    assert_equal(COUNT(growth_per_hour), 0);
    assert_equal(COUNT(recruitable), 140);
    assert_equal(COUNT(recruitable_with_workers), 260);
}

TEST(the_reserve_is_10_then_20_then_30) {
    static const int reserves[] = {10, 10, 20, 20, 20, 30, 30, 30, 30, 30};
    for (int level = 1; level <= BG_MAX_LEVEL; level++) {
        city->levels[BG_TOWN_HALL] = level;
        assert_equal(COUNT(civilian_reserve), reserves[level - 1]);
    }
    city->levels[BG_TOWN_HALL] = 6;
    assert_that(COUNT(idle) == 150 && COUNT(recruitable) == 120);
}

TEST(everyone_counts_once_and_eats_by_their_own_setting) {
    recruit(7);
    city->forces = (BgForces){TROOPS(10), TROOPS(0, 5), TROOPS(0, 0, 3), TROOPS(0, 0, 0, 2)};
    assert_equal(COUNT(total), 263 + 7 + 20);
    assert_equal(COUNT(food_per_hour), 263 * 100000 + 27 * 200000);
    bench.balance.constants.food_per_civilian = 1;
    bench.balance.constants.food_per_recruit = 1000;
    bench.balance.constants.food_per_soldier = 100000;
    bench.balance.constants.food_per_wounded = 10000000;
    assert_equal(COUNT(food_per_hour), 21807263);
}

TEST(workers_are_limited_only_by_idle_people_and_places) {
    assert_equal(set_workers(BG_FARMER, INT32_MAX), 100);
    const BgEvent *event = last_event(BG_WORKERS_CHANGED);
    assert_that(BG_NEWS(BgWorkNews, event)->job == BG_FARMER &&
                BG_NEWS(BgWorkNews, event)->workers == 100);
    assert_equal(set_workers(BG_FARMER, 100), 100);
    assert_equal(count_events(BG_WORKERS_CHANGED), 1);
    assert_equal(set_workers(BG_WOODCUTTER, 100), 100);
    assert_equal(set_workers(BG_STONECUTTER, 80), 70);
    assert_equal(set_workers(BG_GOLD_MINER, 1), 0);
    assert_that(COUNT(idle) == 0 && COUNT(recruitable) == 0);
    assert_equal(set_workers(BG_FARMER, 0), 0);
    assert_equal(COUNT(idle), 100);
    assert_faults(population->set_workers(realm, ilya, BG_FARMER, -1));
}

TEST(a_setting_keeps_the_reserve_from_work) {
    bench.balance.constants.reserve_may_work = false;
    assert_that(COUNT(workforce) == 260 && COUNT(free_workers) == 140);
    TRANSACT(population->fill_jobs(realm, ilya));
    assert_equal(COUNT(idle), 10);
    city->levels[BG_TOWN_HALL] = 6;
    assert_equal(set_workers(BG_FARMER, 100), 90);
}

TEST(the_reserve_is_kept_from_work_from_the_first_day) {
    bench.balance.constants.reserve_may_work = false;
    bench.balance.constants.start_civilians = 100;
    ilya = bench_city(BG_WITH_KIT);
    assert_that(COUNT(idle) == 10 && at(BG_STONECUTTER) == 10);
}

TEST(fill_jobs_deals_the_idle_one_job_after_another) {
    city->places[BG_STONECUTTER] = 43;
    city->places[BG_GOLD_MINER] = 60;
    recruit(1);
    int32_t hired = 0;
    TRANSACT(hired = population->fill_jobs(realm, ilya));
    assert_equal(hired, 149);
    assert_that(at(BG_FARMER) == 89 && at(BG_WOODCUTTER) == 89 && at(BG_STONECUTTER) == 43);
    assert_that(at(BG_METAL_MINER) == 0 && at(BG_GOLD_MINER) == 48);
}

TEST(new_places_fill_from_the_idle_and_vanished_ones_empty) {
    city->places[BG_FARMER] = 125;
    TRANSACT(population->places_changed(realm, ilya, BG_FARMER, 25));
    assert_equal(at(BG_FARMER), 65);
    city->places[BG_FARMER] = 100;
    TRANSACT(population->places_changed(realm, ilya, BG_FARMER, -25));
    assert_equal(at(BG_FARMER), 65);
    city->places[BG_FARMER] = 50;
    TRANSACT(population->places_changed(realm, ilya, BG_FARMER, -50));
    assert_that(at(BG_FARMER) == 50 && COUNT(idle) == 140);
    city->places[BG_GOLD_MINER] = 200;
    TRANSACT(population->places_changed(realm, ilya, BG_GOLD_MINER, 200));
    assert_equal(at(BG_GOLD_MINER), 140);
}

TEST(recruiting_takes_the_idle_and_never_the_reserve) {
    assert_refused(BG_NOT_ENOUGH_PEOPLE, population->try_recruit(realm, ilya, 141, &(int32_t){0}));
    assert_equal(bg_facts(bg_refusal(realm))->limit, 140);
    assert_equal(recruit(140), 140);
    assert_that(COUNT(idle) == 10 && COUNT(workers) == 120 && COUNT(total) == 300);
    BgPeopleNews news = *BG_NEWS(BgPeopleNews, last_event(BG_POPULATION_CHANGED));
    assert_that(news.civilians == 130 && news.in_training == 140 && news.born == 0);
    assert_faults(population->try_recruit(realm, ilya, 0, &(int32_t){0}));
}

TEST(recruits_pass_to_the_army_or_back_and_the_dismissed_come_home) {
    recruit(20);
    TRANSACT(population->recruits_trained(realm, ilya, 12));
    assert_that(COUNT(civilians) == 250 && COUNT(in_training) == 8);
    TRANSACT(population->recruits_released(realm, ilya, 50));
    assert_that(COUNT(civilians) == 258 && COUNT(in_training) == 0);
    TRANSACT(population->soldiers_dismissed(realm, ilya, 5));
    assert_equal(COUNT(idle), 143);
    assert_equal(count_events(BG_POPULATION_CHANGED), 4);
    assert_faults(population->soldiers_dismissed(realm, ilya, -1));
}

TEST(a_soldier_may_be_several_people) {
    bench.balance.constants.people_per_soldier = 3;
    assert_that(COUNT(recruitable) == 46 && COUNT(soldiers) == 90);
    assert_equal(recruit(46), 138);
    TRANSACT(population->soldiers_dismissed(realm, ilya, 2));
    assert_equal(COUNT(idle), 18);
}

TEST(freeing_workers_for_the_army_takes_the_farmers_last) {
    TRANSACT(population->free_for_recruiting(realm, ilya, 140));
    assert_equal(COUNT(workers), 120);
    TRANSACT(population->free_for_recruiting(realm, ilya, 151));
    assert_that(at(BG_FARMER) == 40 && at(BG_WOODCUTTER) == 34 && at(BG_STONECUTTER) == 35);
    TRANSACT(population->free_for_recruiting(realm, ilya, 225));
    assert_that(at(BG_FARMER) == 35 && COUNT(recruitable) == 225);
    TRANSACT(population->free_for_recruiting(realm, ilya, BG_MAX_SOLDIERS));
    assert_equal(COUNT(workers), 0);
}

TEST(a_city_that_is_behind_cannot_be_changed) {
    bench_advance(1);
    assert_false(COUNT(is_current));
    assert_faults(population->set_workers(realm, ilya, BG_FARMER, 0));
    assert_faults(population->try_recruit(realm, ilya, 1, &(int32_t){0}));
    assert_faults(population->was_starving_at(realm, ilya, 0));
    live(0);
    assert_true(COUNT(is_current));
}

TEST(mending_lets_go_of_orders_and_places_that_are_gone) {
    recruit(20);
    city->places[BG_FARMER] = 15;
    assert_refused(BG_DAMAGED_SAVE, bench_check());
    assert_done(bg_population_module.section->mend(realm, ilya));
    assert_that(COUNT(civilians) == 270 && COUNT(in_training) == 0 && at(BG_FARMER) == 15);
    assert_done(bench_check());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(the_new_city_has_300_people_eats_33_and_can_recruit_140),
        ON_BENCH(the_reserve_is_10_then_20_then_30),
        ON_BENCH(everyone_counts_once_and_eats_by_their_own_setting),
        ON_BENCH(workers_are_limited_only_by_idle_people_and_places),
        ON_BENCH(a_setting_keeps_the_reserve_from_work),
        ON_BENCH(the_reserve_is_kept_from_work_from_the_first_day),
        ON_BENCH(fill_jobs_deals_the_idle_one_job_after_another),
        ON_BENCH(new_places_fill_from_the_idle_and_vanished_ones_empty),
        ON_BENCH(recruiting_takes_the_idle_and_never_the_reserve),
        ON_BENCH(recruits_pass_to_the_army_or_back_and_the_dismissed_come_home),
        ON_BENCH(a_soldier_may_be_several_people),
        ON_BENCH(freeing_workers_for_the_army_takes_the_farmers_last),
        ON_BENCH(a_city_that_is_behind_cannot_be_changed),
        ON_BENCH(mending_lets_go_of_orders_and_places_that_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
