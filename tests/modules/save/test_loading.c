// Loading, from save.json and from a store's rows: sections that are missing, older, newer,
// damaged or unknown.
#include <stdio.h>
#include <string.h>

#include "modules/save/sections.h"
#include "modules/save/toys.h"
#include "support/stored.h"

#define PURSE "\"purse\":{\"version\":2,\n\"purses\":[\n{\"owner\":1,\"coins\":100}]},"

// What releases have written, and must always read.
static const char document[] =
    "{\"format\":\"bogatyri\",\"version\":1,\"sections\":{\n"
    "\"core\":{\"version\":1,\n"
    "\"realm\":[\n"
    "{\"now\":0,\"seed\":1,\"secret\":\"00000000000000000000000000000000\",\"size\":256,"
    "\"speed\":1,\"bots\":12,\"last_ids\":{\"player\":1}}],\n"
    "\"players\":[\n"
    "{\"owner\":1,\"bot\":false,\"name\":\"Ilya\"}]},\n"
    "\"save\":{\"version\":1,\n"
    "\"restarts\":[]},\n" PURSE "\n"
    "\"fame\":{\"version\":1,\n"
    "\"fames\":[]},\n"
    "\"account\":{\"version\":1,\n"
    "\"accounts\":[]}}}\n";

static BgPlayerId ilya;
static char text[16384];
static Stored stored;

static int set_up(void **state) {
    (void)state;
    begin_game();
    ilya = found("Ilya");
    stored_free(&stored);
    forget_events();
    forget_calls();
    return 0;
}

static const char *edited(const char *old, const char *new) {
    const char *at = strstr(document, old);
    assert_contains(document, old);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - document), document, new, at + strlen(old));
    return text;
}

static bool load(const char *json) {
    return save->read(realm, json, strlen(json), BG_CARRY_UNKNOWN);
}

static void assert_load_refused(BgCode code, const char *json, const char *cause) {
    assert_refused(code, load(json));
    assert_contains(bg_refusal(realm)->detail, cause);
    assert_equal(watch.event_count, 0);
}

TEST(the_document_has_a_row_to_a_line_and_reads_back_the_same) {
    assert_string_equal(written(), document);
    set_coins(&purse_table, found("Alyosha"), 4);
    forget_calls();
    assert_done(load(document));
    assert_string_equal(recorded_calls(), "restoring(1 rows) ");
    assert_string_equal(written(), document);
}

TEST(a_document_as_an_editor_saves_it_reads_like_a_clean_one) {
    char *end = stpcpy(text, "\xEF\xBB\xBF");
    for (const char *at = document; at[1] != '\0'; at++) {
        end = *at == '\n' ? stpcpy(end, "\r\n\r\n\t") : stpcpy(end, (char[]){*at, '\0'});
    }
    assert_done(load(text));
    assert_string_equal(written(), document);
}

TEST(a_missing_section_starts_as_new_with_no_second_kit) {
    assert_done(load(edited(PURSE, "")));
    assert_called("open start(1) mend(1) ");
    assert_equal(coins(&purse_table, ilya), 0);
    assert_that(count_events(BG_GAME_LOADED) == 1 && count_events(BG_NEW_GAME_STARTED) == 0);
}

TEST(an_older_section_is_migrated_once) {
    assert_done(load(edited("\"version\":2", "\"version\":1")));
    assert_done(load(written()));
    assert_equal(count_calls("migrate(1)"), 1);
    assert_equal(coins(&purse_table, ilya), 1000);
}

TEST(what_is_newer_is_refused_by_name) {
    assert_load_refused(BG_NEWER_SAVE, edited("\"version\":2", "\"version\":3"),
                        "\"purse\" has version 3");
    assert_load_refused(BG_NEWER_SAVE, edited("\"version\":2", "\"version\":4294967298"), "purse");
    assert_load_refused(BG_NEWER_SAVE, edited("\"version\":1", "\"version\":2"),
                        "format version 2");
}

