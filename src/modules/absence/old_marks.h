// An absence that began with a mark of version 1, which lacks what was received and plundered.
#pragma once

#include "contracts/absence.h"

// Fills those in from the player's reports, and blames the absence for no more loss than came in.
void bg_complete_from_reports(BgRealm *realm, BgPlayerId player, BgAbsenceNews *news);
