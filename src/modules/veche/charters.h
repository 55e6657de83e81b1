// Charters. The effects' sources are the only record of which a town has taken.
#pragma once

#include "contracts/veche.h"

int32_t bg_charters_taken(BgRealm *realm, BgPlayerId player);

extern const BgExtension bg_charter_extensions[];
