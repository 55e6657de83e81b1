#include "contracts/quests.h"

BG_DEFINE_CONTRACT(BG_QUESTS, BG_QUESTS_NAMES);
