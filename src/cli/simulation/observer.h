// Fills a study from a realm's events and contracts. It changes nothing in the realm.
#pragma once

#include "cli/simulation/study.h"
#include "core/events.h"

void bg_observe_event(BgStudy *study, BgRealm *realm, const BgEvent *event);

// These take the study as context, and are rehearsed: the first every hour, the second at the start
// and at the end of every day, the third once at the end.
bool bg_observe_hunger(BgRealm *realm, void *context);
bool bg_observe_cities(BgRealm *realm, void *context);
bool bg_observe_outcome(BgRealm *realm, void *context);
