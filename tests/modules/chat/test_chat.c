// Chat alone, beside a fake Circle.
#include <string.h>

#include "contracts/facts.h"
#include "contracts/policy.h"
#include "modules/chat/module.h"
#include "support/bench.h"

#define CHAT(member, ...) bg_chat(bench.realm)->member(bench.realm, __VA_ARGS__)
#define ILYA PLAYER(1)
#define MATE PLAYER(2)
#define RIVAL PLAYER(3) // in another Circle
#define LONER PLAYER(4)
#define WORLD BG_WORLD_CHANNEL
#define CIRCLE BG_CIRCLE_CHANNEL

#define assert_not_said(code, player, channel, text) \
    assert_refused(code, CHAT(send, player, channel, text, 0, &(int64_t){0}))

static void open_at_speed(int32_t speed) {
    BgSettings settings = bg_default_settings();
    settings.speed = speed;
    bench_open_with(&bg_chat_module, settings);
    for (int i = 0; i < 4; i++) {
        bench_city(BG_WITH_KIT);
    }
    TRANSACT(fake_city(ILYA)->circle.n = bg_next_id(bench.realm, BG_CIRCLE_IDS));
    TRANSACT(fake_city(RIVAL)->circle.n = bg_next_id(bench.realm, BG_CIRCLE_IDS));
    fake_city(MATE)->circle = fake_city(ILYA)->circle;
}

static int set_up(void **state) {
    (void)state;
    open_at_speed(1);
    return 0;
}

static int64_t say(BgPlayerId player, BgChannel channel, const char *text) {
    int64_t number = 0;
    assert_done(CHAT(send, player, channel, text, 0, &number));
    return number;
}

// The texts after a number, each with a bar after it.
static const char *heard_after(BgPlayerId player, BgChannel channel, int64_t after) {
    BgList messages;
    assert_done(bench_check());
    forget_calls();
    bg_begin(bench.realm);
    assert_that(CHAT(history, player, channel, after, &messages));
    for (int32_t i = 0; i < messages.count; i++) {
        record_call("%s|", ((const BgMessage *const *)messages.items)[i]->text);
    }
    bg_end(bench.realm, false);
    return recorded_calls();
}

static const char *heard(BgPlayerId player, BgChannel channel) {
    return heard_after(player, channel, 0);
}

TEST(everyone_reads_the_world_and_one_event_tells_the_realm) {
    bench_advance(7);
    int64_t first = say(LONER, WORLD, "Hail");
    const BgEvent *event = last_event(BG_CHAT_MESSAGE);
    assert_that(event->player.n == 0 && event->at == 7 && count_events(BG_CHAT_MESSAGE) == 1);
    assert_that(BG_NEWS(BgChatNews, event)->channel == WORLD &&
                BG_NEWS(BgChatNews, event)->message == first);
    say(ILYA, WORLD, "Well met");
    assert_string_equal(heard(RIVAL, WORLD), "Hail|Well met|");
    assert_string_equal(heard_after(RIVAL, WORLD, first), "Well met|");
}

TEST(only_present_members_read_write_and_hear_of_a_circles_channel) {
    say(ILYA, CIRCLE, "At dawn");
    assert_equal(count_events(BG_CHAT_MESSAGE), 2);
    assert_that(watch.events[0].player.n == ILYA.n && watch.events[1].player.n == MATE.n);
    assert_equal(BG_NEWS(BgChatNews, &watch.events[1])->channel, CIRCLE);
    assert_string_equal(heard(MATE, CIRCLE), "At dawn|");
    assert_string_equal(heard(RIVAL, CIRCLE), "");
    assert_string_equal(heard(MATE, WORLD), "");
    assert_done(CHAT(can_write, MATE, CIRCLE));
    fake_city(MATE)->circle.n = 0;
    assert_refused(BG_NOT_ALLOWED, CHAT(history, MATE, CIRCLE, 0, &(BgList){0}));
    assert_refused(BG_NOT_ALLOWED, CHAT(can_write, MATE, CIRCLE));
    assert_not_said(BG_NOT_ALLOWED, MATE, CIRCLE, "Wait");
    fake_city(LONER)->circle.n = 1;
    assert_string_equal(heard(LONER, CIRCLE), "At dawn|");
}

