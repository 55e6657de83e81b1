#include "core/contracts/circle.h"
#include "core/contracts/forms.h"
#include "core/contracts/rankings.h"
#include "core/contracts/settlement.h"
#include "core/contracts/world.h"
#include "game/actions/action.h"
#include "game/actions/city_view.h"

static const BgField page_fields[] = {
    {BG_COUNT(BgPage, offset), .optional = true},
    {BG_INT(BgPage, limit, 1, 200), .optional = true, .absent = 50},
};
static const BgShape page_shape = BG_SHAPE(BgPage, page_fields);

static const BgField card_fields[] = {
    {BG_ID(BgCircleCard, id)},         {BG_TEXT(BgCircleCard, name)},
    {BG_BOOL(BgCircleCard, open)},     {BG_FIELD_AT(BgCircleCard, members, "size", BG_KIND_INT)},
    {BG_PLAYER(BgCircleCard, leader)},
};
static const BgShape card_shape = BG_SHAPE(BgCircleCard, card_fields);

static const BgField circles_fields[] = {{BG_COUNT(BgCirclePage, total)},
                                         {BG_LIST(BgCirclePage, circles, card_shape)}};
static const BgShape circles_shape = BG_SHAPE(BgCirclePage, circles_fields);

static bool view_circles(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    const BgPage *page = arguments;
    *(BgCirclePage *)result = (BgCirclePage){
        bg_circle(realm)->count(realm), bg_circle(realm)->list(realm, page->offset, page->limit)};
    return true;
}

typedef struct {
    BgPlayerId player;
    char name[BG_NAME_SIZE];
    BgRole role;
    BgTime since;
    bool bot;
    BgPoint tile;
    int32_t town_hall_level;
} Member;

static const BgField member_fields[] = {
    {BG_PLAYER(Member, player)},
    {BG_TEXT(Member, name)},
    {BG_ENUM(Member, role, bg_roles)},
    {BG_TIME(Member, since)},
    {BG_BOOL(Member, bot)},
    {BG_POINT(Member, tile)},
    {BG_LEVEL(Member, town_hall_level)},
};
static const BgShape member_shape = BG_SHAPE(Member, member_fields);

static BgList describe_seats(BgRealm *realm, BgList seats) {
    Member *members = bg_scratch(realm, (size_t)seats.count * sizeof *members);
    for (int32_t i = 0; i < seats.count; i++) {
        const BgSeat *seat = (const BgSeat *)seats.items + i;
        members[i] = (Member){seat->player,
                              "",
                              seat->role,
                              seat->since,
                              bg_player(realm, seat->player)->bot,
                              bg_world(realm)->site(realm, seat->player).tile,
                              bg_settlement(realm)->town_hall_level(realm, seat->player)};
        bg_copy_name(realm, seat->player, members[i].name);
    }
    return (BgList){members, seats.count};
}

typedef struct {
    BgCircleCard card;
    int32_t role; // the viewer's
    BgList members;
    BgList applicants;
    BgCircleCard applied_to;
} Circle;

static const BgField circle_fields[] = {
    {BG_STRUCT(Circle, card, card_shape), .flat = true, .optional = true},
    {BG_ENUM_OR_NONE(Circle, role, bg_roles)},
    {BG_LIST(Circle, members, member_shape)},
    {BG_LIST(Circle, applicants, member_shape), .optional = true},
    {BG_STRUCT(Circle, applied_to, card_shape), .optional = true},
};
static const BgShape circle_shape = BG_SHAPE(Circle, circle_fields);
static BG_BARE(which_shape, BgCircleId, "circle", BG_KIND_INT, .min = 1, .max = BG_MAX_ID,
               .optional = true);

static bool view_circle(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgCircle *circle = bg_circle(realm);
    Circle *view = result;
    BgCircleId applied_to = circle->applied_to(realm, player);
    if (applied_to.n != 0) {
        circle->card(realm, applied_to, &view->applied_to);
    }
    BgCircleId id = *(const BgCircleId *)arguments;
    id = id.n != 0 ? id : circle->circle_of(realm, player);
    if (id.n == 0 || !circle->card(realm, id, &view->card)) {
        return id.n == 0;
    }
    view->members = describe_seats(realm, circle->members(realm, id));
    for (int32_t i = 0; i < view->members.count; i++) {
        const Member *member = (const Member *)view->members.items + i;
        view->role = member->player.n == player.n ? (int32_t)member->role : view->role;
    }
    if (view->role >= BG_ELDER) {
        view->applicants = describe_seats(realm, circle->applicants(realm, id));
    }
    return true;
}

