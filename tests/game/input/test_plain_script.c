// The Script that needs no Unicode tables.
#include <string.h>

#include "game/plain_script.h"
#include "support/bench.h"

static int set_up(void **state) {
    (void)state;
    bench_open(NULL);
    return 0;
}

static BgFitName fit(const char *name) {
    BgFitName fitted = {0};
    assert_done(bg_plain_script.fit_name(bench.realm, name, &fitted));
    assert_string_equal(fitted.name, name);
    return fitted;
}

TEST(a_character_is_what_a_reader_counts) {
    static const char *const characters[] = {
        "a",
        "я",
        "e\u0301\u0323",
        "👍🏽",
        "❤\uFE0F",
        "1\uFE0F\u20E3",
        "🇫🇮",
        "👩\u200D❤\uFE0F\u200D👨",
        "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
        "a\u200D",
        "\xFF",
    };
    for (int i = 0; i < BG_COUNT_OF(characters); i++) {
        char text[128];
        size_t size = strlen(characters[i]);
        for (size_t at = 0; at < 3; at++) {
            memcpy(text + at * size, characters[i], size + 1);
        }
        assert_equal(bg_plain_script.cut(text, 2, sizeof text), 2 * size);
        assert_equal(bg_plain_script.cut(text, 9, sizeof text), 3 * size);
        assert_equal(bg_plain_script.cut(text, 9, 2 * size - 1), size);
    }
}

TEST(blank_is_what_shows_nothing) {
    assert_true(bg_plain_script.is_blank(""));
    assert_true(bg_plain_script.is_blank(
        " \r\n\u00A0\u00AD\u061C\u200B\u200D\u200F\u2800\u3000\u3164\uFEFF\uFE0F"));
    assert_false(bg_plain_script.is_blank("\u200F ."));
    assert_false(bg_plain_script.is_blank("🙂"));
}

TEST(a_name_has_3_to_24_visible_characters) {
    static const char *const unfit[] = {
        "",          "ab",        "яя",     "1234567890123456789012345",
        " abc",      "abc ",      "a  b",   "a\tb",
        "ab\u200Bc", "abc\u200F", "ab\xFF",
    };
    for (int i = 0; i < BG_COUNT_OF(unfit); i++) {
        assert_refused(BG_BAD_NAME,
                       bg_plain_script.fit_name(bench.realm, unfit[i], &(BgFitName){0}));
    }
    fit("a b");
    fit("<b>\"=1+1'");
    fit("яяяяяяяяяяяяяяяяяяяяяяяя");
}

TEST(names_that_differ_only_in_case_share_their_keys) {
    assert_that(fit("Ёж Bob").keys[0] == fit("ёЖ bOB").keys[0]);
    assert_that(fit("abc").keys[0] != fit("acb").keys[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_character_is_what_a_reader_counts),
        ON_BENCH(blank_is_what_shows_nothing),
        ON_BENCH(a_name_has_3_to_24_visible_characters),
        ON_BENCH(names_that_differ_only_in_case_share_their_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
