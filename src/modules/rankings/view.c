#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/rankings.h"
#include "modules/rankings/actions.h"

static const char *const subject_names[] = {"players", "circles"};
static const BgNames subjects = BG_NAMES(subject_names);

typedef struct {
    int32_t of; // 0 for players
    const char *by;
    BgPage page;
} Query;

static const BgField query_fields[] = {
    {BG_ENUM(Query, of, subjects), .optional = true},
    {BG_TEXT_POINTER(Query, by), .optional = true, .choices = &bg_measures},
    {BG_STRUCT(Query, page, bg_page_shape), .flat = true},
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
static const BgShape entry_shape =
    BG_SHAPE_WITH(Entry, entry_fields, .name = "Placing",
                  .about = "Of a player, who may be in a Circle, or of a Circle.");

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
static const BgShape table_shape = BG_SHAPE_WITH(Table, table_fields, .name = "Rankings");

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
    int by = bg_choose(realm, &bg_measures, "by", query->by ? query->by : "people");
    if (by == BG_NONE) {
        return false;
    }
    BgRanker *ranker = query->of == 0 ? bg_rankings(realm)->players : bg_rankings(realm)->circles;
    BgRanking ranking = ranker(realm, player, by, query->page.offset, query->page.limit);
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

static const BgAction views[] = {
    {"rankings", &query_shape, &table_shape, view_rankings,
     .about = "Players or Circles, best first, and where the player stands."},
};

const BgExtension bg_ranking_views[] = {BG_EXTEND(bg_views, views), {0}};