static const char *const subject_names[] = {"players", "circles"};
static const char *const measure_names[] = {"people", "bandits", "enemies"};
static const BgNames subjects = BG_NAMES(subject_names);
static const BgNames measures = BG_NAMES(measure_names);

typedef struct {
    int32_t of; // 0 for players
    BgMeasure by;
    BgPage page;
} Query;

static const BgField query_fields[] = {
    {BG_ENUM(Query, of, subjects), .optional = true},
    {BG_ENUM(Query, by, measures), .optional = true},
    {BG_STRUCT(Query, page, page_shape), .flat = true},
};
static const BgShape query_shape = BG_SHAPE(Query, query_fields);

typedef struct {
    int32_t rank;
    BgPlayerId player;
    BgCircleId circle;
    int64_t score;
    bool bot;
    char name[BG_NAME_SIZE];
    char circle_name[BG_NAME_SIZE];
} Entry;

static const BgField entry_fields[] = {
    {BG_COUNT(Entry, rank)},
    {BG_TEXT(Entry, name)},
    {BG_INT(Entry, score, 0, INT64_MAX)},
    {BG_PLAYER(Entry, player), .optional = true},
    {BG_BOOL(Entry, bot), .optional = true},
    {BG_ID(Entry, circle), .optional = true},
    {BG_TEXT(Entry, circle_name), .optional = true},
};
static const BgShape entry_shape = BG_SHAPE(Entry, entry_fields);

static Entry describe_placing(BgRealm *realm, const Query *query, BgPlacing placing) {
    Entry entry = {placing.rank, .circle = {placing.id}, .score = placing.score};
    if (query->of == 0) {
        entry.player = (BgPlayerId){(int32_t)placing.id};
        entry.circle = bg_circle(realm)->circle_of(realm, entry.player);
        entry.bot = bg_player(realm, entry.player)->bot;
        bg_copy_name(realm, entry.player, entry.name);
    }
    bg_copy_circle_name(realm, entry.circle, query->of == 0 ? entry.circle_name : entry.name);
    return entry;
}

typedef struct {
    int32_t total;
    BgList rankings;
    Entry mine;
} Table;

static const BgField table_fields[] = {
    {BG_COUNT(Table, total)},
    {BG_LIST(Table, rankings, entry_shape)},
    {BG_STRUCT(Table, mine, entry_shape), .optional = true},
};
static const BgShape table_shape = BG_SHAPE(Table, table_fields);

// The players of a page lie far apart in memory. Asked for in short loops, they arrive side by
// side.
static void prefetch_players(BgRealm *realm, const BgPlacing *page, int32_t count) {
    const BgCircle *circle = bg_circle(realm);
    BgCircleId *circles = bg_scratch(realm, (size_t)count * sizeof *circles);
    for (int32_t i = 0; i < count; i++) {
        __builtin_prefetch(bg_player(realm, (BgPlayerId){(int32_t)page[i].id}));
    }
    for (int32_t i = 0; i < count; i++) {
        circles[i] = circle->circle_of(realm, (BgPlayerId){(int32_t)page[i].id});
    }
    for (int32_t i = 0; i < count; i++) {
        __builtin_prefetch(circle->name(realm, circles[i]));
    }
}

static bool view_rankings(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Query *query = arguments;
    BgRanker *ranker = query->of == 0 ? bg_rankings(realm)->players : bg_rankings(realm)->circles;
    BgRanking ranking = ranker(realm, player, query->by, query->page.offset, query->page.limit);
    if (query->of == 0) {
        prefetch_players(realm, ranking.page.items, ranking.page.count);
    }
    Entry *entries = bg_scratch(realm, (size_t)ranking.page.count * sizeof *entries);
    for (int32_t i = 0; i < ranking.page.count; i++) {
        entries[i] = describe_placing(realm, query, ((const BgPlacing *)ranking.page.items)[i]);
    }
    Table *table = result;
    *table = (Table){ranking.total, {entries, ranking.page.count}};
    if (ranking.mine.rank != 0) {
        table->mine = describe_placing(realm, query, ranking.mine);
    }
    return true;
}

const BgAction bg_circle_views[] = {
    {"circles", &page_shape, &circles_shape, view_circles},
    {"circle", &which_shape, &circle_shape, view_circle},
    {"rankings", &query_shape, &table_shape, view_rankings},
    {0},
};
