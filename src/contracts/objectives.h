// The events of a season's objectives: the outposts and Kiev.
#pragma once

#include "contracts/words.h"
#include "core/names.h"

typedef struct {
    BgPoint tile;
    BgTime arrives_at; // of an attack; else 0
} BgOutpostNews;

extern const BgShape bg_outpost_news_shape;

// Each is published for every member of the Circle that it concerns.
#define BG_OUTPOSTS_NAMES(X) \
    X(EVENT, BG_OUTPOST_TAKEN, "outpost_taken", bg_outpost_news_shape) \
    X(EVENT, BG_OUTPOST_LOST, "outpost_lost", bg_outpost_news_shape) \
    X(EVENT, BG_OUTPOST_THREATENED, "outpost_threatened", bg_outpost_news_shape) \
    X(EVENT, BG_OUTPOST_CHANGED, "outpost_changed", bg_outpost_news_shape)
BG_DECLARE_NAMES(bg_outposts_names, BG_OUTPOSTS_NAMES);

// The realm's event: one of the regiments that the chronicle tells of is broken.
#define BG_KIEV_NAMES(X) \
    X(CODE, BG_NO_SIEGE, "no_siege", 409) \
    X(EVENT, BG_KIEV_CHANGED, "kiev_changed", bg_nothing)
BG_DECLARE_NAMES(bg_kiev_names, BG_KIEV_NAMES);
