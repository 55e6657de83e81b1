// Founding neighbours, each at the strength of its rank.
#pragma once

#include "core/registry.h"

extern const BgTable bg_census_table;
extern const BgSubscription bg_founding_subscriptions[];

bool bg_take_census(BgRealm *realm);
