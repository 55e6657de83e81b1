#include "contracts/journeys.h"

#include "contracts/words.h"

static const BgField news_fields[] = {
    {BG_TEXT(BgJourneyNews, journey)},
    {BG_BOGATYR(BgJourneyNews, bogatyr)},
};
const BgShape bg_journey_news_shape = BG_SHAPE(BgJourneyNews, news_fields);

static const BgField end_fields[] = {
    {BG_STRUCT(BgJourneyEndNews, of, bg_journey_news_shape), .flat = true},
    {BG_COUNT(BgJourneyEndNews, journeys), .about = "How many the player has finished by now."},
    {BG_COUNT(BgJourneyEndNews, bylinas), .about = "Likewise."},
};
const BgShape bg_journey_end_news_shape = BG_SHAPE(BgJourneyEndNews, end_fields);

BG_DEFINE_CONTRACT(BG_JOURNEYS, BG_JOURNEYS_NAMES);
