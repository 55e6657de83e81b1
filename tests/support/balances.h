// The balances that tests play with.
#pragma once

#include "contracts/balance.h"

// Takes over a balance that a reader gave, so that copies of the struct may use its lists until the
// program ends.
BgBalance kept_balance(BgBalance *balance);

// Whether every value of every table is the same.
bool same_balance(const BgBalance *one, const BgBalance *other);

// The balance's quests, to read or edit. Its copies share them.
BgQuestRule *quests_of(const BgBalance *balance);
int32_t quest_count(const BgBalance *balance);
// There is room for as many as it began with.
void set_quest_count(BgBalance *balance, int32_t count);

// Lays a designer's text over one of its files.
void lay_over(BgBalance *balance, const char *name, const char *csv);

// As the game ships.
BgBalance shipped_balance(void);

// The same, but with round yields and rates of gathering. Worked examples are reckoned in these, so
// tuning the game's pace leaves them alone.
BgBalance example_balance(void);
