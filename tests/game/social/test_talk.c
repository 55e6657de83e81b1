// Circles, chat and letters through commands and views.
#include "contracts/chat.h"
#include "contracts/mail.h"
#include "game/social/company.h"

// Sends `text` itself, which the driver's quoting would change.
static void send_text(BgPlayerId player, const char *name, json_t *arguments) {
    BgCall call = {player, name, arguments};
    bool done = bg_game_command(game.realm, &call, &game.text);
    json_decref(arguments);
    check_outcome(HERE, done, bg_refusal(game.realm), BG_OK);
}

TEST(markup_quotes_emoji_and_direction_marks_come_out_as_the_same_text) {
    static const char *const texts[] = {
        "<b>x</b>&amp;",
        "\"},{'a':\\\"%s%n",
        "=1+1; --",
        "👨\u200D👩\u200D👧 🇫🇮 👍🏽",
        "\u200Fשלום\u200E \u2067abc\u2069",
        " a\r\n\tb\u2028\x01 ",
    };
    for (int i = 0; i < BG_COUNT_OF(texts); i++) {
        BgPlayerId writer = game_found(i < 5 ? texts[i] : "Plain");
        send_text(writer, "chat_send", json_pack("{ssss}", "channel", "world", "text", texts[i]));
        send_text(writer, "letter_send", json_pack("{siss}", "player", ILYA.n, "text", texts[i]));
        if (i < 3) {
            send_text(writer, "circle_found", json_pack("{ss}", "name", texts[i]));
        }
    }
    game_reload();
    game_reload_rows();
    for (int i = 0; i < BG_COUNT_OF(texts); i++) {
        view(ILYA, "chat", "{'channel':'world'}");
        assert_string_equal(text_at("messages.%d.text", i), texts[i]);
        assert_string_equal(text_at("messages.%d.from", i), i < 5 ? texts[i] : "Plain");
        view(ILYA, "letters", "{}");
        assert_string_equal(text_at("letters.%d.text", BG_COUNT_OF(texts) - 1 - i), texts[i]);
    }
    view(ILYA, "circles", "{'offset':1}");
    for (int i = 0; i < 3; i++) {
        assert_string_equal(text_at("circles.%d.name", i), texts[i]);
    }
    command_refused(BG_BAD_NAME, SOLOVEY, "circle_found", "{'name':'Druzhina\\u200f'}");
    assert_int_not_equal(try_command(ILYA, "chat_send", "{'channel':'world','text':'a\\u0000b'}"),
                         BG_OK);
}

TEST(a_circle_is_open_by_default_and_shows_each_viewer_their_place) {
    view(SOLOVEY, "circle", "{'circle':1}");
    assert_that(flag_at("open") && length_at("members") == 3 && !json_at("role"));
    command(ILYA, "circle_set_open", "{'open':false}");
    command(ILYA, "circle_set_role", "{'player':2,'role':'elder'}");
    command(SOLOVEY, "circle_join", "{'circle':1}");
    assert_false(flag_at("joined"));
    view(SOLOVEY, "circle", "{}");
    assert_string_equal(text_at("applied_to.name"), "Druzhina");
    view_refused(BG_NOT_ALLOWED, SOLOVEY, "chat", "{'channel':'circle'}");
    command(DOBRYNYA, "circle_admit", "{'player':4}");
    view(SOLOVEY, "circle", "{}");
    assert_string_equal(text_at("role"), "member");
    command(DOBRYNYA, "circle_expel", "{'player':4}");
    view_refused(BG_NOT_ALLOWED, SOLOVEY, "chat", "{'channel':'circle'}");
    view(SOLOVEY, "player", "{'player':2}");
    assert_string_equal(text_at("circle_name"), "Druzhina");
}

TEST(an_open_circle_tells_only_the_expelled_that_they_must_apply) {
    command(ILYA, "circle_expel", "{'player':2}");
    view(DOBRYNYA, "circles", "{}");
    assert_that(flag_at("circles.0.open") && flag_at("circles.0.expelled"));
    view(DOBRYNYA, "circle", "{'circle':1}");
    assert_true(flag_at("expelled"));
    view(SOLOVEY, "circles", "{}");
    assert_null(json_at("circles.0.expelled"));
    game_advance(game.balance.constants.expelled_hours * BG_HOUR);
    view(DOBRYNYA, "circles", "{}");
    assert_null(json_at("circles.0.expelled"));
    command(DOBRYNYA, "circle_join", "{'circle':1}");
    assert_true(flag_at("joined"));
}

