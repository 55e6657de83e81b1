// Names, tokens, receipts and limits, without HTTP.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/settlement.h"
#include "game/json_reader.h"
#include "server/host/accounts.h"
#include "server/host/acts.h"
#include "server/host/directory.h"
#include "server/host/hosted.h"
#include "server/host/names.h"
#include "server/host/receipts.h"
#include "server/limits.h"
#include "server/names.h"
#include "support/testing.h"

#define ZERO_WIDTH_SPACE "\u200B"
#define ACCENT "\u0301"

static BgBalance *balance;
static BgRealm *realm;
static BgDirectory *directory;
static BgBuffer reply;

static int set_up(void **state) {
    (void)state;
    BgRefusal why;
    BgSettings settings = bg_default_settings();
    balance = bg_default_balance(&why);
    realm = bg_hosted_create(&settings, balance, &why);
    directory = bg_directory_create();
    bg_begin(realm);
    return !bg_end(realm, bg_save(realm)->restore(realm, NULL, NULL));
}

static int tear_down(void **state) {
    (void)state;
    bg_directory_destroy(directory);
    bg_realm_destroy(realm);
    bg_buffer_free(&reply);
    free(balance);
    return 0;
}

#define HOSTED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static BgPlayerId found(const char *name) {
    BgPlayerId player;
    bg_begin(realm);
    assert_that(bg_end(realm, bg_save(realm)->found_city(realm, name, false, &player)));
    assert_that(bg_directory_update(directory, realm));
    return player;
}

TEST(a_name_is_kept_composed_and_without_spare_spaces) {
    static const char *const kept[][2] = {
        {"Добрыня", "Добрыня"},
        {"  Илья \u00A0 Муромец ", "Илья Муромец"},
        {"Але\u0308ша", "Алёша"},
        {"Ivan \u2764\uFE0F", "Ivan \u2764"},
        {"<b>", "<b>"},
        {"=1+1", "=1+1"},
        {"武士道", "武士道"},
        {"\u0639\u0644\u06CC\u200C\u0631\u0636\u0627",
         "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627"},
        {"🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎", "🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎🐎"},
    };
    for (int i = 0; i < BG_COUNT_OF(kept); i++) {
        char name[BG_NAME_SIZE];
        BgRefusal why;
        check_outcome(HERE, bg_tidy_name(kept[i][0], name, &why), &why, BG_OK);
        assert_string_equal(name, kept[i][1]);
    }
}

TEST(an_unfit_name_is_refused_with_the_cause) {
    static const char *const causes[][2] = {
        {"", "3 to 24"},
        {" Ян  ", "3 to 24"},
        {"Abcdefghijklmnopqrstuvwxy", "3 to 24"},
        {"Bo" ZERO_WIDTH_SPACE "b", "U+200B"},
        {"Bo\u200Db", "U+200D"},
        {"Bob\u200F", "U+200F"},
        {"Bob\nforged", "U+000A"},
        {"\u3164\u3164\u3164", "U+3164"},
        {"\u2800\u2800\u2800", "U+2800"},
        {ACCENT "Bob", "accents"},
        {"Bob" ACCENT ACCENT ACCENT ACCENT ACCENT, "accents"},
    };
    for (int i = 0; i < BG_COUNT_OF(causes); i++) {
        char name[BG_NAME_SIZE];
        BgRefusal why;
        check_outcome(HERE, bg_tidy_name(causes[i][0], name, &why), &why, BG_BAD_NAME);
        assert_contains(why.detail, causes[i][1]);
    }
}

TEST(a_password_is_measured_in_characters) {
    char typed[1024] = "";
    char password[BG_PASSWORD_SIZE];
    BgRefusal why;
    for (int length = 1; length <= 201; length++) {
        memcpy(strchr(typed, '\0'), "🐎", sizeof "🐎");
        assert_equal(bg_tidy_password(typed, password, &why), length >= 8 && length <= 200);
    }
    assert_that(bg_tidy_password(" cafe" ACCENT " noir ", password, &why));
    assert_string_equal(password, " café noir ");
}

