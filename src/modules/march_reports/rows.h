// The rows of each kind of report.
#pragma once

#include "contracts/march_reports.h"

// An army has turned home from gathering, or before its work.
typedef struct {
    BgMarchReport about;
    BgTurnReason reason;
    BgGoods cargo;
} BgTurnReport;

typedef struct {
    BgMarchReport about;
    BgPlayerId sender;
    BgIntel intel;
    int32_t earlier_visits;
} BgScoutReport;

// Room for any of them.
typedef union {
    BgMarchReport about;
    BgBattleReport battle;
    BgTurnReport turn;
    BgScoutReport scout;
    BgTransportReport transport;
} BgAnyMarchReport;

extern const BgShape bg_homecoming_shape;
extern const BgShape bg_reported_fight_shape;

// Only `head` and `march` of these can be read in place.
extern const BgTable bg_battle_reports_table;
extern const BgTable bg_gathered_reports_table;
extern const BgTable bg_turned_back_reports_table;
extern const BgTable bg_scout_reports_table;
extern const BgTable bg_transport_reports_table;

typedef struct {
    BgCompanyOutcome outcome;
    BgBogatyr bogatyr;
} BgReportedCompany;

extern const BgShape bg_reported_company_shape;

// The lines of a battle's report: of BgReportedCompany.
extern const BgTable bg_reported_companies_table;
