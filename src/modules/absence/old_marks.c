#include "modules/absence/old_marks.h"

#include "contracts/mail.h"
#include "contracts/march_reports.h"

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
        const BgFiledReport *filed = (const BgFiledReport *)reports.items + i;
        const BgMarchReport *report = bg_march_report(filed);
        if (!report) {
            continue;
        }
        if (bg_absence_covers(news, report->home.at)) {
            add(&yield->received, report->home.stored);
            add(&yield->received, report->home.lost);
        }
        if (report->target.player.n != player.n || !bg_absence_covers(news, report->head.at)) {
            continue;
        }
        const BgTransportReport *transport = bg_transport_report(filed);
        const BgBattleReport *battle = bg_battle_report(filed);
        if (transport) {
            add(&yield->received, transport->stored);
            add(&yield->received, transport->lost);
        } else if (battle) {
            add(&yield->plundered, battle->fight.loot);
        }
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t came = (int64_t)yield->produced.of[resource] + yield->received.of[resource];
        yield->lost.of[resource] = (int32_t)bg_min(yield->lost.of[resource], came);
    }
}
