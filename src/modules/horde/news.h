// Telling a player how a raid, a tribute or a captivity ended.
#pragma once

#include "contracts/horde.h"

extern const BgTable bg_raid_reports_table;
extern const BgExtension bg_raid_reports[];

// Files the report, and publishes the event.
void bg_tell_of_raid(BgRealm *realm, BgPlayerId player, const BgRaidNews *news);
