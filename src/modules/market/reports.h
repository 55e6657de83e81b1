// The report of a trade's end: a caravan has come, or nobody took an offer.
#pragma once

#include "contracts/market.h"

extern const BgTable bg_trade_reports_table;
extern const BgExtension bg_trade_report_kinds[];

// Neighbours read no mail, so they get none.
void bg_report_trade(BgRealm *realm, BgPlayerId player, const BgTradeNews *news);
