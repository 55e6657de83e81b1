#include "contracts/march_reports.h"

static const char *const names[BG_MARCH_REPORT_KINDS] = {"battle", "gathered", "turned_back",
                                                         "scout", "transport"};
const BgNames bg_march_report_names = BG_NAMES(names);

static int kind_of(const BgFiledReport *filed) {
    return bg_names_find(&bg_march_report_names, filed->kind->name);
}

const BgMarchReport *bg_march_report(const BgFiledReport *filed) {
    return kind_of(filed) != BG_NONE ? (const void *)filed->report : NULL;
}

const BgBattleReport *bg_battle_report(const BgFiledReport *filed) {
    return kind_of(filed) == BG_OF_BATTLE ? (const void *)filed->report : NULL;
}

const BgTransportReport *bg_transport_report(const BgFiledReport *filed) {
    return kind_of(filed) == BG_OF_TRANSPORT ? (const void *)filed->report : NULL;
}
