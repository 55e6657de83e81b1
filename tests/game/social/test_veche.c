// Charters and feasts.
#include <string.h>

#include "contracts/facts.h"
#include "contracts/settlement.h"
#include "contracts/veche.h"
#include "game/social/company.h"
#include "support/balances.h"

static void choose(BgPlayerId player, const char *charter) {
    command(player, "charter_choose", "{'charter':'%s'}", charter);
}

static void assert_refused(BgCode code, const char *charter, const char *cause) {
    command_refused(code, ILYA, "charter_choose", "{'charter':'%s'}", charter);
    assert_contains(bg_refusal(game.realm)->detail, cause);
}

static void fill_stores(BgPlayerId player) {
    command(player, "dev_set_resources", "{'food':1000,'gold':1000}");
}

TEST(four_assemblies_offer_three_charters_each_in_turn) {
    BgPlayerId sadko = game_found("Sadko");
    view(sadko, "charters", "{}");
    assert_string_equal(bg_buffer_text(&game.text),
                        "{\"offered\":[],\"chosen\":[],\"town_hall_level\":3}");
    grant(sadko, BG_TOWN_HALL, 10);
    for (int taken = 0; taken < 4; taken++) {
        view(sadko, "charters", "{}");
        assert_that(length_at("offered") == 3 && length_at("chosen") == taken);
        assert_equal(number_at("town_hall_level"), 3 + 2 * taken);
        choose(sadko, text_at("offered.1"));
        game_reload_rows();
    }
    view(sadko, "charters", "{}");
    assert_that(length_at("offered") == 0 && length_at("chosen") == 4 &&
                !json_at("town_hall_level"));
}

TEST(a_charter_that_is_not_on_offer_is_refused_with_the_cause) {
    assert_refused(BG_TOWN_HALL_TOO_LOW, "free_fair", "level 5");
    assert_equal(bg_facts_of(bg_refusal(game.realm)).town_hall_level, 5);
    grant(ILYA, BG_TOWN_HALL, 5);
    assert_refused(BG_CHARTER_NOT_OFFERED, "free_fair", "Town Hall 3 must decide first");
    choose(ILYA, "druzhina");
    assert_refused(BG_CHARTER_TAKEN, "druzhina", "already");
    assert_refused(BG_CHARTER_TAKEN, "ploughland", "has taken another");
    lay_over(&game.balance, "charters", "charter,town_hall_level\nfree_fair,none\n");
    assert_refused(BG_CHARTER_NOT_OFFERED, "free_fair", "No veche");
    assert_equal(count_events(BG_CHARTER_CHOSEN), 1);
}

TEST(each_charter_has_a_gain_and_a_price) {
    for (int charter = 0; charter < BG_CHARTERS; charter++) {
        int sides = 0;
        view(ILYA, "rules", "{}");
        for (int i = 0; i < length_at("effects"); i++) {
            const char *stat = text_at("effects.%d.stat", i);
            bool burden =
                strstr(stat, "_price") || strstr(stat, "_time") || strcmp(stat, "meals") == 0;
            if (strcmp(text_at("effects.%d.source", i), bg_charters.names[charter]) == 0) {
                sides |= 1 << ((fixed_at("effects.%d.value", i) > 0) == burden);
            }
        }
        assert_equal(sides, 3);
    }
}

// The figures of the original design: 33 food an hour, 2.5 births and 50 homes for a level.
TEST(a_town_that_has_chosen_nothing_keeps_its_numbers_and_the_others_differ) {
    choose(ILYA, "ploughland");
    choose(DOBRYNYA, "druzhina");
    grant(ALYOSHA, BG_SMITHY, 3);
    view(ALYOSHA, "city", "{}");
    assert_equal(fixed_at("population.food_per_hour"), 33 * BG_ONE);
    assert_equal(fixed_at("population.growth_per_hour"), 2500000);
    assert_equal(number_at("population.housing_cap"), 400);
    assert_equal(number_at("population.recruitable"), 130);
    view(ILYA, "city", "{}");
    assert_equal(fixed_at("population.growth_per_hour"), 2875000);
    assert_equal(fixed_at("jobs.farmer.per_worker"), 1150000);
    view(DOBRYNYA, "city", "{}");
    assert_equal(fixed_at("population.food_per_hour"), 37950000);
}

TEST(a_feast_turns_goods_into_settlers_and_glory_once_in_three_days) {
    command_refused(BG_TOWN_HALL_TOO_LOW, game_found("Sadko"), "feast", "{}");
    command(ILYA, "dev_set_resources", "{'gold':149}");
    command_refused(BG_NOT_ENOUGH, ILYA, "feast", "{}");
    fill_stores(ILYA);
    int64_t glory = city_number(ILYA, "glory");
    view(ILYA, "next_feast", "{}");
    assert_that(number_at("price.food") == 400 && number_at("settlers") == 12 &&
                !json_at("refusal"));
    command(ILYA, "feast", "{}");
    assert_that(number_at("settlers") == 12 && number_at("glory") == 6);
    assert_equal(city_number(ILYA, "population.total"), 312);
    assert_that(number_at("resources.food.amount") == 600 &&
                number_at("resources.gold.amount") == 850);
    assert_equal(number_at("glory"), glory + 6);
    assert_equal(fixed_at("jobs.farmer.per_worker"), 1100000);
    game_reload();
    game_advance(12L * BG_HOUR - 1);
    assert_equal(city_number(ILYA, "feast_until"), 12L * BG_HOUR);
    game_advance(1);
    view(ILYA, "city", "{}");
    assert_that(!json_at("feast_until") && fixed_at("jobs.farmer.per_worker") == BG_ONE);
    game_advance(60L * BG_HOUR - 1);
    fill_stores(ILYA);
    command_refused(BG_FEAST_TOO_SOON, ILYA, "feast", "{}");
    assert_equal(bg_facts_of(bg_refusal(game.realm)).available_at, 3L * BG_DAY);
    game_advance(1);
    command(ILYA, "feast", "{}");
}

TEST(starting_over_ends_charters_and_a_feast_and_brings_the_next_no_sooner) {
    choose(SOLOVEY, "druzhina");
    command(SOLOVEY, "feast", "{}");
    command(SOLOVEY, "restart", "{}");
    grant(SOLOVEY, BG_TOWN_HALL, 3);
    view(SOLOVEY, "city", "{}");
    assert_that(!json_at("charters") && !json_at("feast_until") &&
                length_at("charters_offered") == 3);
    command_refused(BG_FEAST_TOO_SOON, SOLOVEY, "feast", "{}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(four_assemblies_offer_three_charters_each_in_turn),
        SOCIAL_TEST(a_charter_that_is_not_on_offer_is_refused_with_the_cause),
        SOCIAL_TEST(each_charter_has_a_gain_and_a_price),
        SOCIAL_TEST(a_town_that_has_chosen_nothing_keeps_its_numbers_and_the_others_differ),
        SOCIAL_TEST(a_feast_turns_goods_into_settlers_and_glory_once_in_three_days),
        SOCIAL_TEST(starting_over_ends_charters_and_a_feast_and_brings_the_next_no_sooner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
