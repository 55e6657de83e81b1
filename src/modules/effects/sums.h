// Adding up the rules that a town's sources bring into force.
#pragma once

#include "modules/effects/balance.h"

// How many times the rule counts.
int32_t bg_rule_level(BgRealm *realm, const BgEffectRule *rule, const BgEffectQuery *query);

BgFixed bg_effect_share(BgRealm *realm, const BgEffectQuery *query);
