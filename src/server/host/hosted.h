// A realm as this program keeps it: the game, the host's own sections, and the way to and from a
// store.
#pragma once

#include "game/game.h"
#include "store/store.h"

// A setting that is BG_NONE was not given.
typedef struct {
    int64_t seed;
    int64_t size;
    int64_t speed;
    int64_t bots;
    int64_t season;     // in days
    int64_t difficulty; // a BgDifficulty
    bool seeded_luck;   // a new realm's secret follows from its seed
} BgWishes;

#define BG_NO_WISHES ((BgWishes){BG_NONE, BG_NONE, BG_NONE, BG_NONE, BG_NONE, BG_NONE, false})

// The default settings with the wishes laid over them.
BgSettings bg_wished_settings(const BgWishes *wishes);

// Refuses a wish that differs from what the realm was created with, naming its flag.
bool bg_wishes_hold(BgRealm *realm, const BgWishes *wishes);

// A wired realm with no game in it yet, which logs its failures. NULL after filling `why`.
BgRealm *bg_hosted_create(const BgSettings *settings, const BgBalance *balance, BgRefusal *why);

// The stored realm, with its changes tracked. If the store is empty: with `may_begin` a new game,
// not yet stored, whose secret is random unless wished otherwise; without, a refusal. NULL after
// filling `why`.
BgRealm *bg_hosted_load(BgStore *store, const BgBalance *balance, const BgWishes *wishes,
                        bool may_begin, BgRefusal *why);

// Commits the realm's changes, or with `whole` replaces the store's rows by the realm's.
bool bg_hosted_store(BgRealm *realm, BgStore *store, bool whole, BgRefusal *why);

// A BgHost's `failed`.
void bg_log_failure(void *context, const char *who, const BgRefusal *why);