TEST(an_empty_or_blank_message_is_refused_unless_it_shares_a_report) {
    assert_not_said(BG_EMPTY_MESSAGE, ILYA, WORLD, "");
    assert_not_said(BG_EMPTY_MESSAGE, ILYA, WORLD, " \t\n\u00A0\u200B\u200F");
    assert_refused(BG_EMPTY_MESSAGE, CHAT(announce, " ", &(int64_t){0}));
    assert_equal(count_events(BG_CHAT_MESSAGE), 0);
    assert_done(CHAT(send, ILYA, WORLD, "", 5, &(int64_t){0}));
    assert_string_equal(heard(MATE, WORLD), "|");
}

TEST(a_message_is_cut_to_300_characters_and_never_inside_one) {
    static const char *const characters[] = {"a", "я", "и\u0306", "👨\u200D👩\u200D👧\u200D👦", "🇫🇮"};
    static char text[BG_MESSAGE_SIZE];
    for (int i = 0; i < BG_COUNT_OF(characters); i++) {
        size_t size = strlen(characters[i]);
        for (size_t at = 0; at < 301; at++) {
            memcpy(text + at * size, characters[i], size + 1);
        }
        const char *kept = heard_after(ILYA, WORLD, say(ILYA, WORLD, text) - 1);
        assert_equal(strlen(kept), 300 * size + 1);
        assert_memory_equal(kept, text, 300 * size);
    }
}

TEST(each_channel_keeps_its_last_200) {
    static const BgPolicy unlimited = {.no_rate_limits = true};
    bg_register(bench.realm, BG_POLICY, &unlimited);
    say(ILYA, CIRCLE, "Kept");
    say(ILYA, WORLD, "a");
    say(ILYA, WORLD, "b");
    for (int i = 0; i < 199; i++) {
        say(ILYA, WORLD, "c");
    }
    assert_memory_equal(heard(MATE, WORLD), "b|c|", 4);
    assert_equal(count_calls("|"), 200);
    assert_string_equal(heard(MATE, CIRCLE), "Kept|");
}

TEST(a_player_sends_five_in_ten_real_seconds_letters_included) {
    for (int32_t speed = 1; speed <= 12; speed += 11) {
        open_at_speed(speed);
        say(ILYA, WORLD, "1");
        bench_advance(1);
        say(ILYA, CIRCLE, "2");
        say(ILYA, WORLD, "3");
        say(ILYA, WORLD, "4");
        assert_done(CHAT(address, ILYA, MATE));
        bench_advance(10 * speed - 2);
        assert_not_said(BG_TOO_OFTEN, ILYA, WORLD, "6");
        assert_equal(bg_facts(bg_refusal(bench.realm))->available_at, 10 * speed);
        assert_refused(BG_TOO_OFTEN, CHAT(address, ILYA, MATE));
        say(MATE, WORLD, "1");
        bench_advance(1);
        say(ILYA, WORLD, "6");
        assert_not_said(BG_TOO_OFTEN, ILYA, WORLD, "7");
    }
}

TEST(a_block_hides_messages_one_way_and_stops_letters_both_ways) {
    say(MATE, WORLD, "Boo");
    say(MATE, CIRCLE, "Boo");
    say(ILYA, WORLD, "Hush");
    assert_done(CHAT(set_blocked, ILYA, MATE, true));
    assert_equal(last_event(BG_CHAT_CHANGED)->player.n, ILYA.n);
    assert_string_equal(heard(ILYA, WORLD), "Hush|");
    assert_string_equal(heard(ILYA, CIRCLE), "");
    assert_string_equal(heard(MATE, WORLD), "Boo|Hush|");
    assert_refused(BG_BLOCKED, CHAT(address, MATE, ILYA));
    assert_refused(BG_BLOCKED, CHAT(address, ILYA, MATE));
    assert_done(((const BgPlayerId *)CHAT(blocked, ILYA).items)->n == MATE.n);
    assert_done(CHAT(set_blocked, ILYA, MATE, false));
    assert_done(CHAT(blocked, ILYA).count == 0);
    assert_string_equal(heard(ILYA, WORLD), "Boo|Hush|");
}

TEST(blocks_are_of_other_players_and_bounded) {
    bench.balance.constants.blocks_kept = 1;
    assert_refused(BG_OUT_OF_RANGE, CHAT(set_blocked, ILYA, ILYA, true));
    assert_refused(BG_UNKNOWN_PLAYER, CHAT(set_blocked, ILYA, PLAYER(9), true));
    assert_done(CHAT(can_block_more, ILYA));
    assert_done(CHAT(set_blocked, ILYA, MATE, true));
    assert_done(CHAT(set_blocked, ILYA, MATE, true));
    assert_done(!CHAT(can_block_more, ILYA));
    assert_refused(BG_TOO_MANY, CHAT(set_blocked, ILYA, RIVAL, true));
}

