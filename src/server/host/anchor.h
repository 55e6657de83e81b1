// The "clock" section, and its anchor, which ties game time to the realm's real time (real_time.h)
// so that it runs on while the server is down. `wall` is that real time. All of these are called
// between transactions, and write only when the two clocks have parted.
#pragma once

#include "core/registry.h"

extern const BgModule bg_anchor_module;

// Ties the clocks, unless they are tied and real time is not behind the game's.
bool bg_anchor_tie(BgRealm *realm, int64_t wall);

// Unties them, for a manual clock or a pause. This one may be called inside a transaction too.
bool bg_anchor_untie(BgRealm *realm);

// Keeps them tied after the game's clock has jumped by `step`.
bool bg_anchor_shift(BgRealm *realm, BgTime step);

// The game time at `wall`; never before the realm's own, which it is when they are not tied.
BgTime bg_anchor_time(const BgRealm *realm, int64_t wall);

// When game time reaches `time`, in real time; INT64_MAX if never.
int64_t bg_anchor_wall(const BgRealm *realm, BgTime time);