TEST(a_look_alike_is_found_whatever_the_letter_case_of_either_name) {
    const char *const pairs[][2] = {
        {"Wolf", "W0lf"}, {"Bob", "ВОВ"}, {"Добрыня", "Д0брыня"}, {"Пётр", "Петр"}};
    for (int i = 0; i < BG_COUNT_OF(pairs); i++) {
        BgPlayerId first = found(pairs[i][0]);
        assert_equal(bg_player_like(directory, pairs[i][1]).n, first.n);
    }
}

TEST(look_alikes_of_any_name_on_the_roster_are_found) {
    BgPlayerId bob = found("BOB");
    BgPlayerId ilya = found("Ilya");
    assert_equal(bg_player_like(directory, "bob").n, bob.n);
    assert_equal(bg_player_like(directory, "\u0412\u041E\u0412").n, bob.n);
    assert_equal(bg_player_like(directory, "b\u043Eb").n, bob.n);
    assert_equal(bg_player_like(directory, "B0B").n, bob.n);
    assert_equal(bg_player_like(directory, "\uFF22\uFF2F\uFF22").n, bob.n);
    assert_equal(bg_player_like(directory, "\u0412" ZERO_WIDTH_SPACE "OB").n, bob.n);
    assert_equal(bg_player_like(directory, "llya").n, ilya.n);
    assert_equal(bg_player_like(directory, "Боб").n, 0);
    assert_equal(bg_player_like(directory, "Bobby").n, 0);

    const BgPlayer *neighbour = bg_player(realm, PLAYER(2));
    assert_that(neighbour->bot);
    assert_equal(bg_player_like(directory, neighbour->name).n, 2);
}

TEST(a_login_finds_a_name_in_any_case_but_not_by_its_looks) {
    BgPlayerId first = found("Добрыня");
    for (int i = 0; i < 200; i++) {
        char name[BG_NAME_SIZE];
        snprintf(name, sizeof name, "Ivan %d", i);
        BgPlayerId player = found(name);
        assert_equal(bg_player_named(directory, name).n, player.n);
    }
    assert_equal(bg_player_named(directory, "ДОБРЫНЯ").n, first.n);
    assert_equal(bg_player_named(directory, "lvan 1").n, 0);
}

TEST(only_the_newest_tokens_count_and_none_is_stored) {
    BgPlayerId player = found("Ilya");
    char token[BG_TOKEN_SIZE];
    BgTokenHash hashes[BG_MAX_TOKENS + 1];
    bg_begin(realm);
    for (int i = 0; i < BG_COUNT_OF(hashes); i++) {
        bg_issue_token(realm, player, 0, token);
        hashes[i] = bg_token_hash(token, strlen(token));
    }
    bg_revoke_token(realm, &hashes[2]);
    assert_that(bg_end(realm, bg_save(realm)->write(realm, &reply)));
    assert_that(!strstr(bg_buffer_text(&reply), token));
    assert_equal(bg_token_owner(realm, &hashes[0]).n, 0);
    assert_equal(bg_token_owner(realm, &hashes[1]).n, player.n);
    assert_equal(bg_token_owner(realm, &hashes[2]).n, 0);
    hashes[1].bytes[31] ^= 1;
    assert_equal(bg_token_owner(realm, &hashes[1]).n, 0);
}

static BgCode once(BgPlayerId player, const char *key, const char *name, const char *text) {
    json_t *arguments = text ? bg_json_parse(text, strlen(text), bg_refusal(realm)) : NULL;
    bool done =
        bg_command_once(realm, &(BgCall){player, name, arguments, .dev = true}, key, &reply);
    json_decref(arguments);
    return done ? BG_OK : bg_refusal(realm)->code;
}

