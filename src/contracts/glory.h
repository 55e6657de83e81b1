// Glory: what a player's deeds have earned. It is never spent or lost.
#pragma once

#include "contracts/words.h"
#include "core/registry.h"

// Constant and name. Saves hold these by position: add at the end.
#define BG_GLORY_SOURCE_LIST(X) \
    X(BG_GLORY_JOURNEYS, journeys) \
    X(BG_GLORY_RAIDS, raids) \
    X(BG_GLORY_CAPTIVES, captives) \
    X(BG_GLORY_OUTPOSTS, outposts) \
    X(BG_GLORY_KIEV, kiev) \
    X(BG_GLORY_FEASTS, feasts) \
    X(BG_GLORY_TOWN_HALL, town_hall) \
    X(BG_GLORY_CAMPS, camps)

#define BG_GLORY_CONSTANT(constant, name) constant,
typedef enum {
    BG_GLORY_SOURCE_LIST(BG_GLORY_CONSTANT) BG_GLORY_SOURCES
} BgGlorySource;

extern const BgNames bg_glory_sources;

typedef struct {
    // Adds to the player's glory, and to that of the Circle that they are in. The player need not
    // be caught up. An amount of 0 does nothing.
    void (*award)(BgRealm *realm, BgPlayerId player, BgGlorySource source, int64_t amount);
    int64_t (*total)(BgRealm *realm, BgPlayerId player);
    int64_t (*from)(BgRealm *realm, BgPlayerId player, BgGlorySource source);
    // What its members, past and present, earned while they were in it.
    int64_t (*of_circle)(BgRealm *realm, BgCircleId circle);
} BgGlory;

typedef struct {
    BgGlorySource source;
    int64_t amount;
} BgGloryNews;

extern const BgShape bg_glory_news_shape;

#define BG_GLORY_NAMES(X) X(EVENT, BG_GLORY_EARNED, "glory_earned", bg_glory_news_shape)
BG_DECLARE_CONTRACT(BG_GLORY, BG_GLORY_NAMES);

static inline const BgGlory *bg_glory(BgRealm *realm) {
    return bg_contract(realm, BG_GLORY);
}
