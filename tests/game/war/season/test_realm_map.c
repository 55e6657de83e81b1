// The view of the whole realm: what it shows, what it keeps secret, and its bounds.
#include <stdlib.h>
#include <string.h>

#include "game/war/season/season.h"

static BgPoint home_of(BgPlayerId player) {
    view(player, "city", "{}");
    return (BgPoint){(int32_t)number_at("x"), (int32_t)number_at("y")};
}

// The place in a list of the last reply of what stands on a tile, or -1. `at` ends in a dot.
static int place_of(const char *list, const char *at, BgPoint tile) {
    for (int i = 0; i < length_at("%s", list); i++) {
        if (number_at("%s.%d.%sx", list, i, at) == tile.x &&
            number_at("%s.%d.%sy", list, i, at) == tile.y) {
            return i;
        }
    }
    return -1;
}

static void it_shows_every_town_with_its_circle_and_the_viewers_land_first(void **state) {
    (void)state;
    command(SOLOVEY, "circle_found", "{'name':'Robbers','open':true}");
    BgPoint loner = home_of(game_found("Loner"));
    BgPoint mate = home_of(DOBRYNYA);
    view(SOLOVEY, "realm_map", "{}");
    assert_equal(number_at("stride"), 1);
    assert_equal(length_at("towns"), 4);
    assert_equal(number_at("towns.%d.circle", place_of("towns", "", mate)), 1);
    assert_true(place_of("towns", "", loner) > 0);
    assert_null(json_at("towns.%d.circle", place_of("towns", "", loner)));
    assert_equal(length_at("lands"), 2);
    assert_string_equal(text_at("lands.0.name"), "Robbers");
    assert_equal(number_at("lands.1.towns"), 2);

    view(PLAYER(4), "realm_map", "{}");
    assert_equal(length_at("lands"), 2);
    assert_string_equal(text_at("lands.0.name"), "Druzhina");
}

static void a_raid_on_a_person_is_shown_to_their_circle_alone(void **state) {
    (void)state;
    BgPoint home = home_of(ILYA);
    BgTime lands_at = await_raid(ILYA);
    view(DOBRYNYA, "realm_map", "{}");
    assert_true(place_of("roads", "to.", home) >= 0);
    view(SOLOVEY, "realm_map", "{}");
    assert_equal(place_of("roads", "to.", home), -1);

    go_to(lands_at);
    view(ILYA, "realm_map", "{}");
    assert_equal(place_of("roads", "to.", home), -1);
}

static void an_outpost_is_shown_with_its_holder(void **state) {
    (void)state;
    go_to(DAY(7) + BG_HOUR);
    view(ILYA, "outposts", "{}");
    int outposts = length_at("outposts");
    BgPoint tile = {(int32_t)number_at("outposts.0.x"), (int32_t)number_at("outposts.0.y")};
    give_infantry(ILYA, 500);
    command(ILYA, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':500}}", tile.x,
            tile.y);
    game_advance(BG_HOUR);
    view(SOLOVEY, "realm_map", "{}");
    assert_equal(length_at("outposts"), outposts);
    assert_equal(number_at("outposts.%d.circle", place_of("outposts", "", tile)), 1);
}

static bool found_many(BgRealm *realm, void *context) {
    for (int n = 0; n < 1100; n++) {
        if (!bg_game_populate(realm, "City", context)) {
            return false;
        }
    }
    return true;
}

static void a_large_realm_is_sampled_but_never_the_viewers_circle(void **state) {
    (void)state;
    BgPlayerId last;
    game_transact(found_many, &last);
    command(last, "circle_join", "{'circle':1}");
    BgPoint far = home_of(last);
    view(ILYA, "realm_map", "{}");
    assert_equal(number_at("stride"), 2);
    assert_in_range(length_at("towns"), 1100 / 5, 1100 / 3);
    assert_equal(place_of("towns", "", far), 2);
    assert_true(number_at("radius") >= labs(far.x - number_at("x")) &&
                number_at("radius") >= labs(far.y - number_at("y")));

    view(ILYA, "realm_map", "{'near':true}");
    assert_equal(number_at("stride"), 1);
    assert_equal(length_at("towns"), 961 + 1);
}

static void terrain_can_be_sampled_up_to_the_maps_edge(void **state) {
    (void)state;
    view(ILYA, "terrain", "{'x':25,'y':240,'radius':4,'step':10}");
    assert_equal(number_at("x"), 5);
    assert_equal(number_at("y"), 200);
    assert_equal(number_at("width"), 7);
    assert_equal(number_at("height"), 6);
    char sampled[7 * 6];
    memcpy(sampled, text_at("tiles"), sizeof sampled);
    for (int i = 0; i < 7 * 6; i++) {
        view(ILYA, "terrain", "{'x':%d,'y':%d,'radius':0}", 5 + i % 7 * 10, 200 + i / 7 * 10);
        assert_equal(text_at("tiles")[0], sampled[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SEASON_TEST(it_shows_every_town_with_its_circle_and_the_viewers_land_first),
        SEASON_TEST(a_raid_on_a_person_is_shown_to_their_circle_alone),
        SEASON_TEST(an_outpost_is_shown_with_its_holder),
        SEASON_TEST(a_large_realm_is_sampled_but_never_the_viewers_circle),
        SEASON_TEST(terrain_can_be_sampled_up_to_the_maps_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