static const char *advance_once(BgPlayerId player, const char *key) {
    assert_equal(once(player, key, "dev_advance", "{\"seconds\":1}"), BG_OK);
    return bg_buffer_text(&reply);
}

TEST(keys_are_each_players_own) {
    BgPlayerId ilya = found("Ilya");
    BgPlayerId bob = found("Bob");
    assert_string_equal(advance_once(ilya, "a"), "{\"now\":1}");
    assert_string_equal(advance_once(bob, "a"), "{\"now\":2}");
    assert_string_equal(advance_once(ilya, "b"), "{\"now\":3}");
    assert_string_equal(advance_once(ilya, "a"), "{\"now\":1}");
    assert_string_equal(advance_once(ilya, "c"), "{\"now\":4}");
    assert_string_equal(advance_once(bob, "a"), "{\"now\":2}");
}

TEST(a_new_game_forgets_the_keys) {
    BgPlayerId ilya = found("Ilya");
    assert_string_equal(advance_once(ilya, "a"), "{\"now\":1}");
    bg_begin(realm);
    assert_that(bg_end(realm, bg_save(realm)->reset_all(realm)));
    assert_string_equal(advance_once(ilya, "a"), "{\"now\":2}");
}

TEST(a_key_is_bound_to_the_meaning_of_its_first_success) {
    BgPlayerId ilya = found("Ilya");
    assert_equal(once(ilya, "a", "build", "{\"type\":\"house\",\"x\":10,\"y\":10}"),
                 BG_CELLS_TAKEN);
    assert_equal(once(ilya, "a", "build", "{\"type\":\"house\",\"x\":2,\"y\":2}"), BG_OK);
    assert_equal(once(ilya, "a", "build", "{ \"y\":2, \"x\":2, \"type\":\"house\" }"), BG_OK);
    assert_equal(once(ilya, "a", "build", "{\"type\":\"house\",\"x\":2,\"y\":4}"), BG_KEY_REUSED);
    assert_equal(once(ilya, "b", "restart", NULL), BG_OK);
    assert_equal(once(ilya, "b", "restart", "{}"), BG_OK);
    assert_equal(once(ilya, "b", "fill_jobs", "{}"), BG_KEY_REUSED);
}

TEST(a_player_who_leaves_takes_their_name_and_receipts) {
    BgPlayerId ilya = found("Ilya");
    BgPlayerId bob = found("Bob");
    advance_once(ilya, "a");
    advance_once(bob, "a");
    advance_once(ilya, "b");
    bg_begin(realm);
    assert_that(bg_end(realm, bg_save(realm)->remove_player(realm, ilya)));
    bg_directory_relist(directory, realm, ilya, "Ilya");
    assert_that(!bg_key_is_used(realm, ilya, "a") && !bg_key_is_used(realm, ilya, "b"));
    assert_string_equal(advance_once(bob, "a"), "{\"now\":2}");
    assert_equal(bg_player_like(directory, "llya").n, 0);
    BgPlayerId heir = found("ILYA");
    assert_equal(bg_player_named(directory, "Ilya").n, heir.n);
}

TEST(text_is_cut_between_characters_as_a_reader_counts_them) {
    static const char *const characters[] = {
        "ж",   "e\u0301", "🇷🇸", "👩\u200D👩\u200D👧", "👍🏽", "\u0915\u093F", "\u1112\u1161\u11AB",
        "\r\n"};
    for (int i = 0; i < BG_COUNT_OF(characters); i++) {
        char text[128];
        size_t size = strlen(characters[i]);
        snprintf(text, sizeof text, "%s%s%s", characters[i], characters[i], characters[i]);
        assert_equal(bg_script(realm)->cut(text, 2, sizeof text), 2 * size);
        assert_equal(bg_script(realm)->cut(text, 3, 3 * size), 3 * size);
        assert_equal(bg_script(realm)->cut(text, 3, 2 * size - 1), size);
    }
    assert_that(bg_script(realm)->is_blank(" \n\u00A0\u200F\u3164\u2800\uFE0F" ACCENT));
    assert_that(!bg_script(realm)->is_blank(" .") && !bg_script(realm)->is_blank("🐎"));
}

