// cmocka, the headers that it needs before it, and the assertions that every test may use.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "contracts/words.h"
#include "core/refusal.h"

// Opens a test function. Tests keep their state in `bench` or `game`, not in cmocka's argument.
#define TEST(name) static void name(__attribute__((unused)) void **state)

#define PLAYER(number) ((BgPlayerId){number})

// As in GOODS([BG_WOOD] = 100, [BG_STONE] = 30).
#define GOODS(...) ((BgGoods){{__VA_ARGS__}})
#define TROOPS(...) ((BgTroops){{__VA_ARGS__}})

// Where a check stands in a test, so that a helper's failure points there.
typedef struct {
    const char *file;
    int line;
} Place;

#define HERE ((Place){__FILE__, __LINE__})

_Noreturn void fail_at(Place place, const char *format, ...) BG_PRINTF(2);

// Unlike cmocka's own, these print signed decimals, and the analyser knows that a failure ends the
// test.
#define assert_that(condition) ((condition) ? (void)0 : fail_at(HERE, "%s", #condition))
#define assert_equal(actual, expected) \
    _Generic((actual), BgCode : check_code, default : check_equal)(HERE, #actual, actual, expected)
#define assert_contains(text, part) check_contains(HERE, text, part)
#define assert_goods(actual, expected) check_goods(HERE, actual, expected)
#define assert_troops(actual, expected) check_troops(HERE, actual, expected)

void check_equal(Place place, const char *what, int64_t actual, int64_t expected);
void check_code(Place place, const char *what, BgCode actual, BgCode expected);
void check_contains(Place place, const char *text, const char *part);
void check_goods(Place place, BgGoods actual, BgGoods expected);
void check_troops(Place place, BgTroops actual, BgTroops expected);

// `done` must be true, or else false with that code in `why`.
void check_outcome(Place place, bool done, const BgRefusal *why, BgCode expected);
