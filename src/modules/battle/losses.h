// The curve of losses, and rounding it to whole soldiers.
#pragma once

#include "contracts/balance.h"
#include "core/random.h"

// The share that one side loses: part ÷ whole.
typedef struct {
    int64_t part;
    int64_t whole;
    bool won;
} BgToll;

BgToll bg_toll(const BgBalance *balance, BgFixed ratio, bool won);

// Whether, as the sides grow more equal, the winner never loses less nor the loser more, and no
// winner would lose all.
bool bg_curve_is_steady(const BgBalance *balance);

// A fraction of a soldier falls by chance.
BgTroops bg_draw_losses(BgToll toll, BgTroops troops, BgRandom *random);

// The least and the most that bg_draw_losses can give, type by type.
void bg_loss_bounds(BgToll toll, BgTroops troops, BgTroops *least, BgTroops *most);
