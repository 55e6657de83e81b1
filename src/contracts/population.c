#include "contracts/population.h"

static const BgField people_news_fields[] = {
    {BG_COUNT(BgPeopleNews, civilians)},
    {BG_COUNT(BgPeopleNews, in_training)},
    {BG_COUNT(BgPeopleNews, born)},
};
const BgShape bg_people_news_shape = BG_SHAPE(BgPeopleNews, people_news_fields);

static const BgField work_news_fields[] = {{BG_ENUM(BgWorkNews, job, bg_jobs)},
                                           {BG_COUNT(BgWorkNews, workers)}};
const BgShape bg_work_news_shape = BG_SHAPE(BgWorkNews, work_news_fields);

static const BgField hunger_news_fields[] = {{BG_BOOL(BgHungerNews, starving)}};
const BgShape bg_hunger_news_shape = BG_SHAPE(BgHungerNews, hunger_news_fields);

static const char *const newcomer_names[] = {"settlers", "captives"};
static const BgNames newcomers = BG_NAMES(newcomer_names);
static const BgField gate_fields[] = {{BG_ENUM(BgGateNews, who, newcomers)},
                                      {BG_COUNT(BgGateNews, people)}};
const BgShape bg_gate_news_shape = BG_SHAPE(BgGateNews, gate_fields);

BG_DEFINE_CONTRACT(BG_POPULATION, BG_POPULATION_NAMES);
