#include "server/served.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/client.h"
#include "server/host/real_time.h"
#include "server/listener.h"

#define PAUSE_MICROSECONDS 5000
#define MOST_TRIES 6000

Served served;

static BgStore *sqlite;
static BgBalance *balance;
static BgServer *server;
static pthread_t thread;

static bool read_through(BgStore *store, BgRowVisitor *visit, void *context, BgRefusal *why) {
    (void)store;
    return sqlite->read(sqlite, visit, context, why);
}

static bool disk_works(Disk disk, BgRefusal *why) {
    return disk == DISK_WORKS || bg_refusal_set(why, BG_CANNOT_STORE, "The test's disk fails.");
}

static Disk await_disk(void) {
    Disk disk = served.disk;
    for (; disk == DISK_STALLS; disk = served.disk) {
        usleep(PAUSE_MICROSECONDS);
    }
    return disk;
}

static bool commit_through(BgStore *store, const BgBatch *batch, BgRefusal *why) {
    (void)store;
    served.commits++;
    Disk disk = await_disk();
    return (disk == DISK_FAILS || sqlite->commit(sqlite, batch, why)) && disk_works(disk, why);
}

static bool probe_through(BgStore *store, BgRefusal *why) {
    (void)store;
    return disk_works(served.disk, why) && sqlite->probe(sqlite, why);
}

static bool confirm_through(BgStore *store, BgRefusal *why) {
    (void)store;
    return disk_works(await_disk(), why);
}

static void take_through(BgStore *store, BgSlip *request) {
    (void)store;
    sqlite->take(sqlite, request);
}

static BgClockReading read_clocks(void) {
    int64_t wall = served.wall;
    return (BgClockReading){wall + served.step, wall};
}

int served_set_up(void **state) {
    static BgStore disk = {read_through, commit_through, probe_through, .take = take_through};
    BgRefusal why;
    balance = bg_default_balance(&why);
    served.options = (BgServerOptions){.store = &disk,
                                       .balance = balance,
                                       .wishes = BG_NO_WISHES,
                                       .metrics = BG_METRICS_LOCAL,
                                       .dev = true,
                                       .manual_clock = true,
                                       .catch_up_hours = BG_MAX_CATCH_UP_HOURS,
                                       .read_clocks = read_clocks};
    served.options.wishes.bots = 0;
    served.options.wishes.seeded_luck = true;
    served.shared = false;
    served.step = 0;
    served.disk = DISK_WORKS;
    served.wall = 1800000000000;
    return scratch_set_up(state);
}

int served_tear_down(void **state) {
    served.disk = DISK_WORKS;
    hang_up_all();
    bool stored = !server || served_stop();
    free(balance);
    return scratch_tear_down(state) | !stored;
}

static void *serve(void *context) {
    (void)context;
    BgRefusal why;
    return bg_server_run(server, &why) ? server : NULL;
}

void served_start(void) {
    BgRefusal why;
    BgEndpoint endpoint = {"127.0.0.1", "0"};
    sqlite = bg_store_open("realm.db", BG_TO_CREATE, &why);
    served.options.store->confirm = served.shared ? confirm_through : NULL;
    served.options.listener = bg_listen(&endpoint, &why);
    check_outcome(HERE, sqlite && served.options.listener >= 0, &why, BG_OK);
    served.port = (int)strtol(endpoint.port, NULL, 10);
    server = bg_server_create(&served.options, &why);
    check_outcome(HERE, server != NULL, &why, BG_OK);
    assert_equal(pthread_create(&thread, NULL, serve, NULL), 0);
}

void served_interrupt(void) {
    bg_server_stop(server);
}

bool served_stop(void) {
    void *stored = NULL;
    served_interrupt();
    pthread_join(thread, &stored);
    bg_server_destroy(server);
    server = NULL;
    sqlite->close(sqlite);
    return stored != NULL;
}

void served_admin(const char *request) {
    BgRefusal why;
    BgBuffer reply = {0};
    int64_t number = 0;
    BgStore *store = bg_store_open("realm.db", BG_TO_READ, &why);
    assert_that(store->post(store, request, &number, &why));
    await(store->collect(store, number, false, &reply, &why) && reply.size > 0);
    snprintf(heard, sizeof heard, "%s", bg_buffer_text(&reply));
    bg_buffer_free(&reply);
    store->close(store);
}

void pause_or_fail(Place place, int tries, const char *what) {
    if (tries == MOST_TRIES) {
        fail_at(place, "it never came true that %s", what);
    }
    usleep(PAUSE_MICROSECONDS);
}
