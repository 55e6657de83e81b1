// Journeys: the stories that bogatyrs ride, from the stone at the crossroads.
#pragma once

#include "contracts/heroes.h"
#include "core/registry.h"

#define BG_STORY_NAME_SIZE 32

typedef struct {
    bool (*is_riding)(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
    // After a change of balance: replaces the journeys whose story or scene is gone.
    bool (*mend)(BgRealm *realm, BgPlayerId player);
} BgJourneys;

typedef struct {
    char journey[BG_STORY_NAME_SIZE];
    BgBogatyr bogatyr; // who rides it
} BgJourneyNews;

typedef struct {
    BgJourneyNews of;
    int32_t journeys; // that the player has finished by now
    int32_t bylinas;
} BgJourneyEndNews;

extern const BgShape bg_journey_news_shape;
extern const BgShape bg_journey_end_news_shape;

#define BG_JOURNEYS_NAMES(X) \
    X(CODE, BG_UNKNOWN_JOURNEY, "unknown_journey", 404) \
    X(CODE, BG_UNKNOWN_CHOICE, "unknown_choice", 404) \
    X(CODE, BG_STILL_RIDING, "still_riding", 409) \
    X(EVENT, BG_JOURNEY_OFFERED, "journey_offered", bg_nothing) \
    X(EVENT, BG_SCENE_REACHED, "scene_reached", bg_journey_news_shape) \
    X(EVENT, BG_JOURNEY_ENDED, "journey_ended", bg_journey_end_news_shape)
BG_DECLARE_CONTRACT(BG_JOURNEYS, BG_JOURNEYS_NAMES);

static inline const BgJourneys *bg_journeys(BgRealm *realm) {
    return bg_contract(realm, BG_JOURNEYS);
}
