// Who may join a town, and how a bogatyr's points are spent.
#pragma once

#include "modules/bogatyrs/roster.h"

BgFellowship bg_fellowship(BgRealm *realm, BgPlayerId player);

// `replaces` may be BG_NO_BOGATYR.
bool bg_hero_choose(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgBogatyr replaces);
bool bg_hero_train(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgQuality quality);
bool bg_hero_befriend(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
