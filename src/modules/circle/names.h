// Keeps Circles' names apart, by the keys that the Script contract gives each.
#pragma once

#include "contracts/script.h"
#include "contracts/words.h"

extern const BgTable bg_circle_keys_table;

// Refuses a name that looks like another Circle's.
bool bg_circle_name_claim(BgRealm *realm, BgCircleId circle, const BgFitName *fit);
void bg_circle_name_release(BgRealm *realm, BgCircleId circle);
bool bg_circle_rename(BgRealm *realm, BgCircleId circle, const char *name);
// On loading: the keys were made by another program, whose Unicode tables may have differed.
bool bg_circle_names_refresh(BgRealm *realm);

bool bg_circle_names_check(BgRealm *realm);
