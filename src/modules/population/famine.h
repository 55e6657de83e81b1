// The history of hunger. The span that still lasts is in the row of people; each one that has
// ended is a row whose id is its first second.
#pragma once

#include "modules/population/people.h"

extern const BgTable bg_famines_table;

// Notes how the city stands from `at` on. A change is published.
void bg_famine_note(BgRealm *realm, const BgPeople *people, bool starving, BgTime at);

// Drops the spans that have left the history.
void bg_famine_forget(BgRealm *realm, BgPlayerId player);

bool bg_famine_was_at(BgRealm *realm, BgPlayerId player, BgTime moment);
bool bg_famine_check(BgRealm *realm, BgPlayerId player);
