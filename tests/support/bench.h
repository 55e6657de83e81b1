// A realm for one module alone: example_balance, the module, and fakes for its neighbours.
//
//     static int set_up(void **state) {
//         bench_open(&bg_economy_module);
//         ilya = bench_city(BG_WITH_KIT);
//         return 0;
//     }
//     ... ON_BENCH(a_test)
#pragma once

#include "contracts/save.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "support/fakes.h"
#include "support/watch.h"

typedef struct {
    BgRealm *realm;
    BgBalance balance; // a test may edit it at any time
} Bench;

extern Bench bench;

// Replaces any open bench. `module` may be NULL, for the core alone. Fakes stand in for Economy,
// Settlement, Population, Army, World, Circle and Chat, but for the one that the module provides.
void bench_open(const BgModule *module);
void bench_open_with(const BgModule *module, BgSettings settings);

// Adds another module, in the place of its fake, and opens its section.
void bench_install(const BgModule *module);

// Fails if a failure was reported and not taken.
int bench_tear_down(void **state);

// A cmocka case that begins with the file's own set_up.
#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, set_up, bench_tear_down)

// Adds a player and starts every section's city, then forgets the events and calls so far.
BgPlayerId bench_city(BgKit kit);

// Runs the clock on by `seconds`.
void bench_advance(BgTime seconds);

// Each of these evaluates an expression in a transaction of its own.

// Keeps it, whatever its value.
#define TRANSACT(...) (bench_begin(false), (void)(__VA_ARGS__), bench_end(HERE, true, BG_OK))

// It must be true, and is kept.
#define assert_done(...) (bench_begin(false), bench_end(HERE, (__VA_ARGS__), BG_OK))

// It must be refused with that code, which bg_refusal keeps; the state must be as before.
#define assert_refused(code, ...) (bench_begin(true), bench_end(HERE, (__VA_ARGS__), code))

// It must fault, and is undone.
#define assert_faults(...) \
    do { \
        jmp_buf landing; \
        watch.landing = &landing; \
        if (setjmp(landing) == 0) { /* NOLINT(cert-err52-cpp): this is C */ \
            bg_begin(bench.realm); \
            (void)(__VA_ARGS__); \
            watch.landing = NULL; \
            fail_at(HERE, "it did not fault"); \
        } \
        bench_land(); \
    } while (0)

// Every section's own check, for the realm and each player, as a load would run it.
bool bench_check(void);

void bench_begin(bool note_hash);
void bench_end(Place place, bool done, BgCode expected);
void bench_land(void);
