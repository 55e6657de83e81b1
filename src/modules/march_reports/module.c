#include "modules/march_reports/module.h"

#include "contracts/bogatyrs.h"
#include "contracts/mail.h"
#include "contracts/world.h"
#include "modules/march_reports/kinds.h"
#include "modules/march_reports/migration.h"

static int64_t file(BgRealm *realm, BgPlayerId player, BgMarchReportKind kind,
                    const BgMarchReport *report) {
    return bg_mail(realm)->file(realm, player, &bg_march_report_kinds[kind], &report->head);
}

// A soldier counts as the goods that training one takes.
static int32_t stake_of(BgRealm *realm, const BgFightNews *defence) {
    int64_t stake = bg_goods_total(defence->loot);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        stake +=
            defence->own_losses.of[troop] * bg_goods_total(bg_balance(realm)->troops[troop].price);
    }
    return (int32_t)bg_min(stake, INT32_MAX);
}

// As if that company had fought alone. The attackers hear of a battle first, and then the city,
// whose guard may go to rest before its guests do.
static BgBogatyr leader_of(BgRealm *realm, BgPlayerId reader, BgFightNews fight,
                           const BgCompanyOutcome *part) {
    const BgCompany *company = &part->company;
    bool sees_guard = company->owner.n == reader.n || bg_fought_as_attacker(&fight, reader);
    if (!bg_has_contract(realm, BG_BOGATYRS) || company->owner.n == 0 ||
        (company->march.n == 0 && !sees_guard)) {
        return BG_NO_BOGATYR;
    }
    fight.companies = (BgList){part, 1};
    fight.rallied = part->side == BG_ATTACKER;
    if (company->march.n != 0) {
        fight.march = company->march;
        fight.target.player = BG_REALM;
    }
    return bg_bogatyrs(realm)->fought(realm, company->owner, &fight);
}

// With one company on each side the sides say it all, unless a bogatyr is with the enemy.
static bool needs_lines(BgRealm *realm, BgPlayerId reader, const BgFightNews *fight) {
    const BgCompanyOutcome *parts = fight->companies.items;
    bool needed = fight->companies.count > 2;
    for (int32_t i = 0; !needed && i < fight->companies.count; i++) {
        needed = parts[i].company.owner.n != reader.n &&
                 leader_of(realm, reader, *fight, &parts[i]) != BG_NO_BOGATYR;
    }
    return needed;
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *news = event->details;
    BgBattleReport report = {
        {{news->battle_id.n, event->at}, news->march, news->tile, news->target},
        {news->battle_id, news->attacker, news->battle, news->loot, news->wounded, news->own_losses,
         news->rallied, news->captives},
    };
    if (news->target.player.n == event->player.n) {
        report.about.head.stake = stake_of(realm, news);
    }
    if (bg_has_contract(realm, BG_BOGATYRS)) {
        report.bogatyr = bg_bogatyrs(realm)->fought(realm, event->player, news);
    }
    int64_t id = file(realm, event->player, BG_OF_BATTLE, &report.about);
    int64_t lines = id != 0 && needs_lines(realm, event->player, news) ? news->companies.count : 0;
    for (int32_t i = 0; i < bg_min(lines, BG_MAX_REPORT_LINES); i++) {
        BgReportedCompany line = {((const BgCompanyOutcome *)news->companies.items)[i]};
        line.bogatyr = leader_of(realm, event->player, *news, &line.outcome);
        line.outcome.company.march.n = 0; // it is not stored
        bg_put(realm, &bg_reported_companies_table, event->player, bg_report_line_id(id, i), &line);
    }
    return true;
}

// All visits of one sender's scouts have one cause, far above any march's id. What earlier ones
// saw stays until later ones see anything.
static void fold(BgRealm *realm, BgPlayerId city, BgScoutReport *report) {
    report->about.head.cause = BG_MAX_ID - report->sender.n;
    BG_SCAN (BgReportHead, row, realm, &bg_scout_reports_table, city) {
        if (row->cause == report->about.head.cause) {
            BgScoutReport earlier;
            bg_copy_row(row, &earlier);
            report->earlier_visits = (int32_t)bg_min(earlier.earlier_visits + 1LL, INT32_MAX);
            report->intel = report->intel.at != 0 ? report->intel : earlier.intel;
        }
    }
}

static bool on_visit(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgVisitNews *news = event->details;
    BgMarchReport about = {{news->march.n, event->at}, news->march, news->tile, news->target};
    if (event->kind == BG_CITY_SCOUTED) {
        BgScoutReport report = {about, news->sender, news->intel};
        if (event->player.n != news->sender.n) {
            fold(realm, event->player, &report);
        }
        file(realm, event->player, BG_OF_SCOUTS, &report.about);
    } else {
        BgTransportReport report = {about, news->sender, news->stored, news->lost};
        file(realm, event->player, BG_OF_TRANSPORT, &report.about);
    }
    return true;
}

// An army that has done its work has a report of that, if its mission gives one.
static bool on_turn(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = event->details;
    bool loaded = bg_goods_total(news->cargo) > 0;
    bool done = news->reason == BG_NOT_TURNED || news->reason == BG_FOUGHT ||
                news->reason == BG_SCOUTED || news->reason == BG_DELIVERED;
    if (done || (news->reason == BG_RECALLED && !loaded)) {
        return true;
    }
    BgTurnReport report = {{{news->march.n, event->at}, news->march, news->tile, news->target},
                           news->reason,
                           news->cargo};
    file(realm, event->player,
         news->mission == BG_GATHER && loaded ? BG_OF_GATHERING : BG_OF_TURNING_BACK,
         &report.about);
    return true;
}

// Completes the march's latest report.
static bool on_return(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = event->details;
    const BgMarchReport *latest = NULL;
    BgMarchReportKind its_kind = BG_OF_BATTLE;
    for (int kind = 0; kind < BG_MARCH_REPORT_KINDS; kind++) {
        BG_SCAN (BgMarchReport, row, realm, bg_march_report_kinds[kind].table, event->player) {
            if (row->march.n == news->march.n && (!latest || bg_id_of(row) > bg_id_of(latest))) {
                latest = row;
                its_kind = kind;
            }
        }
    }
    if (latest) {
        BgAnyMarchReport report;
        bg_copy_row(latest, &report);
        report.about.home = (BgHomecoming){event->at, news->troops, news->cargo, news->lost};
        // A loss at the caps is news even to one who has read the rest.
        report.about.head.read &= bg_goods_total(news->lost) == 0;
        file(realm, event->player, its_kind, &report.about);
    }
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_BATTLE_FOUGHT, on_battle}, {BG_CITY_SCOUTED, on_visit},    {BG_CARGO_DELIVERED, on_visit},
    {BG_MARCH_TURNED, on_turn},    {BG_MARCH_RETURNED, on_return}, {0},
};

static const BgTable *const tables[] = {
    &bg_battle_reports_table,      &bg_gathered_reports_table,
    &bg_turned_back_reports_table, &bg_scout_reports_table,
    &bg_transport_reports_table,   &bg_reported_companies_table,
    &bg_old_reports_table,         NULL,
};
static const BgSection section = {"march_reports", 1, tables, .outlives_restart = true,
                                  .open = bg_old_reports_migrate};

static const BgExtension extensions[] = {
    BG_EXTEND(bg_report_kinds, bg_march_report_kinds),
    BG_EXTEND_ONE(bg_report_shapes, &bg_march_report_shape),
    {0},
};

const BgModule bg_march_reports_module = {"march_reports", .section = &section,
                                          .subscriptions = subscriptions, .extensions = extensions};
