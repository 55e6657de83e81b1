#include "modules/march_reports/rows.h"
#include "contracts/mail.h"

static const BgField home_fields[] = {
    {BG_TIME(BgHomecoming, at)},
    {BG_TROOPS(BgHomecoming, troops)},
    {BG_GOODS(BgHomecoming, stored)},
    {BG_GOODS(BgHomecoming, lost)},
};
const BgShape bg_homecoming_shape = BG_SHAPE(BgHomecoming, home_fields);

static const BgField about_fields[] = {
    {BG_REPORT_HEAD(BgMarchReport, head)},
    {BG_ID(BgMarchReport, march)},
    {BG_POINT(BgMarchReport, tile)},
    {BG_STRUCT(BgMarchReport, target, bg_target_shape)},
    {BG_STRUCT(BgMarchReport, home, bg_homecoming_shape), .optional = true},
};
static const BgShape about_shape = BG_SHAPE(BgMarchReport, about_fields);

#define ABOUT(Type) BG_STRUCT(Type, about, about_shape), .flat = true

static const BgField fight_fields[] = {
    {BG_ID(BgReportedFight, battle_id)},
    {BG_PLAYER(BgReportedFight, attacker), .optional = true},
    {BG_STRUCT(BgReportedFight, battle, bg_outcome_shape)},
    {BG_GOODS(BgReportedFight, loot)},
    {BG_TROOPS(BgReportedFight, wounded)},
    {BG_TROOPS(BgReportedFight, own_losses), .optional = true},
    {BG_BOOL(BgReportedFight, rallied), .optional = true,
     .about = "The owner's army was one of several that attacked. `loot` and `own_losses` are its "
              "part."},
    {BG_COUNT(BgReportedFight, captives), .optional = true,
     .about = "Freed from the camp, and sent to the owner's gate."},
};
const BgShape bg_reported_fight_shape = BG_SHAPE(BgReportedFight, fight_fields);

static const BgField battle_fields[] = {
    {ABOUT(BgBattleReport)},
    {BG_STRUCT(BgBattleReport, fight, bg_reported_fight_shape), .flat = true},
    {BG_BOGATYR_OR_NONE(BgBattleReport, bogatyr)},
};
static const BgShape battle_shape = BG_SHAPE(BgBattleReport, battle_fields);

static const BgField turn_fields[] = {
    {ABOUT(BgTurnReport)},
    {BG_ENUM(BgTurnReport, reason, bg_turn_reasons)},
    {BG_GOODS(BgTurnReport, cargo), .optional = true},
};
static const BgShape turn_shape = BG_SHAPE(BgTurnReport, turn_fields);

static const BgField scout_fields[] = {
    {ABOUT(BgScoutReport)},
    {BG_PLAYER(BgScoutReport, sender)},
    {BG_STRUCT(BgScoutReport, intel, bg_intel_shape), .optional = true},
    {BG_COUNT(BgScoutReport, earlier_visits), .optional = true},
};
static const BgShape scout_shape = BG_SHAPE(BgScoutReport, scout_fields);

static const BgField transport_fields[] = {
    {ABOUT(BgTransportReport)},
    {BG_PLAYER(BgTransportReport, sender)},
    {BG_GOODS(BgTransportReport, stored)},
    {BG_GOODS(BgTransportReport, lost), .optional = true},
};
static const BgShape transport_shape = BG_SHAPE(BgTransportReport, transport_fields);

#define TABLE(number, name, shape) \
    BG_REPORT_TABLE(number, name, &(shape), .plain = offsetof(BgMarchReport, tile))

const BgTable bg_battle_reports_table = TABLE(170, "battles", battle_shape);
const BgTable bg_gathered_reports_table = TABLE(171, "gathered", turn_shape);
const BgTable bg_turned_back_reports_table = TABLE(172, "turned_back", turn_shape);
const BgTable bg_scout_reports_table = TABLE(173, "scouts", scout_shape);
const BgTable bg_transport_reports_table = TABLE(174, "transports", transport_shape);

static const BgField company_fields[] = {
    {BG_STRUCT(BgReportedCompany, outcome, bg_company_outcome_shape), .flat = true},
    {BG_BOGATYR_OR_NONE(BgReportedCompany, bogatyr),
     .about = "Who led it. A town's guard is named to its owner and to the attackers."},
};
const BgShape bg_reported_company_shape = BG_SHAPE(BgReportedCompany, company_fields);

const BgTable bg_reported_companies_table = {175, "companies", &bg_reported_company_shape,
                                             BG_MANY_PER_PLAYER};
