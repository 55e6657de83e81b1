#include "modules/chronicle/view.h"

#include "contracts/actions.h"
#include "core/groups.h"
#include "modules/chronicle/entries.h"
#include "modules/chronicle/results.h"

#define USUAL_PLACES 20
#define MOST_PLACES 100

typedef struct {
    int32_t season;
    int32_t offset;
    int32_t limit;
} Question;

static const BgField question_fields[] = {
    {BG_COUNT(Question, season), .optional = true, .absent = BG_NONE,
     .about = "By default the present one."},
    {BG_COUNT(Question, offset), .optional = true, .about = "The places to skip."},
    {BG_INT(Question, limit, 1, MOST_PLACES), .optional = true, .absent = USUAL_PLACES},
};
static const BgShape question_shape = BG_SHAPE(Question, question_fields);

typedef struct {
    BgTime at;
    BgEntry entry;
    bool bot;
    bool other_bot;
    char name[BG_NAME_SIZE];
    char other_name[BG_NAME_SIZE];
    char circle_name[BG_NAME_SIZE];
} Entry;

#define NAME(Type, member) \
    BG_TEXT(Type, member), .optional = true, .about = "Absent once its bearer is no more."

static const BgField entry_fields[] = {
    {BG_TIME(Entry, at)},
    {BG_STRUCT(Entry, entry, bg_entry_shape), .flat = true},
    {NAME(Entry, name)},
    {NAME(Entry, other_name)},
    {NAME(Entry, circle_name)},
    {BG_BOOL(Entry, bot), .optional = true},
    {BG_BOOL(Entry, other_bot), .optional = true},
};
static const BgShape entry_shape = BG_SHAPE_WITH(Entry, entry_fields, .name = "ChronicleEntry");

typedef struct {
    int32_t rank;
    BgPlayerId player;
    int64_t glory;
    BgTitle title;
    bool bot;
    char name[BG_NAME_SIZE];
} Place;

static const BgField place_fields[] = {
    {BG_PLAYER(Place, rank), .optional = true},
    {BG_PLAYER(Place, player)},
    {NAME(Place, name)},
    {BG_BOOL(Place, bot), .optional = true},
    {BG_INT(Place, glory, 0, INT64_MAX)},
    {BG_ENUM(Place, title, bg_titles)},
};
static const BgShape place_shape = BG_SHAPE_WITH(Place, place_fields, .name = "ChroniclePlace");

typedef struct {
    BgCircleId circle;
    int64_t glory;
    char name[BG_NAME_SIZE];
} Circle;

static const BgField circle_fields[] = {
    {BG_ID(Circle, circle)}, {NAME(Circle, name)}, {BG_INT(Circle, glory, 0, INT64_MAX)}};
static const BgShape circle_shape = BG_SHAPE(Circle, circle_fields);

typedef struct {
    int32_t number;
    BgResultRow row;
    Place winner;
    Place mine;
} Past;

static const BgField past_fields[] = {
    {BG_COUNT(Past, number)},
    {BG_FIELD_AT(Past, row.result, "result", BG_KIND_ENUM), .names = &bg_season_results},
    {BG_FIELD_AT(Past, row.began_at, "began_at", BG_KIND_INT), .max = BG_NEVER},
    {BG_FIELD_AT(Past, row.ended_at, "ended_at", BG_KIND_INT), .max = BG_NEVER},
    {BG_FIELD_AT(Past, row.players, "players", BG_KIND_INT), .max = BG_MAX_PLAYER},
    {BG_STRUCT(Past, winner, place_shape), .optional = true, .about = "Only if Kiev was saved."},
    {BG_STRUCT(Past, mine, place_shape), .optional = true},
};
static const BgShape past_shape = BG_SHAPE_WITH(Past, past_fields, .name = "PastSeason");

typedef struct {
    int32_t season;
    BgList entries;
    BgList places;
    BgList circles;
    BgList seasons;
} Page;

