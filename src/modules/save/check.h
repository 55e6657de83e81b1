// The invariants of a whole state.
#pragma once

#include "core/registry.h"

// What the section's tables declare: single rows are there, owners exist, ids have been given out.
bool bg_check_rows(BgRealm *realm, const BgSection *section);

// Every section's own check, which may rely on bg_check_rows.
bool bg_check_rules(BgRealm *realm);

// Both.
bool bg_check_all(BgRealm *realm);
