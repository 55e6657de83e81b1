// The section `balance`: the tables that a realm plays by, kept in its save.
#pragma once

#include "core/registry.h"

extern const BgModule bg_balance_module;

// Has a row only while the realm's balance is not the one that it was created with.
extern const BgTable bg_own_balance_table;
