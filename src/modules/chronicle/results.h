// How each season ended, and each player's place and title in it.
#pragma once

#include "contracts/season.h"
#include "contracts/words.h"

// Saves hold these by position: add at the end.
typedef enum {
    BG_TOWNSMAN,
    BG_DRUZHINNIK,
    BG_VOIVODE,
    BG_CHAMPION,
    BG_SHIELD,
    BG_LIBERATOR,
    BG_WARDEN,
    BG_PILLAR,
    BG_WANDERER,
    BG_FEAST_GIVER,
} BgTitle;

extern const BgNames bg_titles;

// With the season's number as id.
typedef struct {
    BgSeasonResult result;
    BgTime began_at;
    BgTime ended_at;
    int32_t players;
} BgResultRow;

typedef struct {
    int32_t season;
    int32_t rank;
    BgPlayerId player;
    int64_t glory;
    BgTitle title;
} BgPlaceRow;

// Grouped by season, best first.
typedef struct {
    BgCircleId circle;
    int64_t glory;
} BgCircleRow;

extern const BgTable bg_results_table;
extern const BgTable bg_places_table;
extern const BgTable bg_circle_places_table;

// Writes down the season that has just ended.
void bg_record_result(BgRealm *realm);

// Each is NULL if there is none.
const BgPlaceRow *bg_place_ranked(BgRealm *realm, int32_t season, int64_t rank);
const BgPlaceRow *bg_place_of(BgRealm *realm, int32_t season, BgPlayerId player);
