// One box of reports for each player, over the tables of all kinds.
#pragma once

#include "contracts/mail.h"

int64_t bg_reports_file(BgRealm *realm, BgPlayerId player, const BgReportKind *kind,
                        const BgReportHead *report);
BgList bg_reports_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most);
int32_t bg_reports_unread(BgRealm *realm, BgPlayerId player);
bool bg_reports_mark_read(BgRealm *realm, BgPlayerId player, int64_t id);
const BgFiledReport *bg_report(BgRealm *realm, BgPlayerId player, int64_t id);
bool bg_reports_check(BgRealm *realm, BgPlayerId owner);
