// What one city may do to another, and for it.
#pragma once

#include "contracts/treaties.h"

bool bg_treaties_allow(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other,
                       bool setting_out);

// Whether `other` is a person's city that only an answer of the player's may attack.
bool bg_is_too_small(BgRealm *realm, BgPlayerId player, BgPlayerId other);
