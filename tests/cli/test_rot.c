// Usage: test_rot [STRIDE]. A played realm's database and save.json, cut short or with a bit
// flipped in every STRIDEth byte.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/program.h"
#include "cli/subcommands.h"
#include "core/fixed.h"
#include "core/random.h"

#define SAVE TEST_DATA_DIR "/realms/1/save.json"
#define DB " --db realm.db"
#define PAGE ((size_t)4096)
#define CELL_COUNT_AT 4 // its low byte

static size_t stride = 127;
static unsigned char sound[1 << 18];
static size_t sound_size;

static void take_as_sound(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    assert_that(file >= 0);
    ssize_t size = read(file, sound, sizeof sound);
    close(file);
    assert_that(size > 0 && size < (ssize_t)sizeof sound);
    sound_size = (size_t)size;
}

static void make_realm(void) {
    write_file("save.json", read_file(SAVE));
    assert_equal(run("import save.json" DB), 0);
    take_as_sound("realm.db");
}

// Writes the first `size` sound bytes, with `bits` flipped in the one at `at`.
static void write_spoilt(const char *path, size_t size, size_t at, int bits) {
    sound[at] ^= bits;
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    assert_that(file >= 0 && write(file, sound, size) == (ssize_t)size);
    close(file);
    sound[at] ^= bits;
}

static void assert_refused_and_untouched(const char *cause) {
    static const char *const calls[] = {"serve --listen 127.0.0.1:0" DB, "check" DB,
                                        "reset --yes" DB};
    uint64_t before = file_hash("realm.db");
    for (int i = 0; i < BG_COUNT_OF(calls); i++) {
        assert_fails(calls[i], 1, cause);
        assert_contains(err, "realm.db");
        assert_equal(file_hash("realm.db"), before);
    }
    assert_string_equal(scratch_names(), "realm.db save.json ");
}

TEST(a_database_cut_short_is_refused_by_name_and_left_untouched) {
    make_realm();
    write_spoilt("realm.db", 50, 0, 0);
    assert_refused_and_untouched("is not a realm");
    const size_t sizes[] = {PAGE, sound_size / 2 + 100, sound_size - PAGE, sound_size - 1};
    for (int i = 0; i < BG_COUNT_OF(sizes); i++) {
        write_spoilt("realm.db", sizes[i], 0, 0);
        assert_refused_and_untouched("");
    }
}

TEST(so_is_one_with_a_flipped_bit_in_a_value_or_a_page_of_zeros) {
    make_realm();
    const unsigned char *letter = memmem(sound, sound_size, "on my way", 9);
    assert_that(letter);
    write_spoilt("realm.db", sound_size, (size_t)(letter - sound), 2);
    assert_refused_and_untouched("\"mail\" is damaged: letters, owner 1, id 1: its checksum");
    memset(sound + (size_t)(letter - sound) / PAGE * PAGE, 0, PAGE);
    write_spoilt("realm.db", sound_size, 0, 0);
    assert_refused_and_untouched("malformed");
    assert_equal(run("restore save.json" DB), 0);
    assert_equal(run("check" DB), 0);
}

TEST(so_is_a_save_that_is_cut_short_or_spoilt) {
    make_realm();
    uint64_t before = file_hash("realm.db");
    take_as_sound("save.json");
    const size_t sizes[] = {0, 1, sound_size / 3, sound_size / 2, sound_size - 2};
    for (int i = 0; i <= BG_COUNT_OF(sizes); i++) {
        bool cut = i < BG_COUNT_OF(sizes);
        write_spoilt("save.json", cut ? sizes[i] : sound_size, sound_size / 2, cut ? 0 : 0x80);
        uint64_t spoilt = file_hash("save.json");
        assert_fails("import save.json" DB, 1, "Bad JSON at line");
        assert_contains(err, "save.json was not imported");
        assert_equal(file_hash("save.json"), spoilt);
    }
    assert_equal(file_hash("realm.db"), before);
    assert_string_equal(scratch_names(), "realm.db save.json ");
}

