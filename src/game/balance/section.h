// The section `balance`: the tables that a realm plays by, kept in its save.
#pragma once

#include "contracts/balance.h"

extern const BgModule bg_balance_module;

// Has a row only while the realm's balance is not the one that it was created with.
extern const BgTable bg_own_balance_table;

// Whether the section holds just this balance.
bool bg_balance_is_kept(BgRealm *realm, const BgBalance *balance);

// Stores a copy of a sound balance, and makes it the BG_BALANCE contract.
void bg_put_in_force(BgRealm *realm, const BgBalance *balance);
