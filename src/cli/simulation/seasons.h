// Plays studies, each in a realm of its own, on every core.
#pragma once

#include "cli/simulation/study.h"

// Each is open, and has its subjects seated. On a terminal, `label` stands before a progress bar.
// On false, `why` is that of the first study that failed.
bool bg_play_studies(BgStudy *studies, int count, const char *label, BgRefusal *why);
