// Transactions, faults and the registry.
#include "contracts/mail.h"
#include "core/toy.h"

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

static bool write_everything(BgRealm *in, void *keep) {
    put_number(1, 11);
    put_number(2, 22);
    bg_delete_all(in, &notes, ILYA);
    bg_schedule(in, &alarms, ILYA, 5, bg_next_id(in, BG_PLAYER_IDS));
    bg_announce(in, BG_STOCK_CHANGED, ILYA);
    return *(bool *)keep || bg_refuse(in, BG_BUSY, "Not now.");
}

TEST(a_refusal_and_a_rehearsal_restore_rows_timers_and_counters_and_drop_events) {
    TRANSACT(put_number(1, 1), bg_put(realm, &notes, ILYA, 1, &(Note){4, "kept"}));
    uint64_t before = bg_state_hash(realm);
    assert_false(bg_transact(realm, write_everything, &(bool){false}));
    assert_equal(bg_refusal(realm)->code, BG_BUSY);
    assert_true(bg_rehearse(realm, write_everything, &(bool){true}));
    assert_that(bg_state_hash(realm) == before && watch.event_count == 0);
    assert_that(bg_next_due(realm) == BG_NEVER && bg_last_id(realm, BG_PLAYER_IDS) == 0);
    assert_non_null(bg_find(realm, &notes, 4));
    assert_true(bg_transact(realm, write_everything, &(bool){true}));
    assert_that(number(1) == 11 && bg_next_due(realm) == 5 && watch.event_count == 1);
    assert_false(bg_in_transaction(realm));
}

TEST(an_inner_transaction_is_undone_alone_or_with_its_outer_one) {
    bg_begin(realm);
    put_number(1, 1);
    bg_announce(realm, BG_GAME_RESET, BG_REALM);
    assert_false(bg_transact(realm, write_everything, &(bool){false}));
    assert_that(number(1) == 1 && number(2) == BG_NONE);
    assert_true(bg_end(realm, true));
    assert_that(watch.event_count == 1 && watch.events[0].kind == BG_GAME_RESET);

    bg_begin(realm);
    assert_true(bg_transact(realm, write_everything, &(bool){true}));
    assert_that(number(1) == 11 && watch.event_count == 1);
    bg_end(realm, false);
    assert_that(number(1) == 1 && number(2) == BG_NONE && watch.event_count == 1);
}

static bool fault_deep_inside(BgRealm *in, void *context) {
    put_number(1, 1);
    bg_begin(in);
    put_number(2, 2);
    bg_require(in, context != NULL);
    return true;
}

static bool nest_for_ever(BgRealm *in, void *context) {
    put_number(1, 1);
    return bg_transact(in, nest_for_ever, context);
}

TEST(a_fault_is_a_refusal_of_the_nearest_transaction) {
    bg_begin(realm);
    put_number(3, 3);
    assert_false(bg_transact(realm, fault_deep_inside, NULL));
    assert_equal(bg_refusal(realm)->code, BG_INTERNAL);
    assert_contains(bg_refusal(realm)->detail, "context != NULL");
    assert_true(bg_end(realm, true));
    assert_that(number(1) == BG_NONE && number(2) == BG_NONE && number(3) == 3);
}

TEST(work_that_leaves_a_transaction_open_or_nests_for_ever_is_refused) {
    assert_refused(BG_INTERNAL, bg_transact(realm, fault_deep_inside, realm));
    assert_refused(BG_INTERNAL, nest_for_ever(realm, NULL));
    assert_false(bg_in_transaction(realm));
}

TEST(a_row_that_could_not_be_loaded_again_is_not_kept) {
    assert_refused(BG_INTERNAL, (put_number(1, -1), true));
    assert_contains(bg_refusal(realm)->detail, "numbers.value");
    assert_refused(BG_INTERNAL, bg_put(realm, &notes, ILYA, 1, &(Note){1, "\xFF"}) != NULL);
}

// Leaves the transaction that assert_faults opens.
#define OUTSIDE(...) (bg_end(realm, false), (void)(__VA_ARGS__))

TEST(nothing_is_written_or_published_outside_a_transaction) {
    assert_faults(OUTSIDE(put_number(1, 1)));
    assert_faults(OUTSIDE(bg_announce(realm, BG_GAME_RESET, BG_REALM)));
    assert_faults(OUTSIDE(bg_end(realm, true)));
}

