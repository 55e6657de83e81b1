// The company of four in a season of six days, whose soldiers eat nothing.
#pragma once

#include "game/social/company.h"

#define RAIDS_AT BG_DAY
#define SIEGE_AT (5L * BG_DAY)
#define ENDS_AT (6L * BG_DAY)

int season_set_up(void **state);
#define SEASON_TEST(test) cmocka_unit_test_setup_teardown(test, season_set_up, game_tear_down)

void begin_season(int32_t days);
void advance_to(BgTime moment);

// The `x` and `y` in the last reply; `path` is "" or ends with a dot.
BgPoint tile_at(const char *path);

// Gives the player that many new infantry, and sends them. `more` is "" or further members, each
// after a comma. Returns the march's id.
int send_new_army(BgPlayerId player, const char *mission, BgPoint tile, int infantry,
                  const char *more);

// Until the player's march of that id has reached its target.
void await_arrival(BgPlayerId player, int march);

int64_t glory_from(BgPlayerId player, const char *source);
