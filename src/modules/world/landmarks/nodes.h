// Resource nodes. One has a row, under its tile, only once an army has gathered there.
#pragma once

#include "contracts/missions.h"

extern const BgTable bg_nodes_table;

// The terms of one army's gathering, fixed when it arrives.
typedef struct {
    BgTime since;
    BgFixed per_hour;
    int32_t most; // what it can carry, or what the node has
} BgShift;

int32_t bg_shift_yield(BgShift shift, BgTime until);

void bg_node_take(BgRealm *realm, const BgLandmark *node, BgPlayerId player, BgMarchId march,
                  BgShift shift);

// What the army at that node has gathered so far.
int32_t bg_node_gathered(BgRealm *realm, BgPoint tile);

// Frees the node, and says why its army has no more to do there.
BgTurnReason bg_node_leave(BgRealm *realm, BgPoint tile);

// Fills the node, unless an army is at it.
void bg_node_renew(BgRealm *realm, BgPoint tile);

// Whether that march is the one at the node.
bool bg_node_is_held_by(BgRealm *realm, BgPoint tile, BgMarchId march);
bool bg_nodes_check(BgRealm *realm);
