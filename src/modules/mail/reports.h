// Reports, made from World's events alone.
#pragma once

#include "contracts/mail.h"

extern const BgTable bg_reports_table;
extern const BgSubscription bg_report_subscriptions[];

BgList bg_reports_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most);
int32_t bg_reports_unread(BgRealm *realm, BgPlayerId player);
bool bg_reports_mark_read(BgRealm *realm, BgPlayerId player, int64_t id);
const BgReport *bg_report(BgRealm *realm, BgPlayerId player, int64_t id);
bool bg_reports_check(BgRealm *realm, BgPlayerId owner);
