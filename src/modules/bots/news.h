// What reaches a neighbour between its visits, and the letters that it writes.
#pragma once

#include "contracts/mail.h"

extern const BgSubscription bg_bots_subscriptions[];

// Does nothing unless it is a neighbour's letter to a person.
void bg_write_letter(BgRealm *realm, BgPlayerId from, BgPlayerId to, BgLetterKey key,
                     BgPlayerId about);
