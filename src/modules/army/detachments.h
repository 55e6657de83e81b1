// The soldiers on marches: a row for each, with the march's id.
#pragma once

#include "contracts/army.h"

extern const BgTable bg_detachments_table;

int32_t bg_detachments_total(BgRealm *realm, BgPlayerId player);
bool bg_detachment_take(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops troops);
bool bg_detachment_units(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops *troops);
bool bg_detachment_lose(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops losses);
bool bg_detachment_lose_as_guest(BgRealm *realm, BgPlayerId player, BgMarchId march,
                                 BgTroops losses, BgTroops *wounded);
bool bg_detachment_return(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops survivors);

// Frees the soldiers of marches that World does not know.
bool bg_detachments_mend(BgRealm *realm, BgPlayerId player);
bool bg_detachments_check(BgRealm *realm, BgPlayerId player);
