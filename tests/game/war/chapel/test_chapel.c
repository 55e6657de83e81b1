// A module needs its folder, its contract and a line of wiring. Missions, landmarks and reports
// are in test_legends.c.
#include <stdlib.h>

#include "contracts/facts.h"
#include "game/war/chapel/balance.h"
#include "game/war/chapel/chapel.h"
#include "support/driver.h"

static BgPlayerId ilya;

static int set_up(void **state) {
    (void)state;
    BgBalance balance = balance_with_chapel();
    game.extra = &chapel_module;
    game_open(quiet_settings(), &balance);
    game_found("Alyosha");
    ilya = game_found("Ilya");
    return 0;
}

static void reload(void) {
    game_reload();
    game_reload_rows();
}

TEST(its_command_follows_its_table_and_refuses_with_its_own_code) {
    view(ilya, "rules", "{}");
    assert_equal(number_at("bells.great.seconds"), 600);
    command(ilya, "cast", "{'size':'great'}");
    command(ilya, "cast", "{'size':'small'}");
    command_refused(BELFRY_FULL, ilya, "cast", "{'size':'small'}");
    assert_equal(bg_facts(bg_refusal(game.realm))->limit, 2);
    reload();
    game_advance(659);
    view(ilya, "belfry", "{}");
    assert_equal(number_at("bells"), 1);
    game_advance(1);
    assert_equal(chapel(game.realm)->bells(game.realm, ilya), 2);
}

TEST(its_orders_stand_in_the_city_and_are_cancelled_and_hurried_like_any) {
    command(ilya, "cast", "{'size':'great'}");
    command(ilya, "cast", "{'size':'small'}");
    view(ilya, "city", "{}");
    assert_string_equal(text_at("orders.1.kind"), "cast");
    assert_string_equal(text_at("orders.1.size"), "small");
    assert_that(number_at("changes_at") <= 600);
    command(ilya, "cancel", "{'order':1}");
    assert_equal(number_at("refunded.wood"), 50);
    command(ilya, "hurry", "{'order':2}");
    view(ilya, "city", "{}");
    assert_that(number_at("bells") == 1 && length_at("orders") == 0);
}

TEST(its_effect_and_its_ranking_outlast_a_reload) {
    view(ilya, "city", "{}");
    BgFixed before = fixed_at("jobs.farmer.per_worker");
    command(ilya, "cast", "{'size':'small'}");
    game_advance(60);
    reload();
    view(ilya, "city", "{}");
    assert_that(before > 0 && fixed_at("jobs.farmer.per_worker") == before * 3 / 2);
    view(ilya, "rankings", "{'by':'bells'}");
    assert_that(number_at("mine.rank") == 1 && number_at("mine.score") == 1);
    view_refused(BG_OUT_OF_RANGE, ilya, "rankings", "{'by':'bolls'}");
    assert_contains(bg_refusal(game.realm)->detail, "must be one of people, bandits, enemies, ");
}

TEST(its_timer_and_its_counter_go_on_after_a_reload) {
    game_advance(BG_DAY);
    assert_contains(game_save(), "\"peal\":1");
    reload();
    game_advance(BG_DAY);
    assert_equal(BG_NEWS(PealNews, last_event(BELLS_RUNG))->peal, 2);
}

TEST(its_invariant_guards_a_load) {
    char *save = strdup(game_save());
    char *count = strstr(save, "\"bells\":0");
    assert_that(count);
    count[strlen("\"bells\":")] = '1';
    BgCode code = game_load(save);
    free(save);
    assert_equal(code, BG_DAMAGED_SAVE);
    assert_contains(bg_refusal(game.realm)->detail, "A bell has no effect");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(its_command_follows_its_table_and_refuses_with_its_own_code),
        IN_GAME(its_orders_stand_in_the_city_and_are_cancelled_and_hurried_like_any),
        IN_GAME(its_effect_and_its_ranking_outlast_a_reload),
        IN_GAME(its_timer_and_its_counter_go_on_after_a_reload),
        IN_GAME(its_invariant_guards_a_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
