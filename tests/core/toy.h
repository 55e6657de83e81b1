// The core alone on the bench, with a section that has a table of each kind.
#pragma once

#include "support/bench.h"

typedef struct {
    int32_t value; // 0 to 1,000,000
} Number;

typedef struct {
    int32_t key;
    char text[40];
} Note;

extern const BgTable numbers;       // many for a player
extern const BgTable notes;         // the same, with an index by key and trailing text
extern const BgTable realm_numbers; // many for the realm

// An alarm records "subject@time " and writes its subject to row `subject` of its owner's numbers.
// Some subjects then do more.
extern const BgTable alarms;
enum {
    REFUSING_ALARM = 900,
    FAULTING_ALARM,
    CHAINING_ALARM // schedules subject 7 for the same second
};

extern BgRealm *realm;

#define ILYA PLAYER(1)

void open_toy(void);

// Of ILYA's numbers; BG_NONE with no such row.
void put_number(int64_t id, int32_t value);
int32_t number(int64_t id);
