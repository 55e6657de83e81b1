#include "core/toy.h"

BgRealm *realm;

static const BgField number_fields[] = {{BG_INT(Number, value, 0, 1000000)}};
static const BgShape number_shape = BG_SHAPE(Number, number_fields);
static const BgField note_fields[] = {{BG_COUNT(Note, key)}, {BG_TEXT(Note, text)}};
static const BgShape note_shape = BG_SHAPE(Note, note_fields);

static uint64_t key_of(const void *row) {
    return (uint64_t) * (const int32_t *)row;
}

static bool ring(BgRealm *in, BgPlayerId owner, int64_t subject) {
    record_call("%d@%d ", (int)subject, (int)bg_now(in));
    bg_put(in, &numbers, owner, subject, &(Number){(int32_t)subject});
    bg_require(in, subject != FAULTING_ALARM);
    if (subject == CHAINING_ALARM) {
        bg_schedule(in, &alarms, owner, bg_now(in), 7);
    }
    return subject != REFUSING_ALARM || bg_refuse(in, BG_BUSY, "Not now.");
}

const BgTable numbers = {100, "numbers", &number_shape, BG_MANY_PER_PLAYER};
const BgTable notes = {101, "notes", &note_shape, BG_MANY_PER_PLAYER, .key = key_of};
const BgTable realm_numbers = {102, "realm_numbers", &number_shape, BG_MANY_PER_REALM};
const BgTable alarms = BG_TIMERS(103, "alarms", ring);

static const BgTable *const tables[] = {&numbers, &notes, &realm_numbers, &alarms, NULL};
static const BgSection section = {"toy", 1, tables};

void open_toy(void) {
    bench_open(&(BgModule){"toy", .section = &section});
    realm = bench.realm;
}

void put_number(int64_t id, int32_t value) {
    bg_put(realm, &numbers, ILYA, id, &(Number){value});
}

int32_t number(int64_t id) {
    const Number *row = bg_get(realm, &numbers, ILYA, id);
    return row ? row->value : BG_NONE;
}
