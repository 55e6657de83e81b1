// What modules offer at extension points, and the names that contracts bring.
#include "core/json.h"
#include "core/toy.h"

BG_EXTENSION_POINT(odds, int);
BG_EXTENSION_POINT(evens, int);
BG_DEFINE_EXTENSION_POINT(odds);
BG_DEFINE_EXTENSION_POINT(evens);

static const int low_odds[] = {1, 3};
static const int high_odds[] = {5, 7};
static const int some_evens[] = {2, 4};
static const int nine = 9;

static const BgExtension of_a_file[] = {BG_EXTEND(odds, high_odds), {0}};
static const BgExtension of_first[] = {
    BG_EXTEND(odds, low_odds), BG_EXTEND(evens, some_evens), {0}};
static const BgExtension of_second[] = {BG_EXTEND_WITH(of_a_file), BG_EXTEND_ONE(odds, &nine), {0}};
static const BgModule first = {"first", .extensions = of_first};
static const BgModule second = {"second", .extensions = of_second};

static const BgField number_fields[] = {{BG_COUNT(Number, value)}};
static const BgShape number_shape = BG_SHAPE(Number, number_fields);

#define POST_NAMES(X) \
    X(CODE, NO_STAMP, "no_stamp", 409) \
    X(EVENT, POSTED, "posted", number_shape) \
    X(COUNTER, PARCEL_IDS, "parcel", BG_MAX_COUNTERS - 1)
BG_DECLARE_CONTRACT(POST, POST_NAMES);
BG_DEFINE_CONTRACT(POST, POST_NAMES);

static const BgModule post = {"post", POST, &nine};

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

static int odd_digits(void) {
    int digits = 0;
    BG_EACH_EXTENSION (realm, odds, item) {
        digits = digits * 10 + *item;
    }
    return digits;
}

TEST(items_come_in_the_order_of_installation_with_a_realm_or_without) {
    assert_equal(odd_digits(), 0);
    assert_true(bg_install(realm, &first) && bg_install(realm, &second));
    assert_equal(odd_digits(), 13579);
    assert_equal(bg_extension_count(realm, &evens), 2);
    assert_ptr_equal(bg_extensions(realm, &evens)[1], &some_evens[1]);

    const BgModule *const modules[] = {&second, &post, &first, NULL};
    int digits = 0;
    BG_EACH_EXTENSION_IN (modules, odds, item) {
        digits = digits * 10 + *item;
    }
    assert_equal(digits, 57913);
}

TEST(a_module_with_too_many_items_is_refused_and_leaves_none) {
    static const int many[5000];
    const BgExtension offered[] = {BG_EXTEND(odds, low_odds), BG_EXTEND(evens, many), {0}};
    assert_false(bg_install(realm, &(BgModule){"greedy", .extensions = offered}));
    assert_equal(odd_digits(), 0);
}

TEST(a_counter_is_part_of_the_state_once_its_contract_is_there) {
    assert_faults(bg_next_id(realm, PARCEL_IDS));
    assert_true(bg_install(realm, &post));
    uint64_t before = bg_state_hash(realm);
    TRANSACT(assert_equal(bg_next_id(realm, PARCEL_IDS), 1));
    assert_that(bg_state_hash(realm) != before);
}

TEST(a_counter_whose_number_is_taken_is_refused) {
    static const BgCounterEntry twin = {"twin", 0};
    const BgExtension offered[] = {BG_EXTEND_ONE(bg_counters, &twin), {0}};
    assert_false(bg_install(realm, &(BgModule){"twin", .extensions = offered}));
    const BgTable table = {199, "twins", &number_shape, BG_MANY_PER_PLAYER, true, &twin};
    const BgSection section = {"twin", 1, (const BgTable *const[]){&table, NULL}};
    assert_false(bg_install(realm, &(BgModule){"twin", .section = &section}));
    assert_contains(bg_refusal(realm)->detail, "counter");
}

TEST(an_event_keeps_a_copy_of_its_details) {
    Number news = {3};
    TRANSACT(bg_publish(realm, &(BgEvent){POSTED, 0, ILYA, &news}), news.value = 4);
    assert_equal(BG_NEWS(Number, last_event(POSTED))->value, 3);
    TRANSACT(bg_announce(realm, POSTED, ILYA));
    assert_equal(BG_NEWS(Number, last_event(POSTED))->value, 0);
}

TEST(a_refusal_is_written_with_the_facts_of_its_own_kind) {
    static const BgFactKind kind = {&number_shape};
    BgRefusal why;
    bg_refusal_set(&why, NO_STAMP, "No.");
    ((Number *)bg_refusal_facts(&why, &kind))->value = 2;
    BgBuffer out = {0};
    bg_json_object(&out, &bg_refusal_shape, &why);
    assert_string_equal(bg_buffer_text(&out),
                        "{\"code\":\"no_stamp\",\"detail\":\"No.\",\"value\":2}");
    bg_buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(items_come_in_the_order_of_installation_with_a_realm_or_without),
        ON_BENCH(a_module_with_too_many_items_is_refused_and_leaves_none),
        ON_BENCH(a_counter_is_part_of_the_state_once_its_contract_is_there),
        ON_BENCH(a_counter_whose_number_is_taken_is_refused),
        ON_BENCH(an_event_keeps_a_copy_of_its_details),
        ON_BENCH(a_refusal_is_written_with_the_facts_of_its_own_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
