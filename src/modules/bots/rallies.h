// A bot in its Circle's rallies, and its strikes at what may be too strong for one town.
#pragma once

#include "contracts/bot_turn.h"

// Joins its mates' rallies, and turns back from one that is about to be beaten.
void bg_see_to_rallies(BgTurn *turn);

// Attacks alone if that is safe, or else opens a rally if its mates might make up the rest. Returns
// whether it did either, or has called its gatherers home for it.
bool bg_strike_or_rally(BgTurn *turn, BgLandmarkKind kind, BgPoint tile);

// Whether one of its armies is on the road to that tile, or waits there.
bool bg_is_bound_for(const BgTurn *turn, BgPoint tile);

// Sends as much as its free soldiers carry, and `most` at most, of each stock above that share of
// its cap.
void bg_send_spare_goods(BgTurn *turn, BgPoint tile, BgFixed keeps, int64_t most);

// The soldiers that it can spare for a target of that kind.
BgTroops bg_spare_for(const BgTurn *turn, BgTroops troops, BgLandmarkKind kind);