TEST(a_damaged_section_is_refused_by_name_and_cause) {
    static const char *const edits[][3] = {
        {"\"coins\":100", "\"coins\":-1", "purses, row 1: Field \"coins\" must be"},
        {"\"coins\":100", "\"coins\":\"7\"", "must be a whole number"},
        {"\"coins\":100", "\"cions\":100", "\"cions\" is unknown"},
        {"\"coins\":100", "\"id\":1,\"coins\":100", "its id is out of range"},
        {"\"coins\":100", "\"coins\":13", "owner 1: It is unlucky."},
        {"\"coins\":100", "\"coins\":666", "owner 1: A fault"},
        {"\"coins\":100}", "\"coins\":1},{\"owner\":1,\"coins\":2}", "row 2: it repeats"},
        {"\"coins\":100}", "\"coins\":1},{\"owner\":2,\"coins\":2}", "no such player"},
        {"\"coins\":100}", "\"coins\":1},7", "object is expected"},
        {"{\"owner\":1,\"coins\":100}", "{\"coins\":100}", "its owner is out of range"},
        {"{\"owner\":1,\"coins\":100}", "", "its row is missing"},
        {"\"purses\":[", "\"purses\":7,\"bags\":[", "unknown table, \"bags\""},
        {PURSE, "\"purse\":{\"version\":2},", "purses is not a list"},
        {PURSE, "\"purse\":null,", "no version"},
        {PURSE, "\"purse\":{\"version\":1.5},", "\"version\" must be a whole number"},
    };
    for (int i = 0; i < BG_COUNT_OF(edits); i++) {
        assert_load_refused(BG_DAMAGED_SAVE, edited(edits[i][0], edits[i][1]), edits[i][2]);
        assert_contains(bg_refusal(realm)->detail, "Section \"purse\" is damaged: ");
    }
    assert_load_refused(BG_DAMAGED_SAVE, edited("\"player\":1", ""), "never given out");
}

TEST(a_check_that_runs_out_of_memory_does_not_call_the_save_damaged) {
    assert_load_refused(BG_INTERNAL, edited("\"coins\":100", "\"coins\":777"), "memory ran out");
    assert_null(strstr(bg_refusal(realm)->detail, "damaged"));
}

TEST(what_is_not_a_save_is_refused) {
    assert_load_refused(BG_DAMAGED_SAVE, "[]", "not a save");
    assert_load_refused(BG_DAMAGED_SAVE, edited("bogatyri", "chess"), "not a save");
    assert_load_refused(BG_DAMAGED_SAVE, edited("\"version\":1", "\"version\":\"1\""),
                        "The save's \"version\" must be a whole number from 1, without quotes.");
    assert_load_refused(BG_DAMAGED_SAVE, edited("\"core\"", "\"rind\""), "\"core\" is missing");
    assert_load_refused(BG_DUPLICATE_FIELD, edited(PURSE, PURSE PURSE), "purse");
    for (size_t size = 0; size < sizeof document - 2; size++) {
        assert_refused(BG_MALFORMED, save->read(realm, document, size, BG_CARRY_UNKNOWN));
    }
}

TEST(an_unknown_section_is_carried_through_unchanged_or_refused_on_request) {
    char section[8192];
    char *end = stpcpy(section, "]},\n\"song\":{\"version\":7,\"words\":\"");
    for (int i = 0; i < 1000; i++) {
        end = stpcpy(end, "ля€");
    }
    stpcpy(end, "\"},\n\"tune\":[1]}}\n");
    edited("]}}}\n", section);
    assert_refused(BG_NEWER_SAVE, save->read(realm, text, strlen(text), BG_REFUSE_UNKNOWN));
    assert_contains(bg_refusal(realm)->detail, "\"song\" is unknown");
    uint64_t without = bg_state_hash(realm);
    assert_done(load(text));
    assert_string_equal(written(), text);
    assert_that(bg_state_hash(realm) == without);
    assert_done(load(document));
    assert_string_equal(written(), document);
}

// The manifest lists core, save and then the toys.
static void store_with_manifest_entry(int64_t id, BgManifestEntry entry) {
    TRANSACT(bg_put(realm, &bg_manifest_table, BG_REALM, id, &entry));
    assert_true(bg_visit_rows(realm, stored_put, &stored));
    open_toys();
}

static void assert_restore_refused(BgCode code, const char *cause) {
    bg_begin(realm);
    bool restored = bg_end(realm, save->restore(realm, stored_rows, &stored));
    check_outcome(HERE, restored, bg_refusal(realm), code);
    assert_contains(bg_refusal(realm)->detail, cause);
}

