// The veche: a town's assembly, which offers charters and holds feasts.
#pragma once

#include "contracts/balance.h"
#include "core/registry.h"

// Each is a source of effects, and a line of charters.csv.
extern const BgNames bg_charters;

// The source of effects that is on while a feast lasts.
#define BG_FEAST_SOURCE "feast"

typedef struct {
    // The set of bg_charters that the town has taken.
    int32_t (*charters)(BgRealm *realm, BgPlayerId player);
} BgVeche;

typedef struct {
    int32_t charter;
} BgCharterNews;

extern const BgShape bg_charter_news_shape;

typedef struct {
    int32_t settlers;
    int32_t glory;
    BgTime until;
} BgFeastNews;

extern const BgShape bg_feast_news_shape;

#define BG_VECHE_NAMES(X) \
    X(CODE, BG_CHARTER_TAKEN, "charter_taken", 409) \
    X(CODE, BG_CHARTER_NOT_OFFERED, "charter_not_offered", 409) \
    X(CODE, BG_FEAST_TOO_SOON, "feast_too_soon", 409) \
    X(EVENT, BG_CHARTER_CHOSEN, "charter_chosen", bg_charter_news_shape) \
    X(EVENT, BG_FEAST_HELD, "feast_held", bg_feast_news_shape)
BG_DECLARE_CONTRACT(BG_VECHE, BG_VECHE_NAMES);

static inline const BgVeche *bg_veche(BgRealm *realm) {
    return bg_contract(realm, BG_VECHE);
}
