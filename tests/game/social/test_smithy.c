#include "contracts/facts.h"
#include "contracts/settings.h"
#include "contracts/smithy.h"
#include "game/social/company.h"
#include "support/balances.h"

#define AXES_SECONDS 3564 // an hour, less the 1% of a Smithy of level 1

static void fill_stores(void) {
    command(ILYA, "dev_set_resources", "{'wood':1000,'stone':1000,'metal':1000,'gold':1000}");
}

static int set_up(void **state) {
    company_set_up(state);
    grant(ILYA, BG_SMITHY, 1);
    fill_stores();
    return 0;
}

static int craft(const char *name) {
    command(ILYA, "craft", "{'craft':'%s'}", name);
    return (int)number_at("order");
}

static int64_t level_of(const char *name) {
    view(ILYA, "crafts", "{}");
    return number_at("crafts.%d.level", bg_names_find(&bg_crafts, name));
}

static int64_t smiths(void) {
    view(ILYA, "city", "{}");
    return json_integer_value(json_at("population.smiths"));
}

static void upgrade_smithy(void) {
    view(ILYA, "city", "{}");
    command(ILYA, "upgrade", "{'building':%d}",
            (int)number_at("buildings.%d.id", length_at("buildings") - 1));
}

TEST(a_craft_takes_goods_time_and_smiths_and_then_counts) {
    BgFixed yield = game.balance.jobs[BG_WOODCUTTER].yield;
    craft("axes");
    assert_equal(smiths(), 10);
    assert_that(number_at("population.workers") == 130 &&
                number_at("population.recruitable") == 120);
    assert_that(number_at("resources.metal.amount") == 860 &&
                number_at("resources.gold.amount") == 950);
    assert_string_equal(text_at("orders.0.craft"), "axes");
    game_reload();
    game_advance(AXES_SECONDS - 1);
    assert_equal(level_of("axes"), 0);
    game_advance(1);
    assert_that(level_of("axes") == 1 && smiths() == 0);
    assert_equal(fixed_at("jobs.woodcutter.per_worker"), yield * 105 / 100);
    assert_equal(count_events(BG_CRAFT_LEARNED), 1);
}

TEST(each_refusal_names_its_cause) {
    command_refused(BG_SMITHY_TOO_LOW, DOBRYNYA, "craft", "{'craft':'axes'}");
    command_refused(BG_SMITHY_TOO_LOW, ILYA, "craft", "{'craft':'bells'}");
    assert_equal(bg_facts_of(bg_refusal(game.realm)).smithy_level, 6);
    command(ILYA, "dev_set_resources", "{'gold':49}");
    command_refused(BG_NOT_ENOUGH, ILYA, "craft", "{'craft':'axes'}");
    fill_stores();
    lay_over(&game.balance, "crafts", "craft,levels,smiths\naxes,1,10\nchisels,5,271\n");
    command_refused(BG_NOT_ENOUGH_PEOPLE, ILYA, "craft", "{'craft':'chisels'}");
    craft("axes");
    command_refused(BG_CRAFT_ORDERED, ILYA, "craft", "{'craft':'axes'}");
    craft("ploughshares");
    command_refused(BG_QUEUE_FULL, ILYA, "craft", "{'craft':'chisels'}");
    game_advance(AXES_SECONDS);
    command_refused(BG_CRAFT_MASTERED, ILYA, "craft", "{'craft':'axes'}");
}

// Whichever is ordered first, both run, and only the level that stands counts.
static void assert_runs_beside_an_upgrade(bool craft_first) {
    if (craft_first) {
        craft("axes");
    }
    upgrade_smithy();
    if (!craft_first) {
        craft("axes");
    }
    command_refused(BG_SMITHY_TOO_LOW, ILYA, "craft", "{'craft':'swords'}");
    view(ILYA, "city", "{}");
    assert_that(flag_at("orders.0.running") && flag_at("orders.1.running"));
    game_advance(AXES_SECONDS - 1);
    assert_equal(level_of("axes"), 0);
    game_advance(1);
    assert_equal(level_of("axes"), 1);
    craft("swords");
}

TEST(a_craft_runs_while_the_smithy_is_upgraded) {
    assert_runs_beside_an_upgrade(false);
}

TEST(the_smithy_is_upgraded_while_a_craft_runs) {
    assert_runs_beside_an_upgrade(true);
}

