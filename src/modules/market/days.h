// What each town has sold to the merchant and gained from other people, day by day.
#pragma once

#include "core/fixed.h"
#include "core/tables.h"

// Both in worth.
typedef struct {
    BgFixed sold;
    BgFixed gained;
    BgTime gained_at; // the last time that day, from which all of the day's gains are counted
} BgTradingDay;

// With the number of the realm's day as id.
extern const BgTable bg_trading_days_table;

BgTradingDay bg_trading_today(BgRealm *realm, BgPlayerId player);

// Adds to today's row, and forgets the days that no longer count.
void bg_trading_note(BgRealm *realm, BgPlayerId player, BgFixed sold, BgFixed gained);

// When a day's gains stop counting.
BgTime bg_gains_lapse_at(BgRealm *realm, const BgTradingDay *day);
