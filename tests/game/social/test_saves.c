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
    assert_equal(bg_next_due(game.realm), BG_NEVER);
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
    {"circle", "name_keys", 0, NULL},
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
    {"world", "standings", 0, "{\"enemies_beaten\":-1}"},
    {"world", "rivals", 0, "{\"id\":6}"},
    {"world", "vacancies", 0, "{\"x\":-1}"},
};

TEST(a_damaged_row_is_refused_by_its_sections_name) {
    assert_damages_refused(damages, BG_COUNT_OF(damages));
}

// The files hold one realm, with World and Mail at version 1 and no Circle or Chat. Ilya has beaten
// a camp, gathers, and is on his way to a neighbour. Player 3 is human too.
static const char *read_data(const char *path) {
    static char text[16384];
    FILE *file = fopen(path, "rb");
    assert_that(file);
    size_t size = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    assert_that(size < sizeof text - 1);
    text[size] = '\0';
    return text;
}

static void assert_plays_on(void) {
    assert_equal(city_number(ILYA, "army.infantry.marching"), 65);
    assert_equal(number_at("protected_until"), 72 * BG_HOUR);
    assert_string_equal(last_report(ILYA, "battle.winner"), "attacker");
    assert_equal(number_at("reports.0.battle.defender.troops.infantry"), 4);
    command(ILYA, "circle_found", "{'name':'Druzhina'}");
    command(ILYA, "chat_send", "{'channel':'circle','text':'Hail'}");
    command(ILYA, "letter_send", "{'player':3,'text':'Hail'}");
    game_advance(72 * BG_HOUR);
    view(ILYA, "reports", "{}");
    assert_that(length_at("reports") == 3 && number_at("reports.0.home.stored.metal") == 8);
    assert_true(number_at("reports.1.loot.wood") > 0);
    send_army(ILYA, "attack", PLAYER(3), 10);
    game_reload();
    game_reload_rows();
}

// A line is a row's owner, table, id, and bytes in hexadecimal.
static void parse_rows(const char *text, Stored *stored) {
    for (char *at = (char *)text; *at != '\0'; at++) {
        unsigned char bytes[1024];
        BgPackedRow row = {.bytes = bytes};
        row.owner.n = (int32_t)strtol(at, &at, 10);
        row.table = (int)strtol(at, &at, 10);
        row.id = strtoll(at, &at, 10);
        for (at++; *at != '\n'; at += 2) {
            bytes[row.size++] = (unsigned char)strtol((char[]){at[0], at[1], '\0'}, NULL, 16);
        }
        stored_put(stored, &row);
    }
}

TEST(a_realm_from_before_circles_opens_whole_from_json_and_from_rows) {
    game_open(quiet_settings(), NULL);
    assert_equal(game_load(read_data(TEST_DATA_DIR "/before_circles.json")), BG_OK);
    uint64_t hash = game_hash();
    assert_plays_on();

    Stored stored = {0};
    parse_rows(read_data(TEST_DATA_DIR "/before_circles.rows"), &stored);
    game_restore(&stored);
    stored_free(&stored);
    assert_that(game_hash() == hash);
    assert_plays_on();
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
        IN_GAME(without_circle_the_guests_go_home_and_no_new_circle_reads_old_talk),
        IN_GAME(without_chat_or_army_the_rest_plays_on),
        IN_GAME(a_reset_leaves_no_circle_talk_or_march),
        IN_GAME(a_damaged_row_is_refused_by_its_sections_name),
        IN_GAME(a_realm_from_before_circles_opens_whole_from_json_and_from_rows),
        IN_GAME(a_save_whose_every_number_has_a_point_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
