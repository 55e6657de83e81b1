#include "modules/march_reports/kinds.h"

#include "contracts/forms.h"
#include "contracts/population.h"

// What a kind does not have is absent.
typedef struct {
    BgMarchId march;
    BgPoint tile;
    BgTarget target;
    BgTurnReason reason;
    BgGoods cargo; // what was gathered, or delivered and stored
    BgReportedFight fight;
    BgBogatyr bogatyr;
    BgList companies;
    BgHomecoming home;
    BgPlayerId sender;
    BgIntel intel;
    int32_t earlier_visits;
    BgGoods lost;
    BgFixed power_after_luck;
    int32_t dead; // of the owner's soldiers
    BgTime regrowth_seconds;
    bool bot;                     // whether the other side is a neighbour
    char name[BG_NAME_SIZE];      // of the other side, if that is a city
    char host_name[BG_NAME_SIZE]; // of the mate's city that the owner's guests defended
} Shown;

typedef struct {
    BgReportedCompany line;
    bool bot;
    char name[BG_NAME_SIZE];
} ShownCompany;

static const BgField company_fields[] = {
    {BG_STRUCT(ShownCompany, line, bg_reported_company_shape), .flat = true},
    {BG_TEXT(ShownCompany, name), .optional = true,
     .about = "Of its owner, if still in the realm."},
    {BG_BOOL(ShownCompany, bot), .optional = true},
};
static const BgShape company_shape = BG_SHAPE(ShownCompany, company_fields);

static const BgField fields[] = {
    {BG_ID(Shown, march)},
    {BG_POINT(Shown, tile)},
    {BG_STRUCT(Shown, target, bg_target_shape)},
    {BG_ENUM(Shown, reason, bg_turn_reasons), .optional = true},
    {BG_GOODS(Shown, cargo), .optional = true},
    {BG_STRUCT(Shown, fight, bg_reported_fight_shape), .flat = true, .optional = true},
    {BG_BOGATYR_OR_NONE(Shown, bogatyr),
     .about = "Who led the owner's soldiers, or guarded the owner's city."},
    {BG_LIST(Shown, companies, company_shape), .optional = true,
     .about = "Attackers first. Only where a side had more than one, or the enemy a bogatyr."},
    {BG_STRUCT(Shown, home, bg_homecoming_shape), .optional = true,
     .about = "Added when the army is back. `lost` is what the stores had no room for."},
    {BG_PLAYER(Shown, sender), .optional = true, .about = "Of scouts or a transport."},
    {BG_STRUCT(Shown, intel, bg_intel_shape), .optional = true},
    {BG_COUNT(Shown, earlier_visits), .optional = true,
     .about = "Of the same sender's scouts to the owner's city, whose reports this one replaces."},
    {BG_GOODS(Shown, lost), .optional = true},
    {BG_DECIMAL(Shown, power_after_luck), .optional = true, .absent = BG_UNTOLD,
     .about = "The attacker's. Absent where `battle.luck` is."},
    {BG_COUNT(Shown, dead), .optional = true,
     .about = "The owner's losses less the wounded, if any."},
    {BG_TIME_OR_NEVER(Shown, regrowth_seconds),
     .about = "How long a fed city with housing to spare takes to replace these soldiers. Absent "
              "if it never does."},
    {BG_TEXT(Shown, name), .optional = true,
     .about = "Of the other side, if it is a city that is still in the realm."},
    {BG_BOOL(Shown, bot), .optional = true,
     .about = "Whether the other side is run by the computer."},
    {BG_TEXT(Shown, host_name), .optional = true,
     .about = "Of the Circle-mate whose city the owner's army defended."},
};
static const BgShape shape = BG_SHAPE(Shown, fields);
const BgReportShape bg_march_report_shape = &shape;

// `visitor` owns the march. What came home later was not shared with the report.
static void show_march(BgRealm *realm, const BgFiledReport *filed, bool shared, BgPlayerId visitor,
                       Shown *shown) {
    const BgMarchReport *about = (const void *)filed->report;
    shown->march = about->march;
    shown->tile = about->tile;
    shown->target = about->target;
    shown->home = shared ? (BgHomecoming){0} : about->home;
    BgPlayerId city = about->target.player;
    bool visited = visitor.n != filed->owner.n;
    shown->bot = bg_copy_name(realm, visited ? visitor : city, shown->name);
    bg_copy_name(realm, visited && city.n != filed->owner.n ? city : BG_REALM, shown->host_name);
}

static const BgReportedCompany *company_of(BgRealm *realm, const BgFiledReport *filed,
                                           int32_t line) {
    return line < BG_MAX_REPORT_LINES ? bg_get(realm, &bg_reported_companies_table, filed->owner,
                                               bg_report_line_id(filed->id, line))
                                      : NULL;
}

static BgList companies_of(BgRealm *realm, const BgFiledReport *filed) {
    int32_t count = 0;
    while (company_of(realm, filed, count)) {
        count++;
    }
    ShownCompany *items = bg_scratch(realm, (size_t)count * sizeof *items);
    for (int32_t i = 0; i < count; i++) {
        items[i].line = *company_of(realm, filed, i);
        items[i].bot = bg_copy_name(realm, items[i].line.outcome.company.owner, items[i].name);
    }
    return (BgList){items, count};
}

static void show_battle(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    const BgReportedFight *fight = &bg_battle_report(filed)->fight;
    Shown *shown = record;
    show_march(realm, filed, shared, fight->rallied ? filed->owner : fight->attacker, shown);
    shown->fight = *fight;
    shown->bogatyr = bg_battle_report(filed)->bogatyr;
    shown->companies = companies_of(realm, filed);
    shown->power_after_luck = bg_battle(realm)->power_after_luck(&fight->battle);
    bool alone = fight->attacker.n == filed->owner.n && !fight->rallied;
    shown->dead = bg_troops_total(alone ? fight->battle.attacker.losses : fight->own_losses) -
                  bg_troops_total(fight->wounded);
    if (shown->dead > 0) {
        shown->regrowth_seconds = bg_population(realm)->regrowth(realm, filed->owner, shown->dead);
    }
}

static void show_turn(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    const BgTurnReport *report = (const void *)filed->report;
    Shown *shown = record;
    show_march(realm, filed, shared, filed->owner, shown);
    shown->reason = report->reason;
    shown->cargo = report->cargo;
}

static void show_scouts(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    const BgScoutReport *report = (const void *)filed->report;
    Shown *shown = record;
    show_march(realm, filed, shared, report->sender, shown);
    shown->sender = report->sender;
    shown->intel = report->intel;
    shown->earlier_visits = report->earlier_visits;
}

static void show_transport(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record) {
    const BgTransportReport *report = (const void *)filed->report;
    Shown *shown = record;
    show_march(realm, filed, shared, report->sender, shown);
    shown->sender = report->sender;
    shown->cargo = report->stored;
    shown->lost = report->lost;
}

const BgReportKind bg_march_report_kinds[BG_MARCH_REPORT_KINDS] = {
    [BG_OF_BATTLE] = {"battle", &bg_battle_reports_table, &shape, show_battle,
                      &bg_reported_companies_table, .of_battle = true},
    [BG_OF_GATHERING] = {"gathered", &bg_gathered_reports_table, &shape, show_turn},
    [BG_OF_TURNING_BACK] = {"turned_back", &bg_turned_back_reports_table, &shape, show_turn},
    [BG_OF_SCOUTS] = {"scout", &bg_scout_reports_table, &shape, show_scouts},
    [BG_OF_TRANSPORT] = {"transport", &bg_transport_reports_table, &shape, show_transport},
};
