// Two realms that differ only in a secret must look the same to one who has not earned it.
#include <stdlib.h>
#include <string.h>

#include "game/social/company.h"

// All that the observer has been told.
static BgBuffer transcript;

static void note(const char *text) {
    bg_buffer_add(&transcript, text, strlen(text));
    bg_buffer_add_byte(&transcript, '\n');
}

static void note_outcome(BgCode code) {
    note(code == BG_OK ? bg_buffer_text(&game.text) : bg_refusal(game.realm)->detail);
}

// Hears the events, and asks every view in every way that could be about Ilya.
static void look(BgPlayerId observer) {
    static const char *const questions[] = {
        "{}",
        "{'player':1}",
        "{'circle':1}",
        "{'channel':'world'}",
        "{'channel':'circle'}",
        "{'channel':'circle','message':1}",
        "{'by':'enemies'}",
        "{'of':'circles'}",
        "{'x':128,'y':128,'radius':8}",
        "{'x':128,'y':128,'infantry':20}",
        "{'mission':'scout','x':128,'y':128,'infantry':1}",
        "{'mission':'reinforce','x':128,'y':128,'infantry':99900}",
        "{'mission':'transport','x':128,'y':128,'infantry':20,'wood':400}",
    };
    assert_that(watch.event_count < WATCHED_EVENTS);
    for (const BgEvent *event = watch.events; event < watch.events + watch.event_count; event++) {
        if (event->player.n == observer.n || event->player.n == 0) {
            note(event->kind->name);
            bg_event_json(&transcript, event);
        }
    }
    for (int view = 0; bg_game_view_name(view); view++) {
        for (int i = 0; i < BG_COUNT_OF(questions); i++) {
            note_outcome(try_view(observer, bg_game_view_name(view), "%s", questions[i]));
        }
    }
    forget_events();
}

typedef void Story(bool secret);

static char *tell(Story *story, bool secret) {
    company_set_up(NULL);
    story(secret);
    char *text = strdup(bg_buffer_text(&transcript));
    assert_that(text);
    bg_buffer_free(&transcript);
    return text;
}

// Where the two tellings part, or NULL.
static const char *difference(Story *story) {
    static char excerpt[200];
    char *with = tell(story, true);
    char *without = tell(story, false);
    size_t at = 0;
    while (with[at] != '\0' && with[at] == without[at]) {
        at++;
    }
    bool same = with[at] == without[at];
    strncpy(excerpt, with + (at < 100 ? 0 : at - 100), sizeof excerpt - 1);
    free(with);
    free(without);
    return same ? NULL : excerpt;
}

static void assert_kept(Story *story) {
    const char *leak = difference(story);
    if (leak) {
        fail_at(HERE, "the secret shows in %s", leak);
    }
}

// Other troops, stocks, wall, guests and hunger, but as many people: rankings show those.
static void arm_ilya(bool secret) {
    enlist(ILYA, secret ? "cavalry" : "infantry", 400);
    if (secret) {
        command(ILYA, "dismiss", "{'troop':'infantry','count':30}");
        command(ILYA, "dev_set_resources", "{'wood':7,'food':0,'gold':1000}");
        command(ILYA, "set_workers", "{'job':'farmer','count':0}");
        grant(ILYA, BG_WALL, 3);
    } else {
        command(ILYA, "dismiss", "{'troop':'infantry','count':360}");
    }
    send_army(ALYOSHA, "reinforce", ILYA, secret ? 30 : 1);
    game_advance(WARNING);
}

static void a_stranger_pries(bool secret) {
    arm_ilya(secret);
    look(SOLOVEY);
    send_army(SOLOVEY, "scout", ILYA, 7);
    game_advance(WARNING);
    look(SOLOVEY);
    send_army(SOLOVEY, "attack", ILYA, 1);
    game_advance(2 * WARNING);
    assert_string_equal(last_report(SOLOVEY, "battle.winner"), "defender");
    look(SOLOVEY);
}

