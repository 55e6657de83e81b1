// journey_levels.csv, lairs.csv and this module's constants.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/heroes.h"

typedef struct {
    int32_t journey_offers;
    int32_t journey_offer_hours;
    int32_t opening_wound_minutes;
    BgFixed test_chance;
    BgFixed test_chance_per_point;
    BgFixed test_chance_least;
    BgFixed test_chance_most;
} BgJourneyConstants;

// For a Town Hall of one level.
typedef struct {
    BgFixed goods; // multiplies what a choice costs and gives
    int32_t lair_band;
} BgJourneyLevel;

typedef struct {
    BgTroops mix; // weights
    int32_t loot_per_head;
    int32_t crystals;
    int32_t glory;
} BgLairRule;

const BgJourneyConstants *bg_journey_constants(BgRealm *realm);
const BgJourneyLevel *bg_journey_level(BgRealm *realm, int32_t town_hall);
const BgLairRule *bg_lair_rule(BgRealm *realm, BgFoe foe);

extern const BgExtension bg_journeys_balance[];
