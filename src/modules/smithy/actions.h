#pragma once

#include "contracts/smithy.h"

// An item of the view `crafts`.
typedef struct {
    int32_t craft;
    int32_t level;
    int32_t levels;
    BgCraftTerms next;
    BgRefusal refusal;
} BgCraftView;

extern const BgExtension bg_smithy_actions[];
