#include "modules/mail/reports.h"

#include "contracts/balance.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "core/transaction.h"

// What can be read of a stored report without expanding it.
typedef struct {
    BgMarchId march;
    bool read;
} Cover;

_Static_assert(offsetof(Cover, read) == offsetof(BgReport, read), "a report starts with its cover");

const BgTable bg_reports_table = {
    70,
    "reports",
    &bg_report_shape,
    BG_MANY_PER_PLAYER,
    true,
    BG_REPORT_IDS,
    .plain = offsetof(BgReport, kind),
};

static const Cover *report_on(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    BG_SCAN (Cover, cover, realm, &bg_reports_table, player) {
        if (cover->march.n == march.n) {
            return cover;
        }
    }
    return NULL;
}

static void tell(BgRealm *realm, const BgEvent *cause, const Cover *cover) {
    bg_publish(realm, &(BgEvent){BG_REPORT_FILED, cause->at, cause->player,
                                 .details = &(BgFiledNews){bg_id_of(cover)}});
}

// Each filing looks at a few players, and drops their reports that are not among the realm's latest
// `sure`. Each is seen once in a lap of filings, however many join, so at most sure + lap are kept.
static void thin_out_realm(BgRealm *realm) {
    int64_t players = bg_last_id(realm, BG_PLAYER_IDS);
    int64_t most = bg_constants(realm)->realm_reports_kept;
    int64_t lap = most / 5;
    int64_t sure = most - lap;
    if (bg_count_all(realm, &bg_reports_table) <= sure) {
        return;
    }
    int64_t latest = bg_last_id(realm, BG_REPORT_IDS);
    for (int64_t id = latest % lap + 1; id <= players; id += lap) {
        BgPlayerId player = {(int32_t)id};
        for (const Cover *oldest = bg_first(realm, &bg_reports_table, player);
             oldest && bg_id_of(oldest) <= latest - sure; oldest = bg_next(realm, oldest)) {
            bg_delete(realm, oldest);
        }
    }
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
    thin_out_realm(realm);
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *news = BG_NEWS(BgFightNews, event);
    BgReport report = {news->march, false, BG_BATTLE_REPORT, event->at, news->tile, news->target};
    report.fight = (BgReportedFight){news->battle_id, news->attacker, news->battle,
                                     news->loot,      news->wounded,  news->own_losses};
    file(realm, event, &report);
    return true;
}

static bool on_visit(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgVisitNews *news = BG_NEWS(BgVisitNews, event);
    BgReportKind kind = event->kind == BG_CITY_SCOUTED ? BG_SCOUT_REPORT : BG_TRANSPORT_REPORT;
    file(realm, event,
         &(BgReport){news->march, false, kind, event->at, news->tile, news->target,
                     .cargo = news->stored, .sender = news->sender, .intel = news->intel,
                     .lost = news->lost});
    return true;
}

// An army that fought, scouted or delivered has its report already.
static bool on_turn(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = BG_NEWS(BgMarchNews, event);
    bool gathered = news->mission == BG_GATHER && bg_goods_total(news->cargo) > 0;
    bool done =
        news->reason == BG_FOUGHT || news->reason == BG_SCOUTED || news->reason == BG_DELIVERED;
    if (done || (news->reason == BG_RECALLED && bg_goods_total(news->cargo) == 0)) {
        return true;
    }
    file(realm, event,
         &(BgReport){news->march, false, gathered ? BG_GATHERED_REPORT : BG_TURNED_BACK_REPORT,
                     event->at, news->tile, news->target, .reason = news->reason,
                     .cargo = news->cargo});
    return true;
}

static bool on_return(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *news = BG_NEWS(BgMarchNews, event);
    const Cover *cover = report_on(realm, event->player, news->march);
    if (!cover) {
        return true;
    }
    BgReport report;
    bg_copy_row(cover, &report);
    if (report.home.at == 0) {
        report.home = (BgHomecoming){event->at, news->troops, news->cargo, news->lost};
        // A loss at the caps is news even to one who has read the rest.
        report.read = report.read && bg_goods_total(news->lost) == 0;
        tell(realm, event,
             bg_put(realm, &bg_reports_table, event->player, bg_id_of(cover), &report));
    }
    return true;
}

BgList bg_reports_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most) {
    most = (int32_t)bg_clamp(most, 0, bg_count(realm, &bg_reports_table, player));
    BgFiledReport *items = bg_scratch(realm, (size_t)most * sizeof *items);
    int32_t count = 0;
    for (const Cover *cover = bg_last(realm, &bg_reports_table, player); cover && count < most;
         cover = bg_previous(realm, cover)) {
        if (bg_id_of(cover) < before) {
            items[count].id = bg_id_of(cover);
            bg_copy_row(cover, &items[count++].report);
        }
    }
    return (BgList){items, count};
}

int32_t bg_reports_unread(BgRealm *realm, BgPlayerId player) {
    int32_t count = 0;
    BG_SCAN (Cover, cover, realm, &bg_reports_table, player) {
        count += !cover->read;
    }
    return count;
}

const BgReport *bg_report(BgRealm *realm, BgPlayerId player, int64_t id) {
    const Cover *cover = bg_get(realm, &bg_reports_table, player, id);
    if (!cover) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_REPORT, "This player has no report %lld.",
                       (long long)id);
        return NULL;
    }
    BgReport *report = bg_scratch(realm, sizeof *report);
    bg_copy_row(cover, report);
    return report;
}

bool bg_reports_mark_read(BgRealm *realm, BgPlayerId player, int64_t id) {
    if (id != 0 && !bg_report(realm, player, id)) {
        return false;
    }
    BG_EACH (Cover, cover, realm, &bg_reports_table, player) {
        if (!cover->read && (id == 0 || id == bg_id_of(cover))) {
            ((Cover *)bg_edit(realm, cover))->read = true;
        }
    }
    return true;
}

bool bg_reports_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (Cover, cover, realm, &bg_reports_table, owner) {
        BgReport report;
        bg_copy_row(cover, &report);
        if ((report.kind == BG_BATTLE_REPORT) != (report.fight.battle_id.n != 0)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Report %lld does not match its kind.",
                             (long long)bg_id_of(cover));
        }
    }
    return true;
}

const BgSubscription bg_report_subscriptions[] = {
    {BG_BATTLE_FOUGHT, on_battle}, {BG_CITY_SCOUTED, on_visit},    {BG_CARGO_DELIVERED, on_visit},
    {BG_MARCH_TURNED, on_turn},    {BG_MARCH_RETURNED, on_return}, {0},
};
