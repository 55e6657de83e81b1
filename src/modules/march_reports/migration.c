#include "modules/march_reports/migration.h"

#include "contracts/mail.h"
#include "modules/march_reports/kinds.h"

typedef struct {
    BgMarchReportKind kind;
    BgTime at;
    BgMarchId march;
    BgPoint tile;
    BgTarget target;
    bool read;
    BgTurnReason reason;
    BgGoods cargo;
    BgReportedFight fight;
    BgHomecoming home;
    BgPlayerId sender;
    BgIntel intel;
    BgGoods lost;
} OldReport;

static const BgField fields[] = {
    {BG_ENUM(OldReport, kind, bg_march_report_names)},
    {BG_TIME(OldReport, at)},
    {BG_ID(OldReport, march)},
    {BG_POINT(OldReport, tile)},
    {BG_STRUCT(OldReport, target, bg_target_shape)},
    {BG_BOOL(OldReport, read)},
    {BG_ENUM(OldReport, reason, bg_turn_reasons), .optional = true},
    {BG_GOODS(OldReport, cargo), .optional = true},
    {BG_STRUCT(OldReport, fight, bg_reported_fight_shape), .flat = true, .optional = true},
    {BG_STRUCT(OldReport, home, bg_homecoming_shape), .optional = true},
    {BG_PLAYER(OldReport, sender), .optional = true},
    {BG_STRUCT(OldReport, intel, bg_intel_shape), .optional = true},
    {BG_GOODS(OldReport, lost), .optional = true},
};
static const BgShape shape = BG_SHAPE(OldReport, fields);

const BgTable bg_old_reports_table =
    BG_REPORT_TABLE(70, "reports", &shape, .unlisted = true, .moved_from = "mail", .plain = 4);

static BgAnyMarchReport convert(const OldReport *old) {
    int64_t cause = old->kind == BG_OF_BATTLE ? old->fight.battle_id.n : old->march.n;
    BgMarchReport about = {
        {cause, old->at, old->read}, old->march, old->tile, old->target, old->home};
    switch (old->kind) {
    case BG_OF_BATTLE:
        return (BgAnyMarchReport){.battle = {about, old->fight}};
    case BG_OF_SCOUTS:
        return (BgAnyMarchReport){.scout = {about, old->sender, old->intel}};
    case BG_OF_TRANSPORT:
        return (BgAnyMarchReport){.transport = {about, old->sender, old->cargo, old->lost}};
    default:
        return (BgAnyMarchReport){.turn = {about, old->reason, old->cargo}};
    }
}

bool bg_old_reports_migrate(BgRealm *realm) {
    BG_EACH_PLAYER (player, realm) {
        BG_EACH (void, row, realm, &bg_old_reports_table, player) {
            OldReport old;
            bg_copy_row(row, &old);
            if ((old.kind == BG_OF_BATTLE) != (old.fight.battle_id.n != 0)) {
                return bg_refuse(realm, BG_DAMAGED_SAVE, "Report %lld does not match its kind.",
                                 (long long)bg_id_of(row));
            }
            BgAnyMarchReport report = convert(&old);
            bg_put(realm, bg_march_report_kinds[old.kind].table, player, bg_id_of(row), &report);
            bg_delete(realm, row);
        }
    }
    return true;
}
