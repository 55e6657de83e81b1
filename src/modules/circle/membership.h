// Founding, joining and leaving.
#pragma once

#include "contracts/circle.h"

bool bg_circle_found(BgRealm *realm, BgPlayerId player, const char *name, bool open,
                     BgCircleId *circle);
bool bg_circle_join(BgRealm *realm, BgPlayerId player, BgCircleId circle);
bool bg_circle_leave(BgRealm *realm, BgPlayerId player);
bool bg_circle_dissolve(BgRealm *realm, BgCircleId circle);

// Seats a player, if the Circle has room and no attack is on the road between them.
bool bg_circle_take_in(BgRealm *realm, BgPlayerId player, BgCircleId circle);

// Each does nothing for a player who has no seat, or no application.
void bg_circle_unseat(BgRealm *realm, BgPlayerId player);
void bg_circle_withdraw(BgRealm *realm, BgPlayerId player);
