// A played realm's save.json, which is long enough to be parsed in parts, read under faults.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "game/json_reader.h"
#include "game/war/faults/calls.h"
#include "game/war/faults/simulation.h"

static char *save;
static uint64_t hash;

static int set_up(void **state) {
    (void)state;
    hash = simulate(3, 400, false);
    save = strdup(game_save());
    const char *buildings = strstr(save, "\"buildings\":[");
    return strchr(buildings, ']') - buildings > 8192 ? 0 : -1;
}

static int tear_down(void **state) {
    free(save);
    return simulation_tear_down(state);
}

static char *respelt(size_t flags) {
    json_t *json = json_loads(save, 0, NULL);
    char *text = json_dumps(json, flags);
    json_decref(json);
    assert_that(text);
    return text;
}

TEST(it_reads_the_same_on_one_line_indented_or_with_escaped_keys) {
    static const size_t styles[] = {JSON_COMPACT,
                                    JSON_INDENT(2) | JSON_SORT_KEYS | JSON_ENSURE_ASCII};
    for (int i = 0; i < BG_COUNT_OF(styles); i++) {
        char *text = respelt(styles[i]);
        assert_equal(game_load(text), BG_OK);
        free(text);
        assert_that(game_hash() == hash);
    }
    const char *key = strstr(save, "\"buildings\":[");
    char *text = NULL;
    assert_that(asprintf(&text, "%.*s\"\\u0062%s", (int)(key - save), save, key + 2) > 0);
    assert_equal(game_load(text), BG_OK);
    free(text);
    assert_that(game_hash() == hash);
}

// Returns whether the text was bad JSON and named as a parser of the whole would name it.
static bool is_refused_in_place(const char *text) {
    BgRefusal whole;
    json_t *json = bg_json_parse(text, strlen(text), &whole);
    json_decref(json);
    if (json) {
        return false;
    }
    assert_that(game_load(text) != BG_OK);
    return strstr(bg_refusal(game.realm)->detail, whole.detail) != NULL;
}

TEST(bad_json_is_refused_wherever_it_is_and_a_slip_has_its_line_and_column) {
    BgRandom dice = {1};
    char *texts[] = {strdup(save), respelt(JSON_COMPACT)};
    for (int i = 0; i < BG_COUNT_OF(texts); i++) {
        char *text = texts[i];
        // Between two rows, where the cuts are made.
        char *rows = strstr(text, "\"buildings\":[");
        for (char *at = strstr(rows, "},"), *end = strchr(rows, ']'); at < end;
             at = strstr(at + 1, "},")) {
            if (at - rows < 200 || (at - rows > 7900 && at - rows < 8500)) {
                at[1] = ';';
                assert_that(is_refused_in_place(text));
                at[1] = ',';
            }
        }
        for (int tries = 0; tries < 30; tries++) {
            char *at = text + bg_random_between(&dice, 0, (int64_t)strlen(text) - 1);
            char was = *at;
            *at = "{}[]\",\\"[bg_random_between(&dice, 0, 7)];
            is_refused_in_place(text);
            *at = was;
        }
        free(text);
    }
    assert_that(game_hash() == hash);
}

static bool read_short_of_memory(BgRealm *realm, void *allocation) {
    starve(*(int32_t *)allocation);
    return bg_save(realm)->read(realm, save, strlen(save), BG_REFUSE_UNKNOWN);
}

static int count_shortages(void) {
    int refused = 0;
    for (int32_t allocation = 1;; allocation += 41) {
        game_reload_rows(); // so that it has no spare memory
        bool done = bg_transact(game.realm, read_short_of_memory, &allocation);
        if (!feed()) {
            return refused;
        }
        check_outcome(HERE, done, bg_refusal(game.realm), done ? BG_OK : BG_INTERNAL);
        assert_that(game_hash() == hash);
        refused += !done;
    }
}

static int parser_allocations;

static void *allocate_for_parser(size_t size) {
    if (--parser_allocations == 0) {
        errno = ENOMEM;
        return NULL;
    }
    return malloc(size);
}

TEST(a_want_of_memory_is_never_blamed_on_the_save) {
    assert_that(count_shortages() > 5);
    json_set_alloc_funcs(allocate_for_parser, free);
    for (int allocation = 1; allocation < 8; allocation++) {
        parser_allocations = allocation;
        assert_equal(game_load(save), BG_INTERNAL);
    }
    json_set_alloc_funcs(malloc, free);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_the_same_on_one_line_indented_or_with_escaped_keys),
        cmocka_unit_test(bad_json_is_refused_wherever_it_is_and_a_slip_has_its_line_and_column),
        cmocka_unit_test(a_want_of_memory_is_never_blamed_on_the_save),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
