// Each allocation of a step fails in turn. The step is then refused and changes nothing, and the
// game goes on as if it had never been tried.
#include <stdlib.h>
#include <string.h>

#include "support/driver.h"

static char *base;

typedef bool Step(void);

static int set_up(void **state) {
    game_set_up(state);
    BgPlayerId ilya = game_found("Ilya");
    command(ilya, "dev_set_level", "{'building':1,'level':2}");
    command(ilya, "upgrade", "{'building':2}");
    command(ilya, "upgrade", "{'building':3}");
    base = strdup(game_save());
    return 0;
}

static bool run_command(const char *name, const char *arguments) {
    json_t *parsed = json_loads(arguments, 0, NULL);
    bool done = bg_game_command(game.realm, &(BgCall){{1}, name, parsed}, &game.text);
    json_decref(parsed);
    return done;
}

static bool build(void) {
    return run_command("build", "{\"type\":\"house\",\"x\":0,\"y\":0}");
}

static bool cancel(void) {
    return run_command("cancel", "{\"order\":1}");
}

static bool restart(void) {
    return run_command("restart", "{}");
}

static bool end_an_upgrade(void) {
    return bg_advance(game.realm, 20);
}

static bool found_work(BgRealm *realm, void *player) {
    return bg_save(realm)->found_city(realm, "Alyosha", false, player);
}

static bool found(void) {
    return bg_transact(game.realm, found_work, &(BgPlayerId){0});
}

static bool read_work(BgRealm *realm, void *text) {
    return bg_save(realm)->read(realm, text, strlen(text), BG_CARRY_UNKNOWN);
}

static bool load(void) {
    return bg_transact(game.realm, read_work, base);
}

// Through packed rows, so that the realm's arrays are small again and have to grow.
static void begin_again(void) {
    game_open(quiet_settings(), &game.balance);
    assert_equal(game_load(base), BG_OK);
    game_reload_rows();
    assert_true(bg_track_changes(game.realm));
    watch.allocations = 0;
}

static void fail_each_allocation_of(Step *step) {
    begin_again();
    uint64_t before = game_hash();
    assert_true(step());
    int64_t allocations = watch.allocations;
    uint64_t after = game_hash();
    char *after_but_notes = strdup(game_save_without("absence"));
    int refused = 0;
    for (int64_t failing = 1; failing <= allocations; failing++) {
        begin_again();
        watch.failing_allocation = failing;
        if (!step()) {
            refused++;
            assert_contains(bg_refusal(game.realm)->detail, "emory ran out");
            assert_equal(bg_refusal(game.realm)->code, BG_INTERNAL);
            assert_equal(take_failures(), 0);
            assert_that(game_hash() == before);
            assert_true(step());
        }
        // A subscriber may have been the one to run short; nothing that must hold rests on it.
        // Only Absence's keep rows here, which are notes for a summary.
        if (take_failures() > 0 && strcmp(watch.failed, "absence") == 0) {
            assert_string_equal(game_save_without("absence"), after_but_notes);
        } else {
            assert_that(game_hash() == after);
        }
    }
    free(after_but_notes);
    assert_that(refused > 0);
}

TEST(running_out_of_memory_changes_nothing) {
    Step *const steps[] = {build, cancel, restart, end_an_upgrade, found, load};
    for (int i = 0; i < BG_COUNT_OF(steps); i++) {
        fail_each_allocation_of(steps[i]);
    }
    free(base);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(running_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
