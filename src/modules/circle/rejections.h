// Which Circle declined a player's last application. It is kept until they apply or join again.
#pragma once

#include "contracts/circle.h"

extern const BgTable bg_rejections_table;

void bg_note_rejection(BgRealm *realm, BgPlayerId player, BgCircleId circle);
void bg_forget_rejection(BgRealm *realm, BgPlayerId player);

// 0 for none, and once that Circle is gone.
BgCircleId bg_circle_declined_by(BgRealm *realm, BgPlayerId player);
