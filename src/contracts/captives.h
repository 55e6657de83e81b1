// Captives: the people whom bandits hold in their camps, and who join those who free them.
#pragma once

#include "contracts/march.h"
#include "core/registry.h"

typedef struct {
    // How many the town would free by beating that target alone at that time.
    int32_t (*would_free)(BgRealm *realm, BgPlayerId player, BgTarget target, BgTime at);
    // World calls this for each of a battle's attacking companies, of which there are `attackers`.
    // Sends that company's share to its owner's gate, and returns how many they are.
    int32_t (*set_free)(BgRealm *realm, const BgFightNews *fight, int32_t company,
                        int32_t attackers);
} BgCaptives;

#define BG_CAPTIVES_NAMES(X)
BG_DECLARE_CONTRACT(BG_CAPTIVES, BG_CAPTIVES_NAMES);

// NULL in a realm without the module.
static inline const BgCaptives *bg_captives(BgRealm *realm) {
    return bg_has_contract(realm, BG_CAPTIVES) ? bg_contract(realm, BG_CAPTIVES) : NULL;
}