TEST(a_bookmark_moves_only_forward_and_not_past_the_last_message) {
    say(ILYA, WORLD, "1");
    say(ILYA, WORLD, "2");
    TRANSACT(CHAT(mark_read, MATE, WORLD, 99));
    TRANSACT(CHAT(mark_read, MATE, WORLD, 1));
    assert_equal(CHAT(last_read, MATE, WORLD), 2);
    assert_equal(CHAT(last_read, MATE, CIRCLE) + CHAT(last_read, RIVAL, WORLD), 0);
}

TEST(a_muted_player_reads_but_does_not_write_until_the_time_or_a_pardon) {
    assert_refused(BG_UNKNOWN_PLAYER, CHAT(mute, PLAYER(9), 60));
    assert_done(CHAT(mute, ILYA, 60));
    assert_equal(last_event(BG_CHAT_CHANGED)->player.n, ILYA.n);
    say(MATE, WORLD, "Quiet");
    bench_advance(59);
    assert_string_equal(heard(ILYA, WORLD), "Quiet|");
    assert_not_said(BG_MUTED, ILYA, CIRCLE, "Hey");
    assert_equal(bg_facts(bg_refusal(bench.realm))->available_at, 60);
    assert_refused(BG_MUTED, CHAT(can_write, ILYA, WORLD));
    assert_refused(BG_MUTED, CHAT(address, ILYA, MATE));
    bench_advance(1);
    assert_equal(CHAT(muted_until, ILYA), 0);
    assert_done(CHAT(mute, ILYA, INT64_MAX));
    assert_equal(CHAT(muted_until, ILYA), BG_NEVER);
    assert_done(CHAT(mute, ILYA, 0));
    say(ILYA, WORLD, "Thanks");
}

TEST(a_message_is_removed_and_an_announcement_made) {
    int64_t rude = say(RIVAL, CIRCLE, "Rude");
    assert_done(CHAT(remove, rude));
    assert_that(count_events(BG_CHAT_CHANGED) == 1 &&
                last_event(BG_CHAT_CHANGED)->player.n == RIVAL.n);
    assert_refused(BG_UNKNOWN_MESSAGE, CHAT(remove, rude));
    assert_string_equal(heard(RIVAL, CIRCLE), "");
    int64_t number = 0;
    char speech[329] = "";
    memset(speech, 'a', sizeof speech - 1);
    assert_refused(BG_TOO_LONG, CHAT(announce, speech, &number));
    assert_done(CHAT(announce, "Peace", &number));
    assert_that(number == rude + 1 &&
                BG_NEWS(BgChatNews, last_event(BG_CHAT_MESSAGE))->message == number);
    assert_string_equal(heard(LONER, WORLD), "Peace|");
}

TEST(messages_go_with_their_circle_and_with_their_sender) {
    say(ILYA, CIRCLE, "a");
    say(MATE, CIRCLE, "b");
    say(ILYA, WORLD, "c");
    say(RIVAL, CIRCLE, "d");
    assert_done(bg_chat_module.section->removing(bench.realm, ILYA));
    assert_equal(count_events(BG_CHAT_CHANGED), 3);
    assert_string_equal(heard(MATE, CIRCLE), "b|");
    assert_string_equal(heard(MATE, WORLD), "");
    TRANSACT(bg_publish(bench.realm,
                        &(BgEvent){BG_CIRCLE_DISSOLVED, 0, MATE, .details = &(BgCircleNews){{1}}}));
    assert_string_equal(heard(MATE, CIRCLE), "");
    assert_string_equal(heard(RIVAL, CIRCLE), "d|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(everyone_reads_the_world_and_one_event_tells_the_realm),
        ON_BENCH(only_present_members_read_write_and_hear_of_a_circles_channel),
        ON_BENCH(an_empty_or_blank_message_is_refused_unless_it_shares_a_report),
        ON_BENCH(a_message_is_cut_to_300_characters_and_never_inside_one),
        ON_BENCH(each_channel_keeps_its_last_200),
        ON_BENCH(a_player_sends_five_in_ten_real_seconds_letters_included),
        ON_BENCH(a_block_hides_messages_one_way_and_stops_letters_both_ways),
        ON_BENCH(blocks_are_of_other_players_and_bounded),
        ON_BENCH(a_bookmark_moves_only_forward_and_not_past_the_last_message),
        ON_BENCH(a_muted_player_reads_but_does_not_write_until_the_time_or_a_pardon),
        ON_BENCH(a_message_is_removed_and_an_announcement_made),
        ON_BENCH(messages_go_with_their_circle_and_with_their_sender),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