TEST(a_migration_of_stored_rows_is_a_change_and_plain_loading_is_none) {
    store_with_manifest_entry(3, (BgManifestEntry){1, "purse"});
    for (int load = 0; load < 2; load++) {
        open_toys();
        assert_true(bg_track_changes(realm));
        assert_done(save->restore(realm, stored_rows, &stored));
        assert_equal(coins(&purse_table, ilya), 1000);
        // The realm's own row is always among the first changes.
        assert_equal(bg_change_count(realm), load == 0 ? 3 : 1);
        assert_true(bg_take_changes(realm, stored_put, &stored));
    }
}

static bool is_outdated(void) {
    open_toys();
    return save->is_outdated(realm, stored_rows, &stored);
}

TEST(a_store_is_outdated_if_a_section_is_older_or_missing_and_none_is_newer) {
    assert_false(is_outdated());
    for (int32_t version = 1; version <= 3; version++) {
        set_up(state);
        store_with_manifest_entry(3, (BgManifestEntry){version, "purse"});
        assert_equal(is_outdated(), version == 1);
    }
    stored_put(&stored, &(BgPackedRow){BG_REALM, bg_manifest_table.number, 3});
    assert_true(is_outdated());
}

TEST(stored_rows_of_a_newer_or_unknown_section_are_refused) {
    store_with_manifest_entry(3, (BgManifestEntry){3, "purse"});
    assert_restore_refused(BG_NEWER_SAVE, "\"purse\" has version 3");
    set_up(state);
    store_with_manifest_entry(9, (BgManifestEntry){1, "song"});
    assert_restore_refused(BG_NEWER_SAVE, "\"song\" is unknown");
}

TEST(a_store_that_has_lost_or_spoilt_a_row_is_refused) {
    const struct {
        BgPackedRow row;
        const char *cause;
    } harms[] = {
        {{BG_REALM, 1}, "\"core\" is damaged: the realm's own row is missing"},
        {{{1}, 100}, "\"purse\" is damaged: purses, owner 1: its row is missing"},
        {{{1}, 100, 0, "\x02", 1}, "its bytes cannot be read"},
        {{{1}, 100, 0, "\x00", 1}, "its bytes cannot be read"},
        {{{1}, 99, 0, "\x00", 1}, "No section has table 99"},
    };
    for (int i = 0; i < BG_COUNT_OF(harms); i++) {
        set_up(state);
        store_with_manifest_entry(3, (BgManifestEntry){2, "purse"});
        stored_put(&stored, &harms[i].row);
        assert_restore_refused(BG_DAMAGED_SAVE, harms[i].cause);
    }
}

TEST(the_last_player_id_is_never_passed) {
    assert_done(load(edited("\"player\":1", "\"player\":4000000")));
    assert_refused(BG_MAP_FULL, save->found_city(realm, "Alyosha", false, &(BgPlayerId){0}));
}

TEST(an_unknown_section_whose_key_could_not_be_kept_is_refused) {
    char section[128];
    snprintf(section, sizeof section, "]},\"%064d\":{}}}", 0);
    assert_load_refused(BG_DAMAGED_SAVE, edited("]}}}", section), "empty or too long");
    assert_load_refused(BG_DAMAGED_SAVE, edited("]}}}", "]},\"\":{}}}"), "empty or too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(the_document_has_a_row_to_a_line_and_reads_back_the_same),
        ON_BENCH(a_document_as_an_editor_saves_it_reads_like_a_clean_one),
        ON_BENCH(a_missing_section_starts_as_new_with_no_second_kit),
        ON_BENCH(an_older_section_is_migrated_once),
        ON_BENCH(what_is_newer_is_refused_by_name),
        ON_BENCH(a_damaged_section_is_refused_by_name_and_cause),
        ON_BENCH(a_check_that_runs_out_of_memory_does_not_call_the_save_damaged),
        ON_BENCH(what_is_not_a_save_is_refused),
        ON_BENCH(an_unknown_section_is_carried_through_unchanged_or_refused_on_request),
        ON_BENCH(a_migration_of_stored_rows_is_a_change_and_plain_loading_is_none),
        ON_BENCH(a_store_is_outdated_if_a_section_is_older_or_missing_and_none_is_newer),
        ON_BENCH(stored_rows_of_a_newer_or_unknown_section_are_refused),
        ON_BENCH(a_store_that_has_lost_or_spoilt_a_row_is_refused),
        ON_BENCH(the_last_player_id_is_never_passed),
        ON_BENCH(an_unknown_section_whose_key_could_not_be_kept_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
