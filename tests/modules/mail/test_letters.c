// Letters, beside a fake Chat.
#include <string.h>

#include "contracts/alerts.h"
#include "contracts/facts.h"
#include "contracts/mail.h"
#include "modules/mail/module.h"
#include "support/bench.h"

#define MAIL(member, ...) bg_mail(bench.realm)->member(bench.realm, __VA_ARGS__)
#define ILYA PLAYER(1)
#define FRIEND PLAYER(2)
#define PEST PLAYER(3)
#define NEIGHBOUR PLAYER(4)

#define assert_not_posted(code, to, text) \
    assert_refused(code, MAIL(send_letter, ILYA, to, text, &(int64_t){0}))

static int set_up(void **state) {
    (void)state;
    bench_open(&bg_mail_module);
    for (int i = 0; i < 3; i++) {
        bench_city(BG_WITH_KIT);
    }
    assert_done(bg_add_player(bench.realm, "Ratibor", true, &(BgPlayerId){0}));
    return 0;
}

static int64_t post(BgPlayerId from, BgPlayerId to, const char *text) {
    int64_t letter = 0;
    assert_done(MAIL(send_letter, from, to, text, &letter));
    return letter;
}

// As in ">2 Hail|<2 Well met|", for one sent to player 2 and one from them.
static const char *box(BgPlayerId player, int64_t before, int32_t most) {
    assert_done(bench_check());
    forget_calls();
    bg_begin(bench.realm);
    BgList letters = MAIL(letters, player, before, most);
    for (int32_t i = 0; i < letters.count; i++) {
        const BgLetter *letter = ((const BgFiledLetter *)letters.items)[i].letter;
        record_call("%c%d %s|", letter->sent ? '>' : '<', letter->with.n, letter->text);
    }
    bg_end(bench.realm, false);
    return recorded_calls();
}

TEST(both_keep_a_copy_and_are_told_and_nobody_else) {
    int64_t letter = post(ILYA, FRIEND, "Hail");
    assert_called("address(1, 2)");
    assert_equal(count_events(BG_LETTER_FILED), 2);
    assert_that(watch.events[0].player.n == FRIEND.n &&
                BG_NEWS(BgPostedNews, &watch.events[0])->letter == letter);
    assert_that(watch.events[1].kind == BG_ALERT && watch.events[1].player.n == FRIEND.n);
    assert_equal(watch.events[2].player.n, ILYA.n);
    assert_equal(count_events(BG_ALERT), 1);
    int64_t answer = post(FRIEND, ILYA, "Well met");
    assert_string_equal(box(ILYA, BG_MAX_ID, 9), "<2 Well met|>2 Hail|");
    assert_string_equal(box(FRIEND, BG_MAX_ID, 1), ">1 Well met|");
    assert_string_equal(box(FRIEND, answer, 9), "<1 Hail|");
    assert_string_equal(box(PEST, BG_MAX_ID, 9), "");
}

TEST(a_reader_marks_one_letter_or_all) {
    int64_t first = post(ILYA, FRIEND, "a");
    post(ILYA, FRIEND, "b");
    post(ILYA, FRIEND, "c");
    assert_that(MAIL(unread_letters, FRIEND) == 3 && MAIL(unread_letters, ILYA) == 0);
    assert_refused(BG_UNKNOWN_LETTER, MAIL(mark_letter_read, PEST, first));
    assert_done(MAIL(mark_letter_read, FRIEND, first));
    assert_equal(MAIL(unread_letters, FRIEND), 2);
    assert_done(MAIL(mark_letter_read, FRIEND, 0));
    assert_equal(MAIL(unread_letters, FRIEND), 0);
    assert_string_equal(box(FRIEND, BG_MAX_ID, 9), "<1 c|<1 b|<1 a|");
}

TEST(a_letter_needs_words_a_human_reader_and_chats_leave) {
    assert_not_posted(BG_EMPTY_MESSAGE, FRIEND, " \n");
    assert_not_posted(BG_NO_TARGET, ILYA, "Hail");
    assert_not_posted(BG_NO_TARGET, NEIGHBOUR, "Hail");
    assert_not_posted(BG_UNKNOWN_PLAYER, PLAYER(9), "Hail");
    fake_city(ILYA)->muted = true;
    assert_not_posted(BG_MUTED, FRIEND, "Hail");
}

TEST(a_long_letter_is_refused_and_not_cut) {
    static char text[2 * 2001 + 1];
    for (size_t at = 0; at + 1 < sizeof text; at += 2) {
        memcpy(text + at, "я", 3);
    }
    assert_not_posted(BG_TOO_LONG, FRIEND, text);
    assert_equal(bg_facts(bg_refusal(bench.realm))->limit, 2000);
    post(ILYA, FRIEND, text + 2);
    assert_contains(box(FRIEND, BG_MAX_ID, 1), text + 2);
}

TEST(a_flood_pushes_out_its_own_letters) {
    bench.balance.constants.letters_kept = 4;
    post(FRIEND, ILYA, "Dear");
    for (char text[] = "1"; text[0] <= '9'; text[0]++) {
        post(PEST, ILYA, text);
    }
    assert_string_equal(box(ILYA, BG_MAX_ID, 9), "<3 9|<3 8|<3 7|<2 Dear|");
    post(bench_city(BG_WITH_KIT), ILYA, "New");
    assert_string_equal(box(ILYA, BG_MAX_ID, 9), "<5 New|<3 9|<3 8|<3 7|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(both_keep_a_copy_and_are_told_and_nobody_else),
        ON_BENCH(a_reader_marks_one_letter_or_all),
        ON_BENCH(a_letter_needs_words_a_human_reader_and_chats_leave),
        ON_BENCH(a_long_letter_is_refused_and_not_cut),
        ON_BENCH(a_flood_pushes_out_its_own_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
