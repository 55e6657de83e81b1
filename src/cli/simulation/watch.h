// Stands between a study's bots and their realm. It lends each its way of playing, and notes what
// each visit came to.
#pragma once

#include "cli/simulation/study.h"
#include "contracts/actions.h"

typedef struct {
    BgActions actions; // first, as the realm knows the watch by this contract
    const BgActions *real;
    BgStudy *study;
} BgWatch;

// Called before the realm's game begins. `watch` must outlive the realm.
bool bg_watch_bots(BgWatch *watch, BgRealm *realm, BgStudy *study);
