#include "contracts/season.h"

static const char *const act_names[] = {"peace", "raids", "siege", "over", "endless"};
const BgNames bg_acts = BG_NAMES_WITH(
    act_names, .name = "Act", .about = "The part of a season. A realm without one is `endless`.");

static const char *const result_names[] = {"undecided", "saved", "fallen"};
const BgNames bg_season_results = BG_NAMES_WITH(
    result_names, .name = "SeasonResult", .about = "What became of Kiev.", .hides_first = true);

static const BgField news_fields[] = {{BG_COUNT(BgActNews, number)},
                                      {BG_ENUM(BgActNews, act, bg_acts)}};
const BgShape bg_act_news_shape = BG_SHAPE(BgActNews, news_fields);

BG_DEFINE_CONTRACT(BG_SEASON, BG_SEASON_NAMES);

const BgCalendar bg_endless_calendar = {.act = BG_ACT_ENDLESS,
                                        .began_at = BG_NEVER,
                                        .raids_at = BG_NEVER,
                                        .siege_at = BG_NEVER,
                                        .ends_at = BG_NEVER};

BgCalendar bg_calendar(BgRealm *realm) {
    return bg_has_contract(realm, BG_SEASON) ? bg_season(realm)->calendar(realm)
                                             : bg_endless_calendar;
}
