#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail_at(Place place, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    print_error("%s\n", message);
    _fail(place.file, place.line);
    abort();
}

void check_equal(Place place, const char *what, int64_t actual, int64_t expected) {
    if (actual != expected) {
        fail_at(place, "%s is %lld, not %lld", what, (long long)actual, (long long)expected);
    }
}

void check_code(Place place, const char *what, BgCode actual, BgCode expected) {
    if (actual != expected) {
        fail_at(place, "%s is %s, not %s", what, bg_code_name(actual), bg_code_name(expected));
    }
}

void check_contains(Place place, const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        fail_at(place, "<%s> is not in <%s>", part, text ? text : "NULL");
    }
}

void check_goods(Place place, BgGoods actual, BgGoods expected) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        check_equal(place, bg_resources.names[resource], actual.of[resource],
                    expected.of[resource]);
    }
}

void check_troops(Place place, BgTroops actual, BgTroops expected) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        check_equal(place, bg_troop_types.names[troop], actual.of[troop], expected.of[troop]);
    }
}

void check_outcome(Place place, bool done, const BgRefusal *why, BgCode expected) {
    if (done != (expected == BG_OK) || (!done && why->code != expected)) {
        fail_at(place, "expected %s, got %s: %s", bg_code_name(expected),
                bg_code_name(done ? BG_OK : why->code), done ? "" : why->detail);
    }
}
