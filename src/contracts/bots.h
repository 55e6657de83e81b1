// Bots: the minds of neighbours, which a simulation can also lend to ordinary cities.
#pragma once

#include "contracts/balance.h"

typedef struct {
    // From now on the city is played by a mind of that character, so many times a day.
    void (*adopt)(BgRealm *realm, BgPlayerId player, BgCharacter character, int32_t visits_per_day);
    // BG_NONE for a city that has no mind.
    int32_t (*character_of)(BgRealm *realm, BgPlayerId player);
    // Gives its mind, if it has one, a turn for the urgent behaviours: at that time or, with 0,
    // soon.
    void (*rouse)(BgRealm *realm, BgPlayerId player, BgTime at);
} BgBots;

BG_DECLARE_CONTRACT(BG_BOTS, BG_NO_NAMES);

static inline const BgBots *bg_bots(BgRealm *realm) {
    return bg_contract(realm, BG_BOTS);
}
