// Circles, chat, letters and war between people in a save: whole, missing, damaged and older.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/chat.h"
#include "game/social/company.h"
#include "support/damage.h"
#include "support/stored.h"

static bool mute(BgRealm *realm, void *context) {
    (void)context;
    return bg_chat(realm)->mute(realm, SOLOVEY, BG_NEVER);
}

// A row in every table. Dobrynya's guests stand with Ilya, and a transport and an attack are
// coming.
static int set_up(void **state) {
    company_set_up(state);
    remove_player(game_found("Gone"));
    send_army(DOBRYNYA, "reinforce", ILYA, 10);
    send_army(SOLOVEY, "scout", ILYA, 5);
    send_army(SOLOVEY, "attack", ALYOSHA, 1);
    game_advance(BG_HOUR);
    send_army(ALYOSHA, "transport", ILYA, 10);
    command(ILYA, "circle_set_open", "{'open':false}");
    command(SOLOVEY, "circle_join", "{'circle':1}");
    send_army(SOLOVEY, "attack", ILYA, 20);
    command(ILYA, "chat_send", "{'channel':'world','text':'Hail'}");
    command(ILYA, "chat_send", "{'channel':'circle','text':'Help'}");
    command(ILYA, "chat_read", "{'channel':'world','message':1}");
    command(ILYA, "letter_send", "{'player':2,'text':'Thanks'}");
    command(ILYA, "block", "{'player':4}");
    game_transact(mute, NULL);
    return 0;
}

TEST(the_game_goes_on_from_a_save_as_it_would_have) {
    char *save = strdup(game_save());
    game_advance(BG_DAY);
    uint64_t hash = game_hash();
    assert_equal(game_load(save), BG_OK);
    free(save);
    game_reload();
    game_reload_rows();
    game_advance(BG_DAY);
    assert_that(game_hash() == hash);
    command_refused(BG_NAME_TAKEN, game_found("Sadko"), "circle_found", "{'name':'DRUZHINA'}");
    command_refused(BG_MUTED, SOLOVEY, "chat_send", "{'channel':'world','text':'Hey'}");
}

TEST(a_circles_name_stays_taken_when_other_unicode_tables_made_its_keys) {
    char *save = strdup(game_save());
    char *row = strstr(save, "\"name_keys\"");
    for (int i = 0; i < BG_NAME_KEYS; i++) {
        row = strstr(row, "\"key\":") + strlen("\"key\":");
        row[1] ^= 1;
    }
    assert_equal(game_load(save), BG_OK);
    free(save);
    command_refused(BG_NAME_TAKEN, game_found("Sadko"), "circle_found", "{'name':'DRUZHINA'}");
}

TEST(without_circle_the_guests_go_home_and_no_new_circle_reads_old_talk) {
    load_without("circle");
    view(DOBRYNYA, "city", "{}");
    assert_string_equal(text_at("marches.0.reason"), "not_mates");
    command(ALYOSHA, "circle_found", "{'name':'Druzhina'}");
    view(ALYOSHA, "chat", "{'channel':'circle'}");
    assert_equal(length_at("messages"), 0);
}

TEST(without_chat_or_army_the_rest_plays_on) {
    load_without("chat army");
    view(ILYA, "city", "{}");
    assert_equal(length_at("guests") + length_at("incoming"), 0);
    command(SOLOVEY, "chat_send", "{'channel':'world','text':'Hey'}");
    assert_equal(number_at("message"), 3);
}

static bool reset(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->reset_all(realm);
}

TEST(a_reset_leaves_no_circle_talk_or_march) {
    game_transact(reset, NULL);
    const char *save = game_save();
    assert_that(!strstr(save, "Druzhina") && !strstr(save, "Hail") && !strstr(save, "Thanks"));
    assert_equal(game_pending_timers(), 0);
    game_reload();
}

static const Damage damages[] = {
    {"circle", "circles", 0, NULL},
    {"circle", "circles", 0, "{\"id\":2}"},
    {"circle", "circles", 0, "{\"name\":7}"},
    {"circle", "seats", 0, NULL},
    {"circle", "seats", 1, "{\"role\":\"leader\"}"},
    {"circle", "seats", 1, "{\"role\":\"tsar\"}"},
    {"circle", "seats", 1, "{\"player\":1}"},
    {"circle", "seats", 1, "{\"player\":5}"},
    {"circle", "seats", 2, "{\"id\":33554432}"},
    {"circle", "applicants", 0, "{\"player\":2}"},
    {"circle", "applicants", 0, "{\"id\":1}"},
    {"circle", "name_keys", 1, "{\"id\":33554432}"},
    {"chat", "messages", 0, "{\"number\":2}"},
    {"chat", "messages", 0, "{\"number\":3}"},
    {"chat", "messages", 0, "{\"from\":5}"},
    {"chat", "messages", 1, "{\"id\":33554432}"},
    {"chat", "mutes", 0, "{\"until\":-1}"},
    {"chat", "blocks", 0, "{\"id\":6}"},
    {"chat", "pace", 0, "{\"owner\":5}"},
    {"chat", "bookmarks", 0, "{\"read\":-1}"},
    {"mail", "letters", 0, "{\"id\":2}"},
    {"mail", "letters", 0, "{\"with\":1}"},
    {"mail", "letters", 0, "{\"with\":6}"},
    {"world", "marches", 0, "{\"mission\":\"scout\"}"},
    {"world", "marches", 0, "{\"target\":{\"kind\":\"city\",\"player\":3}}"},
    {"world", "marches", 1, "{\"cargo\":{\"wood\":-1}}"},
    {"world", "approaches", 0, NULL},
    {"treaties", "standings", 0, "{\"enemies_beaten\":-1}"},
    {"treaties", "rivals", 0, "{\"id\":6}"},
    {"world", "vacancies", 0, "{\"x\":-1}"},
};

TEST(a_damaged_row_is_refused_by_its_sections_name) {
    assert_damages_refused(damages, BG_COUNT_OF(damages));
}

TEST(a_save_whose_every_number_has_a_point_reads_the_same) {
    uint64_t hash = game_hash();
    json_t *save = json_loads(game_save(), JSON_DECODE_INT_AS_REAL, NULL);
    char *text = json_dumps(save, JSON_INDENT(2) | JSON_SORT_KEYS | JSON_ENSURE_ASCII);
    json_decref(save);
    assert_contains(text, "\"version\": 1.0");
    game_advance(BG_DAY);
    assert_equal(game_load(text), BG_OK);
    free(text);
    assert_that(game_hash() == hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(the_game_goes_on_from_a_save_as_it_would_have),
        IN_GAME(a_circles_name_stays_taken_when_other_unicode_tables_made_its_keys),
        IN_GAME(without_circle_the_guests_go_home_and_no_new_circle_reads_old_talk),
        IN_GAME(without_chat_or_army_the_rest_plays_on),
        IN_GAME(a_reset_leaves_no_circle_talk_or_march),
        IN_GAME(a_damaged_row_is_refused_by_its_sections_name),
        IN_GAME(a_save_whose_every_number_has_a_point_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
