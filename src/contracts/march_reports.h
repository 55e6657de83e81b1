// The reports of marches, as far as other modules read them.
#pragma once

#include "contracts/heroes.h"
#include "contracts/march.h"
#include "contracts/reports.h"

typedef struct {
    BgTime at; // 0 until the army is home
    BgTroops troops;
    BgGoods stored;
    BgGoods lost;
} BgHomecoming;

// What each of their kinds starts with.
typedef struct {
    BgReportHead head;
    BgMarchId march;
    BgPoint tile;
    BgTarget target;
    BgHomecoming home;
} BgMarchReport;

typedef struct {
    BgBattleId battle_id;
    BgPlayerId attacker; // or BG_REALM
    BgOutcome battle;
    BgGoods loot;
    BgTroops wounded;
    BgTroops own_losses;
    bool rallied;
    int32_t captives;
} BgReportedFight;

typedef struct {
    BgMarchReport about;
    BgReportedFight fight;
    BgBogatyr bogatyr; // of the report's owner
} BgBattleReport;

typedef struct {
    BgMarchReport about;
    BgPlayerId sender;
    BgGoods stored;
    BgGoods lost; // at the caps
} BgTransportReport;

typedef enum {
    BG_OF_BATTLE,
    BG_OF_GATHERING,
    BG_OF_TURNING_BACK,
    BG_OF_SCOUTS,
    BG_OF_TRANSPORT,
    BG_MARCH_REPORT_KINDS
} BgMarchReportKind;

extern const BgNames bg_march_report_names;

// Each gives NULL for a report of another kind.
const BgMarchReport *bg_march_report(const BgFiledReport *filed);
const BgBattleReport *bg_battle_report(const BgFiledReport *filed);
const BgTransportReport *bg_transport_report(const BgFiledReport *filed);