TEST(an_order_is_refunded_once_at_what_was_paid_and_never_after_it_ends) {
    int first = craft("axes");
    int second = craft("chisels");
    lay_over(&game.balance, "crafts", "craft,metal\naxes,900\n");
    command(ILYA, "cancel", "{'order':%d}", first);
    assert_that(number_at("refunded.metal") == 140 && number_at("refunded.gold") == 50);
    game_reload_rows();
    command_refused(BG_UNKNOWN_ORDER, ILYA, "cancel", "{'order':%d}", first);
    assert_equal(city_number(ILYA, "resources.metal.amount"), 1000 - 110);
    for (int hurries = 0; hurries < 6; hurries++) {
        command(ILYA, "hurry", "{'order':%d}", second);
    }
    command_refused(BG_UNKNOWN_ORDER, ILYA, "cancel", "{'order':%d}", second);
    game_advance(BG_DAY);
    assert_that(level_of("axes") == 0 && level_of("chisels") == 1 && smiths() == 0);
}

TEST(smiths_leave_the_fields_last_and_nothing_takes_them_from_the_forge) {
    lay_over(&game.balance, "crafts", "craft,smiths\naxes,240\n");
    int order = craft("axes");
    craft("chisels");
    assert_equal(smiths(), 240);
    assert_that(number_at("jobs.farmer.workers") == 30 &&
                number_at("jobs.woodcutter.workers") == 0);
    command(ILYA, "set_workers", "{'job':'woodcutter','count':50}");
    grant(ILYA, BG_BARRACKS, 1);
    command_refused(BG_NOT_ENOUGH_PEOPLE, ILYA, "train",
                    "{'troop':'infantry','count':11,'take_workers':true}");
    command(ILYA, "train", "{'troop':'infantry','count':10,'take_workers':true}");
    assert_that(smiths() == 240 && number_at("jobs.woodcutter.workers") == 0);
    command(ILYA, "cancel", "{'order':%d}", order);
    assert_that(smiths() == 10 && number_at("population.idle") == 250);
}

TEST(a_save_that_lacks_a_section_has_the_smiths_of_its_orders) {
    craft("axes");
    game_advance(60);
    assert_equal(game_load(game_save_without("population")), BG_OK);
    assert_equal(smiths(), 10);
    assert_equal(game_load(game_save_without("smithy")), BG_OK);
    assert_equal(smiths(), 0);
}

TEST(starting_over_forgets_crafts_and_their_orders) {
    craft("axes");
    craft("chisels");
    game_advance(AXES_SECONDS);
    command(ILYA, "restart", "{}");
    game_advance(BG_DAY);
    assert_that(level_of("axes") == 0 && level_of("chisels") == 0 && smiths() == 0);
}

TEST(a_season_is_too_short_to_learn_them_all_with_every_help) {
    grant(ILYA, BG_TOWN_HALL, 10);
    grant(ILYA, BG_SMITHY, 10);
    grant(ILYA, BG_WAREHOUSE, 10);
    static const char *const charters[] = {"carpenters", "free_fair", "smiths_quarter"};
    for (int i = 0; i < BG_COUNT_OF(charters); i++) {
        command(ILYA, "charter_choose", "{'charter':'%s'}", charters[i]);
    }
    for (int which = 0; which < BG_CRAFTS; which++) {
        for (view(ILYA, "crafts", "{}"); json_at("crafts.%d.next", which);
             view(ILYA, "crafts", "{}")) {
            BgTime seconds = number_at("crafts.%d.next.seconds", which);
            command(ILYA, "dev_set_resources", "{'metal':50000,'gold':50000}");
            craft(bg_crafts.names[which]);
            game_advance(seconds);
        }
        assert_in_range(number_at("crafts.%d.level", which), 3, 5);
    }
    assert_that(bg_now(game.realm) > (BgTime)BG_DEFAULT_SEASON_DAYS * BG_DAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_craft_takes_goods_time_and_smiths_and_then_counts),
        IN_GAME(each_refusal_names_its_cause),
        IN_GAME(a_craft_runs_while_the_smithy_is_upgraded),
        IN_GAME(the_smithy_is_upgraded_while_a_craft_runs),
        IN_GAME(an_order_is_refunded_once_at_what_was_paid_and_never_after_it_ends),
        IN_GAME(smiths_leave_the_fields_last_and_nothing_takes_them_from_the_forge),
        IN_GAME(a_save_that_lacks_a_section_has_the_smiths_of_its_orders),
        IN_GAME(starting_over_forgets_crafts_and_their_orders),
        IN_GAME(a_season_is_too_short_to_learn_them_all_with_every_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
