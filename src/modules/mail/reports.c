#include "modules/mail/reports.h"

#include "core/clock.h"
#include "core/contracts/balance.h"
#include "core/transaction.h"

const BgTable bg_reports_table = {
    70, "reports", &bg_report_shape, BG_MANY_PER_PLAYER, true, BG_REPORT_IDS,
};

static const BgReport *report_on(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    const BgReport *report = bg_last(realm, &bg_reports_table, player);
    while (report && report->march.n != march.n) {
        report = bg_previous(realm, report);
    }
    return report;
}

static void tell(BgRealm *realm, const BgEvent *cause, const BgReport *report) {
    bg_publish(realm,
               &(BgEvent){BG_REPORT_FILED, cause->at, cause->player, .filed = {bg_id_of(report)}});
}

// A march has one report for each player, so an event that comes twice files nothing new.
static void file(BgRealm *realm, const BgEvent *cause, const BgReport *report) {
    BgPlayerId player = cause->player;
    if (!bg_player(realm, player) || report_on(realm, player, report->march)) {
        return;
    }
    while (bg_count(realm, &bg_reports_table, player) >= bg_constants(realm)->reports_kept) {
        bg_delete(realm, bg_first(realm, &bg_reports_table, player));
    }
    tell(realm, cause,
         bg_put(realm, &bg_reports_table, player, bg_next_id(realm, BG_REPORT_IDS), report));
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *news = &event->fight;
    BgReport report = {BG_BATTLE_REPORT, event->at, news->march, news->tile, news->target};
    report.fight = (BgReportedFight){news->battle_id, news->attacker, news->battle,
                                     news->loot,      news->wounded,  news->own_losses};
    file(realm, event, &report);
    return true;
}

static bool on_visit(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgVisitNews *news = &event->visit;
    BgReportKind kind = event->kind == BG_CITY_SCOUTED ? BG_SCOUT_REPORT : BG_TRANSPORT_REPORT;
    file(realm, event,
         &(BgReport){kind, event->at, news->march, news->tile, news->target, .cargo = news->stored,
                     .sender = news->sender, .intel = news->intel, .lost = news->lost});
    return true;
}

// An army that fought, scouted or delivered has its report already.
static bool on_turn(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = &event->march;
    bool gathered = news->mission == BG_GATHER && bg_goods_total(news->cargo) > 0;
    bool done =
        news->reason == BG_FOUGHT || news->reason == BG_SCOUTED || news->reason == BG_DELIVERED;
    if (done || (news->reason == BG_RECALLED && bg_goods_total(news->cargo) == 0)) {
        return true;
    }
    file(realm, event,
         &(BgReport){gathered ? BG_GATHERED_REPORT : BG_TURNED_BACK_REPORT, event->at, news->march,
                     news->tile, news->target, .reason = news->reason, .cargo = news->cargo});
    return true;
}

static bool on_return(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = &event->march;
    const BgReport *report = report_on(realm, event->player, news->march);
    if (report && report->home.at == 0) {
        BgReport *row = bg_edit(realm, report);
        row->home = (BgHomecoming){event->at, news->troops, news->cargo, news->lost};
        // A loss at the caps is news even to one who has read the rest.
        row->read = row->read && bg_goods_total(news->lost) == 0;
        tell(realm, event, report);
    }
    return true;
}

BgList bg_reports_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most) {
    most = (int32_t)bg_clamp(most, 0, bg_count(realm, &bg_reports_table, player));
    BgFiledReport *items = bg_scratch(realm, (size_t)most * sizeof *items);
    int32_t count = 0;
    for (const BgReport *report = bg_last(realm, &bg_reports_table, player); report && count < most;
         report = bg_previous(realm, report)) {
        if (bg_id_of(report) < before) {
            items[count++] = (BgFiledReport){bg_id_of(report), *report};
        }
    }
    return (BgList){items, count};
}

int32_t bg_reports_unread(BgRealm *realm, BgPlayerId player) {
    int32_t count = 0;
    BG_SCAN (BgReport, report, realm, &bg_reports_table, player) {
        count += !report->read;
    }
    return count;
}

const BgReport *bg_report(BgRealm *realm, BgPlayerId player, int64_t id) {
    const BgReport *report = bg_get(realm, &bg_reports_table, player, id);
    if (!report) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_REPORT, "This player has no report %lld.",
                       (long long)id);
    }
    return report;
}

bool bg_reports_mark_read(BgRealm *realm, BgPlayerId player, int64_t id) {
    if (id != 0 && !bg_report(realm, player, id)) {
        return false;
    }
    BG_EACH (BgReport, report, realm, &bg_reports_table, player) {
        if (!report->read && (id == 0 || id == bg_id_of(report))) {
            ((BgReport *)bg_edit(realm, report))->read = true;
        }
    }
    return true;
}

bool bg_reports_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgReport, report, realm, &bg_reports_table, owner) {
        if ((report->kind == BG_BATTLE_REPORT) != (report->fight.battle_id.n != 0)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Report %lld does not match its kind.",
                             (long long)bg_id_of(report));
        }
    }
    return true;
}

const BgSubscription bg_report_subscriptions[] = {
    {BG_BATTLE_FOUGHT, on_battle}, {BG_CITY_SCOUTED, on_visit},    {BG_CARGO_DELIVERED, on_visit},
    {BG_MARCH_TURNED, on_turn},    {BG_MARCH_RETURNED, on_return}, {0},
};
