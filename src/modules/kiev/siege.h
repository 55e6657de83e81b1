// Kiev and the host before it: the row, its sizing, and what follows from it.
#pragma once

#include "core/tables.h"
#include "modules/kiev/balance.h"

// Only the foremost regiment is stored. The others follow from these numbers.
typedef struct {
    BgPoint tile;
    int32_t towns;     // that the host was sized by
    int32_t regiments; // 0 before the siege. The last is Kalin's guard.
    int32_t broken;
    int32_t guard;    // its soldiers
    int64_t soldiers; // of the other regiments together
    BgTroops front;   // what is left of the foremost
    BgTime front_since;
    BgTime holds_unaided_until;
    int64_t goods_needed; // to hold until the season ends
    int64_t goods;
} BgKiev;

// What a player has done for Kiev.
typedef struct {
    int64_t felled;
    int64_t goods;
} BgKievService;

extern const BgTable bg_kiev_table;
extern const BgTable bg_kiev_services_table;

// NULL in a realm without end.
const BgKiev *bg_kiev(BgRealm *realm);
BgKievState bg_kiev_state(BgRealm *realm);
BgTime bg_kiev_holds_until(BgRealm *realm, const BgKiev *kiev);

// Regiments count from 0.
BgRegimentKind bg_regiment_kind(const BgKiev *kiev, int32_t regiment);
BgTroops bg_whole_regiment(BgRealm *realm, const BgKiev *kiev, int32_t regiment);
int64_t bg_host_left(const BgKiev *kiev);

// Puts Kiev on the map and sizes the host, as far as the season's act calls for either.
void bg_kiev_follow_season(BgRealm *realm);

BgKievService bg_kiev_service(BgRealm *realm, BgPlayerId player);
// Adds to it, and awards the glory.
void bg_kiev_serve(BgRealm *realm, BgPlayerId player, BgKievService more);

bool bg_kiev_check(BgRealm *realm);
