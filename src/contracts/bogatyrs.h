// Bogatyrs: the heroes whom a town keeps. They are none of its people, and never die.
#pragma once

#include "contracts/heroes.h"
#include "contracts/march.h"
#include "core/registry.h"

#define BG_MAX_QUALITY 10

typedef enum {
    BG_AT_HOME,
    BG_ON_MARCH,
    BG_ON_JOURNEY,
    BG_RESTING
} BgBogatyrPlace;

extern const BgNames bg_qualities;

typedef struct {
    BgBogatyr id;
    int32_t level;
    BgBogatyrPlace place;
    int32_t qualities[BG_QUALITIES];
    int32_t points; // to spend
    int32_t experience;
    int32_t level_from;    // the experience at which this level began
    int32_t next_level_at; // 0 at the last level
    BgMarchId march;
    BgTime rests_until;
    bool guards;
} BgBogatyrCard;

// The view `bogatyrs`.
typedef struct {
    BgList bogatyrs; // of BgBogatyrCard
    int32_t choices; // a bit for each position in bg_bogatyr_keys
    BgList friends;  // of BgBogatyrCard: those who would come, and are not kept
    int32_t room;
    int32_t more_room_at; // a Town Hall level, or 0
    BgTime swap_at;
    int32_t most_quality;
} BgFellowship;

typedef struct {
    // Refuses unless the town keeps that bogatyr, who is at home.
    bool (*is_ready)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
    bool (*is_kept)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
    int32_t (*quality)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgQuality quality);

    // World calls this as a march sets out. The bogatyr's qualities become the march's effects.
    bool (*lead)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgMarchId march);
    // For a forecast, which is undone: the same effects, wherever the bogatyr is now.
    bool (*imagine_leading)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgMarchId march);
    // Who led the player's soldiers in that battle, or guarded the town. For the event's earlier
    // subscribers, as a defeat changes it.
    BgBogatyr (*fought)(BgRealm *realm, BgPlayerId player, const BgFightNews *fight);

    // Returns whether it brought a new level.
    bool (*gain)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, int32_t experience);
    // For `seconds`, or with 0 as after a defeat. Returns until when.
    BgTime (*rest)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgTime seconds);
    // The bogatyr's bylina is finished. They join if there is room, and can be chosen otherwise.
    // Returns false for one who was known already, and gains experience instead.
    bool (*befriend)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
    // Journeys calls this when a bogatyr has set out or come home.
    void (*moved)(BgRealm *realm, BgPlayerId player);
} BgBogatyrs;

typedef struct {
    BgBogatyr bogatyr;
    int32_t level;
} BgBogatyrNews;

extern const BgShape bg_bogatyr_news_shape;

#define BG_BOGATYRS_NAMES(X) \
    X(CODE, BG_UNKNOWN_BOGATYR, "unknown_bogatyr", 404) \
    X(CODE, BG_BOGATYR_AWAY, "bogatyr_away", 409) \
    X(CODE, BG_BOGATYR_RESTING, "bogatyr_resting", 409) \
    X(CODE, BG_NOT_A_CHOICE, "not_a_choice", 409) \
    X(CODE, BG_NO_ROOM_FOR_BOGATYR, "no_room_for_bogatyr", 409) \
    X(CODE, BG_SWAP_TOO_SOON, "swap_too_soon", 409) \
    X(CODE, BG_NO_POINTS, "no_points", 409) \
    X(CODE, BG_QUALITY_AT_MOST, "quality_at_most", 409) \
    X(EVENT, BG_BOGATYR_JOINED, "bogatyr_joined", bg_bogatyr_news_shape) \
    X(EVENT, BG_BOGATYR_ROSE, "bogatyr_rose", bg_bogatyr_news_shape)
BG_DECLARE_CONTRACT(BG_BOGATYRS, BG_BOGATYRS_NAMES);

static inline const BgBogatyrs *bg_bogatyrs(BgRealm *realm) {
    return bg_contract(realm, BG_BOGATYRS);
}
