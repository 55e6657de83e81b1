#include "core/toy.h"

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

// A subscriber records its name and the event's player, and writes to row `row`.
typedef struct {
    const char *name;
    int row;
    int passes_on; // to this player, as another event of the same kind; 0 for no
    bool refuses;
    bool faults;
    int unsubscribes;
} Listener;

static bool hear(BgRealm *in, const BgEvent *event, void *context) {
    const Listener *listener = context;
    record_call("%s%d ", listener->name, event->player.n);
    put_number(listener->row, event->player.n);
    if (listener->passes_on > event->player.n) {
        bg_announce(in, event->kind, PLAYER(listener->passes_on));
    }
    bg_unsubscribe(in, listener->unsubscribes);
    bg_require(in, !listener->faults);
    return !listener->refuses || bg_refuse(in, BG_BUSY, "Not now.");
}

static int listen(Listener *listener) {
    return bg_subscribe(realm, listener->name, (BgSubscription){BG_STOCK_CHANGED, hear, listener});
}

static void announce(int player) {
    bg_announce(realm, BG_STOCK_CHANGED, PLAYER(player));
}

TEST(events_wait_for_the_work_then_go_first_in_first_out_to_subscribers_in_order) {
    listen(&(Listener){"a", .passes_on = 3});
    listen(&(Listener){"b"});
    bg_begin(realm);
    announce(1);
    bg_announce(realm, BG_TROOPS_CHANGED, PLAYER(9));
    announce(4);
    record_call("done ");
    bg_end(realm, true);
    assert_string_equal(recorded_calls(), "done a1 b1 a4 b4 a3 b3 ");
    assert_equal(watch.event_count, 4);
    assert_equal(watch.events[3].player.n, 3);
}

TEST(a_subscriber_that_fails_is_undone_and_reported_and_the_others_still_run) {
    listen(&(Listener){"first", 1});
    listen(&(Listener){"refuser", 2, .passes_on = 8, .refuses = true});
    listen(&(Listener){"faulter", 3, .passes_on = 9, .faults = true});
    listen(&(Listener){"last", 4});
    TRANSACT(put_number(5, 5), announce(1));
    assert_string_equal(recorded_calls(), "first1 refuser1 faulter1 last1 ");
    assert_that(number(1) == 1 && number(4) == 1 && number(5) == 5);
    assert_that(number(2) == BG_NONE && number(3) == BG_NONE && watch.event_count == 1);
    assert_equal(take_failures(), 2);
    assert_string_equal(watch.failed, "faulter");
    assert_equal(watch.failure.code, BG_INTERNAL);
}

TEST(nobody_hears_of_work_that_is_undone) {
    listen(&(Listener){"a"});
    bg_begin(realm);
    announce(1);
    bg_end(realm, false);
    TRANSACT(put_number(1, 1));
    assert_string_equal(recorded_calls(), "");
}

TEST(subscribing_can_be_undone_even_during_delivery) {
    Listener a = {"a"};
    Listener b = {"b"};
    a.unsubscribes = listen(&a);
    listen(&b);
    b.unsubscribes = listen(&(Listener){"c"});
    int last = listen(&(Listener){"d"});
    TRANSACT(announce(1), announce(2));
    bg_unsubscribe(realm, last);
    bg_unsubscribe(realm, last);
    TRANSACT(announce(3));
    assert_string_equal(recorded_calls(), "a1 b1 d1 b2 d2 b3 ");
}

static bool echo(BgRealm *in, const BgEvent *event, void *context) {
    (void)context;
    bg_publish(in, event);
    return true;
}

TEST(a_loop_of_events_is_cut_and_reported_and_the_work_is_kept) {
    bg_subscribe(realm, "echo", (BgSubscription){BG_STOCK_CHANGED, echo});
    for (int round = 1; round <= 2; round++) {
        forget_events();
        TRANSACT(put_number(1, round), announce(1));
        assert_equal(take_failures(), 1);
        assert_contains(watch.failure.detail, "keep causing each other");
        assert_that(number(1) == round && watch.event_count == 13);
    }
}

TEST(subscribers_past_the_limit_are_refused) {
    int count = 0;
    while (bg_subscribe(realm, "echo", (BgSubscription){BG_GAME_RESET, echo}) != 0) {
        assert_that(++count < 1000);
    }
    const BgSubscription one[] = {{BG_GAME_RESET, echo}, {0}};
    assert_false(bg_install(realm, &(BgModule){"late", .subscriptions = one}));
}

TEST(an_event_is_written_with_its_time_player_and_details) {
    const struct {
        BgEvent event;
        const char *name;
        const char *json;
    } cases[] = {
        {{BG_TIME_ADVANCED, 9, .details = &(BgTimeNews){4}},
         "time_advanced",
         "{\"at\":9,\"from\":4}"},
        {{BG_BUILDING_PLACED, 1, {2}, .details = &(BgBuildingNews){{3}, BG_FARM, 1, {4, 5}}},
         "building_placed",
         "{\"at\":1,\"player\":2,\"building\":3,\"type\":\"farm\",\"level\":1,\"x\":4,\"y\":5}"},
        {{BG_POPULATION_CHANGED, 1, {2}, .details = &(BgPeopleNews){3, 4, 5}},
         "population_changed",
         "{\"at\":1,\"player\":2,\"civilians\":3,\"in_training\":4,\"born\":5}"},
        {{BG_WORKERS_CHANGED, 1, {2}, .details = &(BgWorkNews){BG_FARMER, 3}},
         "workers_changed",
         "{\"at\":1,\"player\":2,\"job\":\"farmer\",\"workers\":3}"},
        {{BG_STARVATION_CHANGED, 1, {2}, .details = &(BgHungerNews){true}},
         "starvation_changed",
         "{\"at\":1,\"player\":2,\"starving\":true}"},
        {{BG_GAME_LOADED, 1, .details = &(BgLoadedNews){false}},
         "game_loaded",
         "{\"at\":1,\"had_save\":false}"},
        {{BG_GAME_RESET, 1}, "game_reset", "{\"at\":1}"},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        BgBuffer out = {0};
        bg_event_json(&out, &cases[i].event);
        assert_string_equal(bg_buffer_text(&out), cases[i].json);
        assert_string_equal(cases[i].event.kind->name, cases[i].name);
        bg_buffer_free(&out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(events_wait_for_the_work_then_go_first_in_first_out_to_subscribers_in_order),
        ON_BENCH(a_subscriber_that_fails_is_undone_and_reported_and_the_others_still_run),
        ON_BENCH(nobody_hears_of_work_that_is_undone),
        ON_BENCH(subscribing_can_be_undone_even_during_delivery),
        ON_BENCH(a_loop_of_events_is_cut_and_reported_and_the_work_is_kept),
        ON_BENCH(subscribers_past_the_limit_are_refused),
        ON_BENCH(an_event_is_written_with_its_time_player_and_details),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
