#pragma once

#include "contracts/balance_tables.h"

// The price, time, smiths and Smithy are those of the first level.
typedef struct {
    int32_t levels; // 0 takes the craft out of the game
    int32_t smithy_level;
    int32_t smithy_step; // more levels of the Smithy for each further level
    BgGoods price;
    BgFixed price_growth;
    int32_t seconds;
    BgFixed time_growth;
    int32_t smiths; // and as many more for each further level
} BgCraftRule;

const BgCraftRule *bg_craft_rule(const BgBalance *balance, int32_t craft);
int32_t bg_craft_queue_length(const BgBalance *balance);

extern const BgExtension bg_smithy_balance[];
