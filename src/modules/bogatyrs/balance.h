// bogatyrs.csv, bogatyr_levels.csv and this module's constants.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/bogatyrs.h"

typedef struct {
    int32_t second_bogatyr_town_hall;
    int32_t third_bogatyr_town_hall;
    int32_t bogatyr_rest_minutes;
    int32_t bogatyr_swap_hours;
    int32_t victory_experience;
    int32_t bylina_experience;
} BgBogatyrConstants;

typedef struct {
    int32_t qualities[BG_QUALITIES];
    bool first; // can be a town's first
} BgBogatyrRule;

const BgBogatyrConstants *bg_bogatyr_constants(BgRealm *realm);
const BgBogatyrRule *bg_bogatyr_rule(BgRealm *realm, BgBogatyr bogatyr);

// The experience at which that level begins.
int32_t bg_level_experience(BgRealm *realm, int32_t level);

extern const BgExtension bg_bogatyrs_balance[];
