#include "modules/absence/old_marks.h"

#include "contracts/mail.h"

static void add(BgGoods *sum, BgGoods goods) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        sum->of[resource] =
            (int32_t)bg_min((int64_t)sum->of[resource] + goods.of[resource], INT32_MAX);
    }
}

void bg_complete_from_reports(BgRealm *realm, BgPlayerId player, BgAbsenceNews *news) {
    BgYield *yield = &news->yield;
    BgList reports = bg_mail(realm)->reports(realm, player, INT64_MAX, INT32_MAX);
    for (int32_t i = 0; i < reports.count; i++) {
        const BgReport *report = &((const BgFiledReport *)reports.items)[i].report;
        if (bg_absence_covers(news, report->home.at)) {
            add(&yield->received, report->home.stored);
            add(&yield->received, report->home.lost);
        }
        if (report->target.player.n != player.n || !bg_absence_covers(news, report->at)) {
            continue;
        }
        if (report->kind == BG_TRANSPORT_REPORT) {
            add(&yield->received, report->cargo);
            add(&yield->received, report->lost);
        } else if (report->kind == BG_BATTLE_REPORT) {
            add(&yield->plundered, report->fight.loot);
        }
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t came = (int64_t)yield->produced.of[resource] + yield->received.of[resource];
        yield->lost.of[resource] = (int32_t)bg_min(yield->lost.of[resource], came);
    }
}
