// The army that a neighbour can spare for an answer or for a mate: all but its home guard.
#pragma once

#include "contracts/bot_turn.h"

// Those at home and, with `and_away`, those on its marches too.
BgTroops bg_host(const BgTurn *turn, bool and_away);

// Calls its gatherers home. False if it has to wait for an army, and then it looks again.
bool bg_call_host(BgTurn *turn);

// Takes the host at home out of the garrison, and sends it.
bool bg_send_host(BgTurn *turn, BgMission mission, BgPoint tile);

// When the next attack reaches it, or BG_NEVER.
BgTime bg_next_attack_at(const BgTurn *turn);

// Its army that is bound for that tile or stays there, or NULL.
const BgMarch *bg_march_to(const BgTurn *turn, BgPoint tile);
