// A season of 42 days with three humans and no neighbours. ILYA and DOBRYNYA are a Circle.
#pragma once

#include "contracts/horde.h"
#include "contracts/quests.h"
#include "contracts/season.h"
#include "game/war/campaign.h"

#define DOBRYNYA PLAYER(2)
#define SOLOVEY PLAYER(3)

#define DAY(number) ((BgTime)(number)*BG_DAY)

void season_open(int32_t days);
int season_set_up(void **state);
#define SEASON_TEST(test) cmocka_unit_test_setup_teardown(test, season_set_up, game_tear_down)

// Everyone visits once a day on the way, so that no town falls asleep.
void go_to(BgTime moment);

// Goes on until a raid is on the road to the player, and returns when it lands. The `horde` view
// is then the last reply.
BgTime await_raid(BgPlayerId player);

// The player's last since forget_events. Fails the test if there is none.
const BgRaidNews *raid_news(BgPlayerId player);

void give_infantry(BgPlayerId player, int count);

// Each returns BG_OK or the refusal's code.
BgCode start_season(int32_t days);
BgCode next_season(void);