static bool read_sound(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->read(realm, (char *)sound, sound_size, BG_REFUSE_UNKNOWN);
}

// The save is parsed in parts, so this holds it to a parser that is given the whole.
TEST(a_syntax_error_in_a_save_is_named_by_its_own_line) {
    static const char slips[] = "\"{}[],:x ";
    take_as_sound(SAVE);
    BgBalance *balance = bg_default_balance(&(BgRefusal){0});
    BgSettings settings = bg_default_settings();
    BgRealm *realm = bg_hosted_create(&settings, balance, &(BgRefusal){0});
    BgRandom dice = {1};
    for (int errors = 0; errors < 200;) {
        size_t at = (size_t)bg_random_between(&dice, 0, (int64_t)sound_size - 1);
        unsigned char old = sound[at];
        sound[at] = slips[bg_random_between(&dice, 0, sizeof slips - 2)];
        json_error_t error;
        json_t *whole = json_loadb((char *)sound, sound_size, JSON_REJECT_DUPLICATES, &error);
        if (!whole) {
            char place[64];
            snprintf(place, sizeof place, "Bad JSON at line %d,", error.line);
            assert_that(!bg_transact(realm, read_sound, NULL));
            assert_contains(bg_refusal(realm)->detail, place);
            errors++;
        }
        json_decref(whole);
        sound[at] = old;
    }
    bg_realm_destroy(realm);
    free(balance);
}

static bool mix_row(void *hash, const BgPackedRow *row) {
    uint64_t *sum = hash;
    *sum = bg_mix(bg_mix(bg_mix(*sum + (uint64_t)row->owner.n) + (uint64_t)row->table) +
                  (uint64_t)row->id);
    for (size_t i = 0; i < row->size; i++) {
        *sum = *sum * 257 + ((const unsigned char *)row->bytes)[i];
    }
    return true;
}

// Of every row, the host's too; 0 if the realm is refused.
static uint64_t hash_as_loaded(BgBalance *balance) {
    BgRun own = {.options = {.db = "realm.db", .wishes = BG_NO_WISHES}, .balance = balance};
    uint64_t hash = 0;
    if (bg_open_realm(&own, BG_TO_READ)) {
        assert_that(bg_visit_rows(own.realm, mix_row, &hash));
    }
    own.balance = NULL;
    bg_run_release(&own);
    return hash;
}

TEST(a_flipped_bit_anywhere_is_refused_or_changes_nothing) {
    make_realm();
    BgBalance *balance = bg_default_balance(&(BgRefusal){0});
    uint64_t whole = hash_as_loaded(balance);
    assert_that(whole != 0);
    BgRandom dice = {1};
    int tried = 0;
    int refused = 0;
    for (size_t at = 0; at < sound_size; at++) {
        // No row's checksum tells of a row that is lost, so each bit of these counts is tried.
        int bits = at % PAGE == CELL_COUNT_AT ? 8 : at % stride == 0;
        for (int bit = (int)bg_random_between(&dice, 0, 7); bits-- > 0; bit++) {
            write_spoilt("realm.db", sound_size, at, 1 << bit % 8);
            uint64_t hash = hash_as_loaded(balance);
            if (hash != 0 && hash != whole) {
                fail_at(HERE, "bit %d of byte %zu changed the realm", bit % 8, at);
            }
            tried++;
            refused += hash == 0;
        }
    }
    free(balance);
    print_message("%d flips: %d refused, and the rest changed nothing\n", tried, refused);
    assert_that(refused > tried / 3);
}

int main(int count, char **arguments) {
    if (count > 1) {
        stride = (size_t)bg_max(strtol(arguments[1], NULL, 10), 1);
    }
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_database_cut_short_is_refused_by_name_and_left_untouched),
        IN_SCRATCH(so_is_one_with_a_flipped_bit_in_a_value_or_a_page_of_zeros),
        IN_SCRATCH(so_is_a_save_that_is_cut_short_or_spoilt),
        IN_SCRATCH(a_syntax_error_in_a_save_is_named_by_its_own_line),
        IN_SCRATCH(a_flipped_bit_anywhere_is_refused_or_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
