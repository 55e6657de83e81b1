// What tests of every part of the game do to a town.
#pragma once

#include "contracts/bots.h"
#include "support/driver.h"

// A number of the `city` view.
int64_t city_number(BgPlayerId player, const char *path);

// A town's tile, as arguments; valid until the next call.
const char *tile_of(BgPlayerId player);

void grant(BgPlayerId player, BgBuildingType type, int32_t level);

// Dismisses every free infantryman.
void disband(BgPlayerId player);

void lend_mind(BgPlayerId player, BgCharacter character, int32_t visits_per_day);
void remove_player(BgPlayerId player);
