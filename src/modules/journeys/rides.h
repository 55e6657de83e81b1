// A journey under way: the road, the answer to a scene, and the way home.
#pragma once

#include "contracts/economy.h"
#include "modules/journeys/lairs.h"
#include "modules/journeys/stone.h"

// What came of an answer.
typedef struct {
    bool success;
    BgPhrase text;
    BgGoods paid;
    BgReceipt receipt;
    int32_t settlers;
    int32_t experience;
    int32_t glory;
    bool rose;
    bool wounded;
    BgTime arrives_at; // at the next scene; BG_NEVER if the journey is over
    BgTime rests_until;
    BgBogatyr befriended;
    BgLair lair;
} BgAnswer;

extern const BgTable bg_road_timers;

bool bg_journey_start(BgRealm *realm, BgPlayerId player, const char *journey, BgBogatyr bogatyr,
                      BgTime *arrives_at);
bool bg_journey_choose(BgRealm *realm, BgPlayerId player, const char *journey, const char *choice,
                       BgAnswer *answer);
bool bg_journey_recall(BgRealm *realm, BgPlayerId player, const char *journey);

bool bg_is_riding(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);

// The scene that it is at, or riding to.
const BgScene *bg_scene_of(BgRealm *realm, const BgBook *book, const BgJourney *journey);
BgFixed bg_choice_chance(BgRealm *realm, const BgJourney *journey, const BgChoice *choice);
// With the crystals as they are, and the rest for the town's size.
BgGoods bg_story_goods(BgRealm *realm, BgPlayerId player, BgGoods goods);

// Drops the journeys whose story is gone from the balance, and frees those whose rider is gone.
bool bg_rides_mend(BgRealm *realm, BgPlayerId player);
bool bg_rides_check(BgRealm *realm, BgPlayerId owner);
