// What stands behind a BogatyriRealm, and how the library's calls end.
#pragma once

#include "bogatyri/bogatyri.h"
#include "game/game.h"
#include "library/event_queue.h"

struct BogatyriRealm {
    BgRealm *game;
    BgBalance *first_balance; // must outlive `game`
    BgBuffer text;            // what the latest call returned
    BgEventQueue events;
    bool dev;
};

// Each of these returns false after filling `error`, which may be NULL.
bool bg_fill_error(BogatyriError *error, const BgRefusal *why);
bool bg_is_given(const void *argument, const char *name, BogatyriError *error);

// Passes on `done`, with the game's refusal if it is false.
bool bg_outcome(BogatyriRealm *realm, bool done, BogatyriError *error);

// The realm's text if `done` and the text is whole; else NULL.
const char *bg_text_outcome(BogatyriRealm *realm, bool done, BogatyriError *error);