TEST(scratch_memory_is_zeroed_and_lasts_the_transaction) {
    for (int round = 0; round < 2; round++) {
        bg_begin(realm);
        char *small = bg_scratch(realm, 3);
        char *large = bg_scratch(realm, 200000);
        assert_that(small[2] == 0 && large[199999] == 0);
        small[2] = large[199999] = 1;
        bg_end(realm, true);
    }
    assert_faults(bg_scratch(realm, SIZE_MAX));
}

TEST(a_contract_is_registered_asked_for_tested_for_and_removed) {
    static const int first = 1;
    static const int second = 2;
    assert_false(bg_has_contract(realm, BG_MAIL));
    assert_faults(bg_contract(realm, BG_MAIL));
    assert_true(bg_register(realm, BG_MAIL, &first));
    assert_false(bg_register(realm, BG_MAIL, &second));
    assert_ptr_equal(bg_contract(realm, BG_MAIL), &first);
    bg_unregister(realm, BG_MAIL);
    assert_false(bg_has_contract(realm, BG_MAIL));
    assert_true(bg_register(realm, BG_MAIL, &second));
}

TEST(a_module_that_clashes_is_refused_and_leaves_nothing) {
    const BgTable fresh = {110, "fresh", numbers.shape, BG_MANY_PER_PLAYER};
    const BgTable beyond = {BG_MAX_TABLES, "beyond", numbers.shape, BG_MANY_PER_PLAYER};
    const BgSection *clashes[] = {
        &(BgSection){"toy", 1, (const BgTable *const[]){&fresh, NULL}},
        &(BgSection){"new", 1, (const BgTable *const[]){&fresh, &numbers, NULL}},
        &(BgSection){"new", 1, (const BgTable *const[]){&fresh, &fresh, NULL}},
        &(BgSection){"new", 1, (const BgTable *const[]){&fresh, &beyond, NULL}},
    };
    for (int i = 0; i < BG_COUNT_OF(clashes); i++) {
        assert_false(bg_install(realm, &(BgModule){"new", BG_MAIL, &fresh, clashes[i]}));
    }
    const BgSection sound = {"new", 1, clashes[0]->tables};
    assert_false(bg_install(realm, &(BgModule){"new", BG_ARMY, &fresh, &sound}));
    assert_that(!bg_has_contract(realm, BG_MAIL) && !bg_table_numbered(realm, 110));
    assert_null(bg_section_at(realm, 2));
    assert_that(!bg_table_numbered(realm, BG_MAX_TABLES) && !bg_section_of(realm, BG_MAX_TABLES));
    assert_ptr_equal(bg_section_of(realm, numbers.number), bg_section_at(realm, 1));
}

TEST(realms_share_nothing_and_need_sound_settings) {
    BgSettings settings = bg_default_settings();
    assert_that(settings.speed == 1 && settings.size == 256 && settings.bots == 12);
    settings.secret[15] = 1;
    BgRealm *other = bg_realm_create(&bg_settings_shape, &settings);
    bench_advance(10);
    assert_that(bg_now(other) == 0 && !bg_has_contract(other, BG_BALANCE));
    assert_that(bg_secret_seed(other, 1) != bg_secret_seed(realm, 1));
    assert_that(bg_secret_seed(other, 1) != bg_secret_seed(other, 2));
    bg_realm_destroy(other);
    settings.speed = 0;
    assert_null(bg_realm_create(&bg_settings_shape, &settings));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_refusal_and_a_rehearsal_restore_rows_timers_and_counters_and_drop_events),
        ON_BENCH(an_inner_transaction_is_undone_alone_or_with_its_outer_one),
        ON_BENCH(a_fault_is_a_refusal_of_the_nearest_transaction),
        ON_BENCH(work_that_leaves_a_transaction_open_or_nests_for_ever_is_refused),
        ON_BENCH(a_row_that_could_not_be_loaded_again_is_not_kept),
        ON_BENCH(nothing_is_written_or_published_outside_a_transaction),
        ON_BENCH(scratch_memory_is_zeroed_and_lasts_the_transaction),
        ON_BENCH(a_contract_is_registered_asked_for_tested_for_and_removed),
        ON_BENCH(a_module_that_clashes_is_refused_and_leaves_nothing),
        ON_BENCH(realms_share_nothing_and_need_sound_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
