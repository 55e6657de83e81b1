// Random calls of every command and view. Arguments follow from each action's shape, so a new
// action is drawn without a change here.
#pragma once

#include "core/random.h"
#include "game/dispatch.h"
#include "support/driver.h"

typedef struct {
    BgPlayerId player;
    BgActionKind kind;
    const char *name;
    json_t *arguments;
} Request;

// Compilers evaluate a call's arguments in different orders: draw once in a statement.
int32_t draw(BgRandom *random, int32_t low, int32_t high);
bool one_in(BgRandom *random, int32_t times);

BgPlayerId draw_human(BgRandom *random);

// Most are well formed and name things that exist; some are spoilt. Release its arguments
// with json_decref.
Request draw_request(BgRandom *random);
