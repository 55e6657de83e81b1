// A character as a row of traits: the columns of characters.csv. So a new column is searched too.
#pragma once

#include "core/random.h"
#include "game/balance/values.h"

int bg_trait_count(const BgBalance *balance);
BgValue bg_trait(const BgBalance *balance, const BgCharacterRule *way, int trait);

// Takes most traits from the one parent and the rest from the other, and changes a few.
BgCharacterRule bg_breed(const BgBalance *balance, const BgCharacterRule *one,
                         const BgCharacterRule *other, BgRandom *random);
