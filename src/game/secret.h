#pragma once

#include "contracts/settings.h"
#include "core/realm.h"

// For a game that must play the same each time. Whoever knows its seed can foresee its luck.
void bg_derive_secret(BgSettings *settings);
