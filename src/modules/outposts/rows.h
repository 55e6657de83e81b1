// The rows of outposts, and what can be read from them.
#pragma once

#include "contracts/world.h"
#include "core/groups.h"
#include "modules/outposts/balance.h"

// Its id is its number. It is changed by bg_outpost_store.
typedef struct {
    BgPoint tile;
    BgOutpostKind kind;
    int32_t wall;
    int32_t wall_goods; // given towards the next level
    BgCircleId circle;  // or 0
    BgTime held_since;
    BgTimerId timer; // of the next hour that it is held
    // Until this time the Horde has only these soldiers in it.
    BgTime horde_back_at;
    BgTroops horde_left;
} BgOutpost;

// A march on its way to an outpost, or stationed in it.
typedef struct {
    BgPlayerId owner; // or BG_REALM
    BgMarchId march;
    bool stationed;
    BgFixed glory; // earned, and less than 1
} BgPostedArmy;

typedef struct {
    int64_t outpost;
} BgHolding;

extern const BgTable bg_outposts_table;
extern const BgTable bg_posted_armies_table; // grouped by outpost
extern const BgTable bg_holdings_table;      // grouped by Circle

#define BG_EACH_POSTED(army, realm, outpost) \
    BG_EACH_IN_GROUP (BgPostedArmy, army, realm, &bg_posted_armies_table, bg_id_of(outpost))

// Each gives NULL for none.
const BgOutpost *bg_outpost(BgRealm *realm, int64_t id);
const BgOutpost *bg_outpost_at(BgRealm *realm, BgPoint tile);

// Returns the row that takes the place of `old`.
const BgOutpost *bg_outpost_store(BgRealm *realm, const BgOutpost *old, const BgOutpost *changed);

// Of BgMarch, in scratch memory: the stationed armies, in the order sent.
BgList bg_outpost_garrison(BgRealm *realm, const BgOutpost *outpost);

// The same as a side in battle. Catches their cities up.
BgSide bg_outpost_side(BgRealm *realm, const BgOutpost *outpost);

// Its garrison's soldiers, or the Horde's.
BgTroops bg_outpost_defenders(BgRealm *realm, const BgOutpost *outpost);

// Publishes for each member of the Circle that holds it.
void bg_outpost_tell(BgRealm *realm, const BgOutpost *outpost, BgEventKind kind, BgTime arrives_at);

bool bg_outposts_check(BgRealm *realm);
