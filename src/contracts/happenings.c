#include "contracts/happenings.h"

#include "core/json.h"

#define EVENT_NAME(constant, name, details) name,
static const char *const names[] = {BG_EVENTS(EVENT_NAME)};
const BgNames bg_event_kinds = BG_NAMES(names);

static const BgField time_fields[] = {{BG_TIME(BgTimeNews, from)}};
static const BgField building_fields[] = {
    {BG_ID(BgBuildingNews, building)},
    {BG_ENUM(BgBuildingNews, type, bg_building_types)},
    {BG_LEVEL(BgBuildingNews, level)},
    {BG_POINT(BgBuildingNews, corner)},
};
static const BgField people_fields[] = {
    {BG_COUNT(BgPeopleNews, civilians)},
    {BG_COUNT(BgPeopleNews, in_training)},
    {BG_COUNT(BgPeopleNews, born)},
};
static const BgField work_fields[] = {{BG_ENUM(BgWorkNews, job, bg_jobs)},
                                      {BG_COUNT(BgWorkNews, workers)}};
static const BgField hunger_fields[] = {{BG_BOOL(BgHungerNews, starving)}};
static const BgField filed_fields[] = {{BG_ID(BgFiledNews, report)}};
static const BgField posted_fields[] = {{BG_ID(BgPostedNews, letter)}};
static const BgField circle_fields[] = {{BG_ID(BgCircleNews, circle)}};
static const BgField chat_fields[] = {{BG_ENUM(BgChatNews, channel, bg_channels)},
                                      {BG_ID(BgChatNews, message), .optional = true}};
static const BgField loaded_fields[] = {{BG_BOOL(BgLoadedNews, had_save)}};

static const BgShape time_shape = BG_SHAPE(BgTimeNews, time_fields);
static const BgShape building_shape = BG_SHAPE(BgBuildingNews, building_fields);
static const BgShape people_shape = BG_SHAPE(BgPeopleNews, people_fields);
static const BgShape work_shape = BG_SHAPE(BgWorkNews, work_fields);
static const BgShape hunger_shape = BG_SHAPE(BgHungerNews, hunger_fields);
static const BgShape filed_shape = BG_SHAPE(BgFiledNews, filed_fields);
static const BgShape posted_shape = BG_SHAPE(BgPostedNews, posted_fields);
static const BgShape circle_shape = BG_SHAPE(BgCircleNews, circle_fields);
static const BgShape chat_shape = BG_SHAPE(BgChatNews, chat_fields);
static const BgShape loaded_shape = BG_SHAPE(BgLoadedNews, loaded_fields);
#define none_shape bg_nothing
#define march_shape bg_march_news_shape
#define fight_shape bg_fight_news_shape
#define visit_shape bg_visit_news_shape

#define EVENT_SHAPE(constant, name, details) &details##_shape,
static const BgShape *const shapes[] = {BG_EVENTS(EVENT_SHAPE)};

void bg_event_json(BgBuffer *out, const BgEvent *event) {
    bg_json_open(out, '{');
    bg_json_key(out, "at");
    bg_json_int(out, event->at);
    if (event->player.n != 0) {
        bg_json_key(out, "player");
        bg_json_int(out, event->player.n);
    }
    // Every member of the union starts where `time` does.
    bg_json_members(out, shapes[event->kind], &event->time);
    bg_json_close(out, '}');
}
