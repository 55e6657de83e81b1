// A march from state to state: setting out, arriving, staying, turning and coming home.
#pragma once

#include "core/clock.h"
#include "modules/world/marches.h"

extern const BgTable bg_march_timers;

// Stores a new march and sets it on the road. `opener` is of its rally, if it has one.
void bg_march_begin(BgRealm *realm, const BgMarch *march, BgPlayerId opener);

// An army has arrived and done its work: it stays, or starts for home.
void bg_march_go_on(BgRealm *realm, const BgMarchRow *march, const BgNextStep *next);

// Turns the army home from wherever it is, with all that it has by now. If it opened a rally, so do
// those who joined.
void bg_march_turn(BgRealm *realm, const BgMarchRow *march, BgTurnReason reason);

// Takes soldiers from a march for good. With the last of them the march ends.
bool bg_march_lose(BgRealm *realm, const BgMarchRow *march, BgTroops losses);

// Ends a march that has no soldiers left.
bool bg_march_perish(BgRealm *realm, const BgMarchRow *march);

// Deletes a march that will never come home, and frees what it holds.
void bg_march_abandon(BgRealm *realm, const BgMarchRow *march);

// NULL if there is none.
const BgTimer *bg_march_timer(BgRealm *realm, const BgMarchRow *march);
