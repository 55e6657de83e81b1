// A Circle's hold on an outpost: how it begins and ends, and what it brings while it lasts.
#pragma once

#include "contracts/effects.h"
#include "modules/outposts/rows.h"

extern const BgTable bg_outpost_hours;
extern const BgSources bg_outpost_sources;

// A landmark rule's `note`. The first army to be stationed takes the outpost for its Circle, and
// the last to leave gives it up.
void bg_outpost_note(BgRealm *realm, BgPoint tile, BgPlayerId owner, BgMarchId march,
                     BgMarchState state);

// Gives a town the effects of the outposts that its Circle holds, and no others.
void bg_outpost_effects_refresh(BgRealm *realm, BgPlayerId player);

bool bg_outpost_hours_check(BgRealm *realm);
