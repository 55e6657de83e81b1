// What one city may do to another, and for it.
#pragma once

#include "contracts/treaties.h"

bool bg_treaties_allow(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other,
                       bool setting_out);
