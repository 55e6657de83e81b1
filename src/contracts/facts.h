// The facts that most refusals share. A module with others offers its own BgFactKind.
#pragma once

#include "contracts/words.h"
#include "core/refusal.h"

// Each is 0 where it does not apply, but for the last two.
typedef struct {
    BgGoods missing;
    int32_t town_hall_level;
    int32_t barracks_level;
    int32_t smithy_level;
    BgTime available_at;
    int32_t limit;   // or BG_NONE
    int32_t deposit; // a BgResource, or BG_NONE
} BgFacts;

extern const BgFactKind bg_common_facts;

// Call it after the refusal is set.
static inline BgFacts *bg_facts(BgRefusal *refusal) {
    return bg_refusal_facts(refusal, &bg_common_facts);
}

static inline BgFacts bg_facts_of(const BgRefusal *refusal) {
    BgRefusal copy = *refusal;
    BgFacts facts;
    memcpy(&facts, bg_facts(&copy), sizeof facts);
    return facts;
}
