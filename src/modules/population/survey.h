// Reads a city from its neighbours into a BgLife, and answers from that.
#pragma once

#include "contracts/population.h"
#include "modules/population/life.h"

BgLife bg_survey(BgRealm *realm, BgPlayerId player);

BgFixed bg_survey_output(BgRealm *realm, BgPlayerId player);
BgFixed bg_survey_meal(BgRealm *realm, BgPlayerId player);
// An hour, if the city is fed and has room.
BgFixed bg_survey_births(BgRealm *realm, BgPlayerId player);
BgFixed bg_survey_growth(BgRealm *realm, BgPlayerId player);
bool bg_survey_is_starving(BgRealm *realm, BgPlayerId player);
BgOutlook bg_survey_outlook(BgRealm *realm, BgPlayerId player);