static bool act_at(const char *name, int64_t seconds) {
    return bg_act(realm, &(BgAct){.name = name, .wall = seconds * 1000}, &reply);
}

TEST(the_log_and_the_invitations_are_bounded) {
    for (int i = 0; i <= BG_MAX_INVITATIONS; i++) {
        assert_equal(act_at("create_invitation", 0), i < BG_MAX_INVITATIONS);
    }
    BgInvitation first = *(const BgInvitation *)bg_first(realm, &bg_invitations_table, BG_REALM);
    assert_that(bg_invitation(realm, first.code, 7 * BG_DAY - 1));
    assert_that(!bg_invitation(realm, first.code, 7 * BG_DAY));
    assert_that(act_at("create_invitation", 7 * BG_DAY));
    for (int i = 0; i < BG_LOG_KEPT; i++) {
        assert_that(act_at("resume", 0));
    }
    assert_equal(bg_count(realm, &bg_log_table, BG_REALM), BG_LOG_KEPT);
    assert_that(bg_oversee(realm, &(BgAct){.name = "log"}, &reply));
    assert_contains(bg_buffer_text(&reply), "[{\"id\":2201,");
    assert_contains(bg_buffer_text(&reply), "\"more\":true");
}

static int allowed_of(BgLimits *limits, int tries, BgLimitKind kind, int player, int64_t now) {
    int allowed = 0;
    for (int i = 0; i < tries; i++) {
        allowed += bg_limits_take(limits, kind, "192.0.2.1", PLAYER(player), now) == 0;
    }
    return allowed;
}

TEST(a_limit_allows_a_burst_and_then_a_steady_pace) {
    const int64_t second = 1000000;
    BgLimits limits;
    assert_that(bg_limits_start(&limits, 5));
    assert_equal(allowed_of(&limits, 100, BG_REQUESTS, 1, 0), 15);
    assert_equal(allowed_of(&limits, 100, BG_REQUESTS, 2, 0), 15);
    assert_equal(allowed_of(&limits, 100, BG_REQUESTS, 1, second), 5);
    assert_equal(allowed_of(&limits, 100, BG_SIGN_UPS, 0, 0), 40);
    assert_equal(bg_limits_take(&limits, BG_SIGN_UPS, "192.0.2.1", BG_REALM, second), 9);
    assert_equal(allowed_of(&limits, 100, BG_SIGN_UPS, 0, 60 * second), 6);
    bg_limits_stop(&limits);

    assert_that(bg_limits_start(&limits, 0));
    assert_equal(allowed_of(&limits, 100, BG_SIGN_UPS, 0, 0), 100);
    bg_limits_stop(&limits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOSTED(a_name_is_kept_composed_and_without_spare_spaces),
        HOSTED(an_unfit_name_is_refused_with_the_cause),
        HOSTED(a_password_is_measured_in_characters),
        HOSTED(a_look_alike_is_found_whatever_the_letter_case_of_either_name),
        HOSTED(look_alikes_of_any_name_on_the_roster_are_found),
        HOSTED(a_login_finds_a_name_in_any_case_but_not_by_its_looks),
        HOSTED(only_the_newest_tokens_count_and_none_is_stored),
        HOSTED(keys_are_each_players_own),
        HOSTED(a_new_game_forgets_the_keys),
        HOSTED(a_key_is_bound_to_the_meaning_of_its_first_success),
        HOSTED(a_player_who_leaves_takes_their_name_and_receipts),
        HOSTED(text_is_cut_between_characters_as_a_reader_counts_them),
        HOSTED(the_log_and_the_invitations_are_bounded),
        HOSTED(a_limit_allows_a_burst_and_then_a_steady_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
