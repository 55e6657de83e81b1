// The Smithy: crafts, which a town learns level by level in a queue of their own.
#pragma once

#include "contracts/balance.h"
#include "contracts/orders.h"

// Each is a source of effects, and a line of crafts.csv.
extern const BgNames bg_crafts;

// What one level of a craft takes, with the town's effects.
typedef struct {
    int32_t level; // 0 where there is no such level
    BgGoods price;
    BgTime seconds;
    int32_t smiths;
    int32_t smithy_level;
} BgCraftTerms;

typedef struct {
    // That the town has learned; 0 for none.
    int32_t (*level)(BgRealm *realm, BgPlayerId player, int32_t craft);
    BgCraftTerms (*next)(BgRealm *realm, BgPlayerId player, int32_t craft);
    BgOrders orders;
} BgSmithy;

typedef struct {
    int32_t craft;
    int32_t level;
} BgCraftNews;

extern const BgShape bg_craft_news_shape;

#define BG_SMITHY_NAMES(X) \
    X(CODE, BG_SMITHY_TOO_LOW, "smithy_too_low", 409) \
    X(CODE, BG_CRAFT_MASTERED, "craft_mastered", 409) \
    X(CODE, BG_CRAFT_ORDERED, "craft_ordered", 409) \
    X(EVENT, BG_CRAFT_LEARNED, "craft_learned", bg_craft_news_shape)
BG_DECLARE_CONTRACT(BG_SMITHING, BG_SMITHY_NAMES);

static inline const BgSmithy *bg_smithy(BgRealm *realm) {
    return bg_contract(realm, BG_SMITHING);
}