static void a_mate_pries(bool secret) {
    arm_ilya(secret);
    send_army(DOBRYNYA, "reinforce", ILYA, 5);
    game_advance(WARNING);
    look(DOBRYNYA);
}

static void enough_scouts_come(bool secret) {
    arm_ilya(secret);
    send_army(SOLOVEY, "scout", ILYA, 30);
    game_advance(WARNING);
    look(SOLOVEY);
}

TEST(a_city_hides_its_troops_and_stocks_from_a_stranger_and_from_a_mate) {
    assert_kept(a_stranger_pries);
    assert_kept(a_mate_pries);
    assert_non_null(difference(enough_scouts_come));
}

// Ilya's town has room to grow, and that of his guest Alyosha is full.
static void a_small_army_probes(bool secret) {
    game.balance.constants.wounded_share = secret ? 0 : BG_ONE;
    game.balance.constants.scout_share = BG_ONE;
    game.balance.constants.housing_per_town_hall_level = 0;
    game.balance.constants.housing_per_house_level = 20;
    grant(ILYA, BG_HOUSE, 1);
    send_army(ALYOSHA, "reinforce", ILYA, 30);
    send_army(SOLOVEY, "attack", ILYA, 30);
    game_advance(WARNING);
    assert_equal(city_number(ILYA, "population.total") < 300, secret);
    assert_equal(city_number(ALYOSHA, "population.total") < 300, secret);
    view(ALYOSHA, "rankings", "{'by':'enemies'}");
    assert_that(number_at("mine.score") == 0 && number_at("rankings.0.score") > 0);
    for (int hour = 0; hour < 12; hour++) {
        note_outcome(try_view(SOLOVEY, "rankings", "{}"));
        note_outcome(try_view(SOLOVEY, "rankings", "{'of':'circles'}"));
        game_advance(BG_HOUR);
        if (hour == 1) {
            command(ALYOSHA, "fill_jobs", "{}");
            game_reload();
        }
    }
    assert_equal(city_number(ILYA, "population.total"), 320);
    view(ILYA, "rankings", "{}");
    assert_equal(number_at("mine.score"), 320);
}

TEST(the_rankings_tell_too_small_an_army_neither_the_dead_nor_the_guests) {
    assert_kept(a_small_army_probes);
}

static void scouts_set_out(bool secret) {
    send_army(SOLOVEY, "scout", secret ? ILYA : ALYOSHA, 5);
    game_advance(1);
    look(ILYA);
}

static void an_army_sets_out(bool secret) {
    send_army(SOLOVEY, "attack", ILYA, secret ? 30 : 1);
    game_advance(WARNING - 1);
    look(ILYA);
}

TEST(a_target_sees_neither_scouts_nor_the_size_of_an_army_on_the_road) {
    assert_kept(scouts_set_out);
    assert_kept(an_army_sets_out);
}

static void mates_confer(bool secret) {
    if (secret) {
        command(ILYA, "chat_send", "{'channel':'circle','text':'At dawn'}");
        command(ILYA, "letter_send", "{'player':2,'text':'At dawn'}");
        command(ILYA, "block", "{'player':4}");
    }
    look(SOLOVEY);
}

static void a_stranger_applies(bool secret) {
    command(ILYA, "circle_set_open", "{'open':false}");
    if (secret) {
        command(SOLOVEY, "circle_join", "{'circle':1}");
        view(ILYA, "circle", "{}");
        assert_string_equal(text_at("applicants.0.name"), "Solovey");
    }
    forget_events(); // members hear that something has changed
    look(DOBRYNYA);
}

TEST(talk_is_for_its_readers_and_applications_for_officers) {
    assert_kept(mates_confer);
    assert_kept(a_stranger_applies);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(a_city_hides_its_troops_and_stocks_from_a_stranger_and_from_a_mate),
        SOCIAL_TEST(the_rankings_tell_too_small_an_army_neither_the_dead_nor_the_guests),
        SOCIAL_TEST(a_target_sees_neither_scouts_nor_the_size_of_an_army_on_the_road),
        SOCIAL_TEST(talk_is_for_its_readers_and_applications_for_officers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
