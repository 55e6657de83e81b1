// The commands, the view and the members of `city`.
#pragma once

#include "contracts/bogatyrs.h"

typedef struct {
    BgBogatyr bogatyr;
    BgBogatyr replaces;
} BgCalling;

typedef struct {
    BgBogatyr bogatyr;
    BgQuality quality;
} BgLesson;

extern const BgExtension bg_bogatyr_actions[];
