// The rows of marches, and what can be read from them. Army keeps who is on a player's march.
#pragma once

#include "contracts/effects.h"
#include "contracts/missions.h"

typedef struct {
    BgMission mission;
    BgMarchState state;
    BgPoint tile;
    BgTarget target;
    BgTime since;
    BgTime arrives_at;
    BgTime seconds; // of the whole road, one way
    BgTurnReason reason;
    BgGoods cargo;
    // Only the realm's marches have these: it has no city and no army, and too many timers to
    // search.
    BgPoint from;
    BgTroops troops;
    BgTimerId timer;
    // While it is in a rally: the opener, and the opener's march.
    BgPlayerId opener;
    BgMarchId rally;
} BgMarchRow;

extern const BgTable bg_marches_table;

// `march` is 0 for an army that has not been sent.
int32_t bg_carrying_room(BgRealm *realm, BgPlayerId owner, BgMarchId march, BgTroops troops);
BgTime bg_road_seconds(BgRealm *realm, BgPlayerId player, BgMarchId march, const BgMarchPlan *plan);

// Gives a company its owner's bonus, which is BG_STAT_ATTACK or BG_STAT_DEFENCE.
BgCompany bg_with_bonus(BgRealm *realm, BgCompany company, BgStat stat);

// An army as it would attack now, after that long on the road. Its city is caught up.
BgCompany bg_attackers(BgRealm *realm, BgPlayerId owner, BgMarchId march, BgTroops troops,
                       BgTime seconds);

int32_t bg_march_count(BgRealm *realm, BgPlayerId player);
int32_t bg_march_slots(BgRealm *realm, BgPlayerId player);
bool bg_has_march(BgRealm *realm, BgPlayerId player, BgMarchId march);
BgList bg_march_list(BgRealm *realm, BgPlayerId player);

// NULL if there is none.
const BgMarchRow *bg_march_row(BgRealm *realm, BgPlayerId owner, BgMarchId march);

// The rest take a stored row.

static inline BgMarchId bg_march_id(const BgMarchRow *march) {
    return (BgMarchId){bg_id_of(march)};
}

static inline bool bg_march_stays(const BgMarchRow *march) {
    return march->state != BG_OUTBOUND && march->state != BG_RETURNING;
}

BgPoint bg_march_origin(BgRealm *realm, const BgMarchRow *march);

// Refuses a march whose soldiers Army does not know.
bool bg_march_read_troops(BgRealm *realm, const BgMarchRow *march, BgTroops *troops);
BgTroops bg_march_troops(BgRealm *realm, const BgMarchRow *march);

// As the contracts show it.
BgMarch bg_march_of(BgRealm *realm, const BgMarchRow *march);
