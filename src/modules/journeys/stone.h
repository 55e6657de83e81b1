// The stone at the crossroads: which journeys a player is offered, and when.
#pragma once

#include "core/random.h"
#include "modules/journeys/stories.h"

// A journey that is on the stone, or under way.
typedef struct {
    char journey[BG_STORY_NAME_SIZE];
    char scene[BG_STORY_NAME_SIZE]; // the next one
    BgBogatyr rider;                // none while it is on the stone
    int16_t answered;               // scenes
    bool wounded;
    BgTime since;
    BgTime arrives_at;
} BgJourney;

typedef struct {
    int32_t opened;  // opening journeys finished
    bool is_open;    // the opening is over
    int32_t owed;    // offers that are due, while no story is free to come
    int32_t drawn;   // offers ever; the last one's id
    int32_t round;   // in which each story comes once
    int64_t dealt;   // the rank of the round's last short journey
    int32_t answers; // ever given
    int32_t finished;
    int32_t bylinas;
    int8_t parts[BG_BOGATYRS_END - 1]; // finished in this round
} BgStone;

extern const BgTable bg_stones_table;
extern const BgTable bg_journeys_table;
extern const BgTable bg_stone_timers;

// Writable; a player who has none gets one.
BgStone *bg_stone(BgRealm *realm, BgPlayerId player);

// Secret, and the same for the same player, purpose and turn.
BgRandom bg_journey_dice(BgRealm *realm, BgPlayerId player, const BgTable *purpose, int32_t turn);

// Puts on the stone whatever is due, and sees that it gains the next in time.
void bg_stone_tend(BgRealm *realm, BgPlayerId player);

// Takes a finished journey away. Returns whether it ended a bylina.
bool bg_stone_finish(BgRealm *realm, const BgJourney *journey, const BgStory *story);

// Of const BgJourney *, in scratch memory, oldest first. One that a bogatyr was called home from
// may push a later one out of sight for a while.
BgList bg_stone_offers(BgRealm *realm, BgPlayerId player);

// BG_NEVER while it gains none.
BgTime bg_stone_next_at(BgRealm *realm, BgPlayerId player);
