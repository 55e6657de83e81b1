// The commands, the view and the members of `city`.
#pragma once

#include "modules/journeys/stories.h"

typedef struct {
    const char *journey;
    BgBogatyr bogatyr;
} BgErrand;

typedef struct {
    const char *journey;
    const char *choice;
} BgDecision;

// What a story is called, on the stone and on the road.
typedef struct {
    const char *journey;
    BgPhrase title;
    BgPhrase hook;
    BgBogatyr bylina;
    int32_t part;
    int32_t parts;
    int32_t answered;
    int32_t place;
    int32_t road;
} BgOfferView;

typedef struct {
    const char *choice;
    BgFixed chance;
    BgPhrase text;
    int32_t quality;
    int32_t difficulty;
    BgGoods cost;
    BgRefusal refusal;
} BgChoiceView;

typedef struct {
    BgOfferView story;
    BgBogatyr bogatyr;
    bool wounded;
    BgTime since;
    BgTime arrives_at;
    BgPhrase text;
    BgList figures;
    BgList choices;
} BgRideView;

typedef struct {
    BgList offers;
    BgList under_way;
    BgList lairs;
    BgTime next_offer_at;
    int32_t finished;
    int32_t opening_left;
} BgJourneysView;

extern const BgShape bg_phrase_shape;

extern const BgExtension bg_journey_commands[];
extern const BgExtension bg_journey_views[];