TEST(a_circle_tells_each_viewer_their_powers_and_whether_it_is_full) {
    command(ILYA, "circle_set_role", "{'player':2,'role':'elder'}");
    view(DOBRYNYA, "circle", "{}");
    assert_that(length_at("powers") == 1 && length_at("members.2.powers") == 1);
    assert_string_equal(text_at("powers.0"), "admit");
    assert_string_equal(text_at("members.2.powers.0"), "expel");
    assert_that(!json_at("members.0.powers") && !json_at("members.1.powers") && !json_at("full"));
    game.balance.constants.circle_size = 3;
    command(SOLOVEY, "circle_found", "{'name':'Forest'}");
    view(SOLOVEY, "circle", "{'circle':1}");
    assert_that(!json_at("powers") && !json_at("members.2.powers") && flag_at("full"));
    view(SOLOVEY, "circles", "{}");
    assert_that(flag_at("circles.0.full") && !json_at("circles.1.full"));
}

TEST(a_report_is_shared_by_its_owner_with_a_channels_readers) {
    send_army(ILYA, "scout", SOLOVEY, 3);
    game_advance(BG_HOUR);
    view(ILYA, "reports", "{}");
    int report = (int)number_at("reports.0.id");
    assert_non_null(json_at("reports.0.home"));
    command_refused(BG_UNKNOWN_REPORT, ALYOSHA, "chat_send",
                    "{'channel':'world','text':'','report':%d}", report);
    command(ILYA, "chat_send", "{'channel':'circle','text':'Look'}");
    command(ILYA, "chat_send", "{'channel':'circle','text':'','report':%d}", report);
    view(ALYOSHA, "shared_report", "{'channel':'circle','message':2}");
    assert_that(number_at("intel.troops.infantry") == 30 && !json_at("home"));
    view_refused(BG_UNKNOWN_REPORT, ALYOSHA, "shared_report", "{'channel':'circle','message':1}");
    view_refused(BG_UNKNOWN_MESSAGE, SOLOVEY, "shared_report", "{'channel':'world','message':2}");
    view_refused(BG_NOT_ALLOWED, SOLOVEY, "shared_report", "{'channel':'circle','message':2}");
}

TEST(unread_counts_and_blocks_reach_the_views) {
    command(SOLOVEY, "letter_send", "{'player':1,'text':'Boo'}");
    command(SOLOVEY, "chat_send", "{'channel':'world','text':'Boo'}");
    assert_equal(city_number(ILYA, "unread_letters"), 1);
    command(ILYA, "read_letters", "{}");
    assert_equal(city_number(ILYA, "unread_letters"), 0);
    command(ILYA, "chat_read", "{'channel':'world','message':1}");
    command(ILYA, "block", "{'player':4}");
    view(ILYA, "chat", "{'channel':'world'}");
    assert_that(number_at("read") == 1 && length_at("messages") == 0);
    view(ILYA, "blocked", "{}");
    assert_string_equal(text_at("players.0.name"), "Solovey");
    assert_null(json_at("full"));
    game.balance.constants.blocks_kept = 1;
    view(ILYA, "blocked", "{}");
    assert_true(flag_at("full"));
    command_refused(BG_BLOCKED, SOLOVEY, "letter_send", "{'player':1,'text':'Boo'}");
    command(ILYA, "unblock", "{'player':4}");
    command(SOLOVEY, "letter_send", "{'player':1,'text':'Sorry'}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(markup_quotes_emoji_and_direction_marks_come_out_as_the_same_text),
        SOCIAL_TEST(a_circle_is_open_by_default_and_shows_each_viewer_their_place),
        SOCIAL_TEST(an_open_circle_tells_only_the_expelled_that_they_must_apply),
        SOCIAL_TEST(a_circle_tells_each_viewer_their_powers_and_whether_it_is_full),
        SOCIAL_TEST(a_report_is_shared_by_its_owner_with_a_channels_readers),
        SOCIAL_TEST(unread_counts_and_blocks_reach_the_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
