// People who come and go by the gate: settlers, freed captives, and civilians who are led away.
#pragma once

#include "contracts/population.h"

// Lets in those who wait, as housing allows, at the time to which the city is caught up.
void bg_gate_admit(BgRealm *realm, BgPlayerId player);

void bg_gate_send(BgRealm *realm, BgPlayerId player, BgNewcomers who, int32_t people);
int32_t bg_gate_lead_away(BgRealm *realm, BgPlayerId player, int32_t people);
int32_t bg_gate_send_home(BgRealm *realm, BgPlayerId player, int32_t people);
int32_t bg_gate_give_up(BgRealm *realm, BgPlayerId player, int32_t people);
BgOutsiders bg_gate_outsiders(BgRealm *realm, BgPlayerId player);
