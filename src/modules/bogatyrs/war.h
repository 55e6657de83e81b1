// Bogatyrs in battle: leading, guarding, and what comes of a victory or a defeat.
#pragma once

#include "modules/bogatyrs/roster.h"

bool bg_hero_lead(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgMarchId march);
bool bg_hero_imagine_leading(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgMarchId march);
BgBogatyr bg_hero_who_fought(BgRealm *realm, BgPlayerId player, const BgFightNews *fight);

extern const BgSubscription bg_hero_subscriptions[];
