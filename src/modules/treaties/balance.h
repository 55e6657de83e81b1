// The module's part of the balance, with its ranges.
#pragma once

#include "core/extensions.h"
#include "core/fixed.h"

typedef struct {
    int32_t defeat_hours;
    BgFixed person_worth;
    int32_t truce_again_days;
    int32_t plunder_hours;
    BgFixed plunder_limit;
    int32_t newcomer_season_parts;
} BgTreatyRules;

const BgTreatyRules *bg_treaty_rules(BgRealm *realm);

extern const BgExtension bg_treaties_balance[];
