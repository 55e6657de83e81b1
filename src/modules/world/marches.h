// The rows of marches, and the steps that every mission shares. Army keeps who is on each.
#pragma once

#include "contracts/world.h"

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
} BgMarchRow;

extern const BgTable bg_marches_table;
extern const BgTable bg_march_timers;

int32_t bg_carrying_room(BgRealm *realm, BgTroops troops);
BgTime bg_road_seconds(BgRealm *realm, BgPlayerId player, BgPoint tile, BgTroops troops);
bool bg_road_tires(BgRealm *realm, BgTime seconds);

int32_t bg_march_count(BgRealm *realm, BgPlayerId player);
int32_t bg_march_slots(BgRealm *realm, BgPlayerId player);
bool bg_has_march(BgRealm *realm, BgPlayerId player, BgMarchId march);
BgList bg_march_list(BgRealm *realm, BgPlayerId player);

// The rest take a stored row.

static inline BgMarchId bg_march_id(const BgMarchRow *march) {
    return (BgMarchId){bg_id_of(march)};
}

BgTroops bg_march_troops(BgRealm *realm, const BgMarchRow *march);

// An event about the march as it is now, for its owner.
BgMarchNews bg_march_news(BgRealm *realm, const BgMarchRow *march);
void bg_march_tell(BgRealm *realm, BgEventKind kind, const BgMarchRow *march);

// Begins a state that lasts `seconds`, which may be BG_NEVER, and keeps the timer and the target's
// warning in step.
void bg_march_enter(BgRealm *realm, const BgMarchRow *march, BgMarchState state, BgTime seconds);

// Turns the army home from wherever it is.
void bg_march_turn(BgRealm *realm, const BgMarchRow *march, BgTurnReason reason);

// Deletes the march, with its timer and warning.
void bg_march_end(BgRealm *realm, const BgMarchRow *march);

// Ends a march that will never come home, and frees the node that it holds.
void bg_march_abandon(BgRealm *realm, const BgMarchRow *march);

// Drops the marches whose soldiers Army does not know.
bool bg_marches_mend(BgRealm *realm, BgPlayerId player);
bool bg_marches_check(BgRealm *realm, BgPlayerId player);
