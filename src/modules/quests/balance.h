// quests.csv: a list of BgQuestRule, in the order that players meet them.
#pragma once

#include "contracts/balance_tables.h"

extern const BgBalanceTable bg_quest_rules;
