// Settlers, the captives of camps, and those who are led away.
#include "contracts/population.h"
#include "game/social/company.h"

#define CAMP "'x':132,'y':125" // of level 3
#define HOME_CAMP "'x':126,'y':127"

typedef int32_t Passage(BgRealm *realm, BgPlayerId player, int32_t people);

typedef struct {
    Passage *pass;
    int32_t people;
} Party;

static bool pass_gate(BgRealm *realm, void *context) {
    Party *party = context;
    party->people = party->pass(realm, ILYA, party->people);
    return true;
}

static int32_t pass(Passage *passage, int32_t people) {
    Party party = {passage, people};
    game_transact(pass_gate, &party);
    return party.people;
}

static int32_t settle(BgRealm *realm, BgPlayerId player, int32_t people) {
    bg_population(realm)->send_to_gate(realm, player, BG_SETTLERS, people);
    return people;
}

static int64_t or_zero(const char *path) {
    return json_integer_value(json_at("%s", path));
}

static void assert_people(int64_t total, int64_t at_gate) {
    assert_equal(city_number(ILYA, "population.total"), total);
    assert_equal(or_zero("population.at_gate"), at_gate);
}

// Returns how many the report says were freed, which the forecast must have promised.
static int64_t beat(const char *tile, int infantry) {
    enlist(ILYA, "infantry", infantry);
    view(ILYA, "forecast", "{%s,'infantry':%d}", tile, infantry);
    int64_t promised = or_zero("captives");
    command(ILYA, "march", "{'mission':'attack',%s,'troops':{'infantry':%d}}", tile, infantry);
    game_advance(BG_HOUR);
    view(ILYA, "reports", "{}");
    assert_equal(or_zero("reports.0.captives"), promised);
    return promised;
}

TEST(newcomers_wait_and_eat_nothing_until_there_is_housing) {
    pass(settle, 170);
    assert_people(400, 70);
    assert_equal(fixed_at("population.food_per_hour"), 43 * BG_ONE);
    game_reload();
    command(ILYA, "build", "{'type':'house','x':2,'y':2}");
    assert_people(450, 20);
    command(ILYA, "upgrade", "{'building':%d}", (int)number_at("buildings.4.id"));
    // They come in at the upgrade's second, and births fill the rest from then on.
    game_advance(game.balance.levels[1].upgrade_seconds + 2L * BG_HOUR);
    assert_people(475, 0);
}

TEST(they_take_the_homes_of_the_fallen) {
    pass(settle, 150);
    command(ILYA, "march", "{'mission':'attack',%s,'troops':{'infantry':1}}", CAMP);
    game_advance(BG_HOUR);
    assert_people(400, 49);
}

TEST(those_led_away_keep_their_housing_until_they_are_home_or_lost) {
    const BgPopulation *population = bg_population(game.realm);
    assert_equal(pass(population->lead_away, 1000), 250);
    assert_that(city_number(ILYA, "population.civilians") == 20 &&
                number_at("jobs.farmer.workers") == 20);
    pass(settle, 130);
    assert_people(150, 30);
    assert_equal(pass(population->send_home, 200), 200);
    assert_people(350, 30);
    assert_equal(pass(population->give_up, 200), 50);
    assert_people(380, 0);
    assert_equal(pass(population->send_home, 1), 0);
}

TEST(only_a_win_over_a_camp_of_level_3_frees_captives_up_to_the_days_limit) {
    assert_equal(beat(HOME_CAMP, 40), 0);
    assert_equal(beat(CAMP, 1), 0);
    static const int freed[] = {4, 4, 4, 3, 0};
    for (int i = 0; i < BG_COUNT_OF(freed); i++) {
        assert_equal(beat(CAMP, 60), freed[i]);
    }
    view(ILYA, "glory", "{}");
    assert_equal(number_at("sources.captives"), 7);
    command(ILYA, "restart", "{}");
    view(ILYA, "captives", "{}");
    assert_that(number_at("freed") == 15 && number_at("limit") == 15);
    game_advance(number_at("renews_at") - bg_now(game.realm) - 1);
    assert_equal(beat(CAMP, 60), 4);
}

TEST(a_rally_shares_a_camps_captives_by_head) {
    enlist(DOBRYNYA, "infantry", 60);
    command(ILYA, "march", "{'mission':'attack',%s,'troops':{'infantry':30},'rally':3600}", CAMP);
    command(DOBRYNYA, "march", "{'mission':'attack',%s,'troops':{'infantry':90},'join':%d}", CAMP,
            (int)number_at("march"));
    game_advance(BG_HOUR);
    view(ILYA, "captives", "{}");
    assert_equal(number_at("freed"), 1);
    view(DOBRYNYA, "captives", "{}");
    assert_equal(number_at("freed"), 3);
}

TEST(with_every_bonus_feasts_and_captives_bring_fewer_people_than_births) {
    view(ILYA, "rules", "{}");
    BgFixed captives =
        number_at("constants.captives_per_day") * (BG_ONE + fixed_at("stats.captives.most"));
    BgFixed settlers = number_at("feasts.10.settlers") *
                       (BG_ONE + fixed_at("stats.feast_settlers.most")) * 24 /
                       number_at("constants.feast_every_hours");
    assert_that(captives + settlers < 24 * fixed_at("constants.growth_per_hour"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(newcomers_wait_and_eat_nothing_until_there_is_housing),
        SOCIAL_TEST(they_take_the_homes_of_the_fallen),
        SOCIAL_TEST(those_led_away_keep_their_housing_until_they_are_home_or_lost),
        SOCIAL_TEST(only_a_win_over_a_camp_of_level_3_frees_captives_up_to_the_days_limit),
        SOCIAL_TEST(a_rally_shares_a_camps_captives_by_head),
        SOCIAL_TEST(with_every_bonus_feasts_and_captives_bring_fewer_people_than_births),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
