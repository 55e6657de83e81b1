// Soldiers are people: Army and Population together.
#include "contracts/facts.h"
#include "contracts/population.h"
#include "game/war/campaign.h"

static int set_up(void **state) {
    campaign_set_up(state);
    game.balance.troops[BG_INFANTRY].price = GOODS([BG_WOOD] = 1);
    build_barracks();
    return 0;
}

#define RECRUITING_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, game_tear_down)

static int train(int count) {
    command(ILYA, "train", "{'troop':'infantry','count':%d}", count);
    return (int)number_at("order");
}

static void assert_people(int civilians, int in_training, int soldiers) {
    assert_equal(city_number(ILYA, "population.civilians"), civilians);
    assert_equal(number_at("population.in_training"), in_training);
    assert_equal(number_at("population.soldiers"), soldiers);
    assert_equal(number_at("population.total"), civilians + in_training + soldiers);
}

TEST(the_reserve_is_never_recruited_and_workers_stay_at_work) {
    command_refused(BG_NOT_ENOUGH_PEOPLE, ILYA, "train", "{'troop':'infantry','count':141}");
    assert_equal(bg_facts(bg_refusal(game.realm))->limit, 140);
    train(100);
    train(40);
    command_refused(BG_NOT_ENOUGH_PEOPLE, ILYA, "train", "{'troop':'infantry','count':1}");
    game_advance(BG_HOUR);
    assert_people(130, 0, 170);
    assert_equal(number_at("population.idle"), 10);
    assert_equal(number_at("population.workers"), 120);
}

TEST(workers_are_taken_only_when_asked_and_farmers_last) {
    static const char request[] = "{'troop':'infantry','count':%d,'take_workers':true}";
    view(ILYA, "training", request, 230);
    assert_null(json_at("refusal"));
    assert_equal(number_at("recruitable"), 140);
    assert_equal(number_at("recruitable_with_workers"), 260);
    assert_equal(number_at("affordable"), 750);
    assert_equal(number_at("price.wood"), 230);
    assert_equal(number_at("seconds"), 230 * 15);
    assert_equal(number_at("from_jobs.woodcutter") + number_at("from_jobs.stonecutter"), 80);
    assert_equal(number_at("from_jobs.farmer"), 10);
    assert_equal(fixed_at("before.per_hour.food"), 7 * BG_ONE);
    assert_equal(fixed_at("after.per_hour.food"), -26 * BG_ONE);
    assert_that(number_at("before.civilians") == 270 && number_at("after.civilians") == 40);
    assert_that(number_at("regrowth_seconds") == 92 * BG_HOUR && !json_at("to_reserve"));
    BgTime famine_at = number_at("after.famine_at");
    view(ILYA, "training", request, 261);
    assert_string_equal(text_at("refusal.code"), "not_enough_people");
    command_refused(BG_NOT_ENOUGH_PEOPLE, ILYA, "train", request, 261);
    command(ILYA, "train", request, 230);
    assert_equal(city_number(ILYA, "population.famine_at"), famine_at);
    assert_equal(number_at("jobs.farmer.workers"), 30);
    assert_equal(number_at("population.idle"), 10);
    command(ILYA, "fill_jobs", "{}");
    view(ILYA, "training", request, 1);
    assert_equal(number_at("to_reserve"), 10);
}

TEST(recruits_are_saved_and_counted_once) {
    train(20);
    train(5);
    game_advance(299);
    game_reload();
    assert_people(245, 25, 30);
    assert_equal(fixed_at("population.food_per_hour"), 35500000);
    game_advance(1);
    game_reload_rows();
    assert_people(245, 5, 50);
    game_advance(BG_HOUR);
    assert_people(245, 0, 55);
}

static bool release_all(BgRealm *realm, void *context) {
    (void)context;
    bg_population(realm)->recruits_released(realm, ILYA, 20);
    return true;
}

TEST(a_stale_order_never_goes_negative) {
    train(10);
    int second = train(10);
    game_transact(release_all, NULL);
    command(ILYA, "cancel", "{'order':%d}", second);
    assert_people(270, 0, 30);
    game_advance(BG_HOUR);
    assert_equal(city_number(ILYA, "population.in_training"), 0);
    game_check();
}

TEST(an_order_returns_the_people_that_it_took_whatever_the_balance_now) {
    game.balance.constants.people_per_soldier = 3;
    int order = train(10);
    assert_equal(city_number(ILYA, "population.civilians"), 240);
    game.balance.constants.people_per_soldier = 1;
    command(ILYA, "cancel", "{'order':%d}", order);
    assert_equal(number_at("refunded.wood"), 10);
    assert_people(270, 0, 30);
}

TEST(fifty_orders_with_metal_for_one_are_paid_once) {
    game.balance.troops[BG_INFANTRY].price = GOODS([BG_METAL] = 5);
    train(30);
    for (int again = 1; again < 50; again++) {
        command_refused(BG_NOT_ENOUGH, ILYA, "train", "{'troop':'infantry','count':30}");
    }
    assert_people(240, 30, 30);
    assert_equal(number_at("resources.metal.amount"), 0);
}

TEST(the_dismissed_are_idle_civilians_and_marchers_eat_at_home) {
    gather(METAL_NODE, "infantry", 20);
    command(ILYA, "dismiss", "{'troop':'infantry','count':10}");
    assert_people(280, 0, 20);
    assert_equal(number_at("population.idle"), 160);
    assert_equal(fixed_at("population.food_per_hour"), 32 * BG_ONE);
}

TEST(the_city_lists_what_its_barracks_train) {
    view(ILYA, "city", "{}");
    assert_equal(length_at("trains"), 1);
    assert_string_equal(text_at("trains.0"), "infantry");
    command_refused(BG_BARRACKS_TOO_LOW, ILYA, "train", "{'troop':'archer','count':1}");
    game.balance.troops[BG_ARCHER].barracks_level = 1;
    view(ILYA, "city", "{}");
    assert_string_equal(text_at("trains.1"), "archer");
    view(game_found("Newcomer"), "city", "{}");
    assert_equal(length_at("trains"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RECRUITING_TEST(the_reserve_is_never_recruited_and_workers_stay_at_work),
        RECRUITING_TEST(workers_are_taken_only_when_asked_and_farmers_last),
        RECRUITING_TEST(recruits_are_saved_and_counted_once),
        RECRUITING_TEST(a_stale_order_never_goes_negative),
        RECRUITING_TEST(an_order_returns_the_people_that_it_took_whatever_the_balance_now),
        RECRUITING_TEST(fifty_orders_with_metal_for_one_are_paid_once),
        RECRUITING_TEST(the_dismissed_are_idle_civilians_and_marchers_eat_at_home),
        RECRUITING_TEST(the_city_lists_what_its_barracks_train),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
