// Rallies: marches of Circle-mates that strike in one battle. A rally is its opener's march, and
// has that march's id.
#pragma once

#include "modules/world/marches.h"

// Owned by the opener, with the id of the march that joined.
extern const BgTable bg_joiners_table;

typedef struct {
    const BgMarchRow *marches[BG_MAX_RALLY]; // the opener's, then the others as they joined
    int32_t count;
} BgRally;

static inline bool bg_opened_rally(const BgMarchRow *march) {
    return march->rally.n == bg_id_of(march);
}

// The rally that a march is in. A march that is in none stands alone.
BgRally bg_rally_of(BgRealm *realm, const BgMarchRow *march);

// The opener's march of a rally that the player or a mate has open. NULL after a refusal.
const BgMarchRow *bg_find_rally(BgRealm *realm, BgPlayerId player, BgMarchId rally);

// The player and their Circle-mates: of BgSeat, in scratch memory.
BgList bg_with_mates(BgRealm *realm, BgPlayerId player);

// A stored march has opened or joined the rally that it names.
void bg_rally_enter(BgRealm *realm, const BgMarchRow *march);

// Takes a march out of its rally, if it is in one. The opener's goes last.
void bg_rally_leave(BgRealm *realm, const BgMarchRow *march);

// Whether the march and the rally that it names agree.
bool bg_rally_is_sound(BgRealm *realm, const BgMarchRow *march);
bool bg_joiners_check(BgRealm *realm, BgPlayerId opener);