static const BgField page_fields[] = {
    {BG_COUNT(Page, season), .about = "0 for the time before the first."},
    {BG_LIST(Page, entries, entry_shape), .about = "Oldest first."},
    {BG_LIST(Page, places, place_shape), .about = "By glory, once that season is over."},
    {BG_LIST(Page, circles, circle_shape), .about = "The best three, likewise."},
    {BG_LIST(Page, seasons, past_shape), .about = "All that are over, oldest first."},
};
static const BgShape page_shape = BG_SHAPE_WITH(Page, page_fields, .name = "Chronicle");

static BgList list_entries(BgRealm *realm, int32_t season) {
    Entry *entries = bg_scratch(realm, (size_t)bg_group_count(realm, &bg_entries_table, season) *
                                           sizeof *entries);
    int32_t count = 0;
    BG_EACH_IN_GROUP (BgEntryRow, row, realm, &bg_entries_table, season) {
        Entry *entry = &entries[count++];
        BgEntryRow whole;
        bg_copy_row(row, &whole);
        *entry = (Entry){whole.at, whole.entry};
        entry->bot = bg_copy_name(realm, whole.entry.player, entry->name);
        entry->other_bot = bg_copy_name(realm, whole.entry.other, entry->other_name);
        bg_copy_circle_name(realm, whole.entry.circle, entry->circle_name);
    }
    return (BgList){entries, count};
}

static Place show_place(BgRealm *realm, const BgPlaceRow *row) {
    Place place = {0};
    if (row) {
        place = (Place){row->rank, row->player, row->glory, row->title};
        place.bot = bg_copy_name(realm, row->player, place.name);
    }
    return place;
}

static BgList list_places(BgRealm *realm, const Question *question) {
    Place *places = bg_scratch(realm, (size_t)question->limit * sizeof *places);
    int32_t count = 0;
    for (; count < question->limit; count++) {
        const BgPlaceRow *row =
            bg_place_ranked(realm, question->season, (int64_t)question->offset + count + 1);
        if (!row) {
            break;
        }
        places[count] = show_place(realm, row);
    }
    return (BgList){places, count};
}

static BgList list_circles(BgRealm *realm, int32_t season) {
    Circle *circles = bg_scratch(
        realm, (size_t)bg_group_count(realm, &bg_circle_places_table, season) * sizeof *circles);
    int32_t count = 0;
    BG_EACH_IN_GROUP (BgCircleRow, row, realm, &bg_circle_places_table, season) {
        circles[count] = (Circle){row->circle, row->glory};
        bg_copy_circle_name(realm, row->circle, circles[count++].name);
    }
    return (BgList){circles, count};
}

static BgList list_seasons(BgRealm *realm, BgPlayerId viewer) {
    Past *seasons =
        bg_scratch(realm, (size_t)bg_count(realm, &bg_results_table, BG_REALM) * sizeof *seasons);
    int32_t count = 0;
    BG_EACH (BgResultRow, row, realm, &bg_results_table, BG_REALM) {
        int32_t number = (int32_t)bg_id_of(row);
        const BgPlaceRow *first = bg_place_ranked(realm, number, 1);
        seasons[count++] = (Past){
            number, *row, show_place(realm, first && first->title == BG_CHAMPION ? first : NULL),
            show_place(realm, bg_place_of(realm, number, viewer))};
    }
    return (BgList){seasons, count};
}

static bool view_chronicle(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    Question question = *(const Question *)arguments;
    int32_t present = bg_calendar(realm).number;
    if (question.season > present) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "season must be from 0 to %d.", present);
    }
    question.season = question.season == BG_NONE ? present : question.season;
    *(Page *)result =
        (Page){question.season, list_entries(realm, question.season), list_places(realm, &question),
               list_circles(realm, question.season), list_seasons(realm, player)};
    return true;
}

static const BgAction views[] = {
    {"chronicle", &question_shape, &page_shape, view_chronicle,
     .about = "One season's page of the realm's history, and how every past season ended."},
};

const BgExtension bg_chronicle_views[] = {BG_EXTEND(bg_views, views), {0}};
