// Who leads a Circle when its leader has left, or is gone.
#pragma once

#include "contracts/circle.h"

// Sees that the Circle has a leader, and one who is not gone if it has any such member.
void bg_find_leader(BgRealm *realm, BgCircleId circle);

extern const BgSubscription bg_succession_subscriptions[];
