#include "modules/outposts/view.h"

#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/season.h"

// Besides the Circle's own.
#define NEAREST 6

static const BgField army_fields[] = {
    {BG_PLAYER(BgOutpostArmy, player), .optional = true, .about = "Absent for the Horde."},
    {BG_TEXT(BgOutpostArmy, name), .optional = true},
    {BG_BOOL(BgOutpostArmy, bot), .optional = true},
    {BG_ID(BgOutpostArmy, march)},
    {BG_TROOPS(BgOutpostArmy, troops), .optional = true,
     .about = "Absent for a player's attack, unless it is by the viewer's Circle."},
    {BG_TIME_OR_NEVER(BgOutpostArmy, arrives_at), .about = "Absent once it is stationed."},
};
static const BgShape army_shape = BG_SHAPE_WITH(BgOutpostArmy, army_fields, .name = "OutpostArmy");

static const BgField outpost_fields[] = {
    {BG_POINT(BgOutpostView, tile)},
    {BG_ENUM(BgOutpostView, kind, bg_outpost_kinds),
     .about = "Its holders have the effects of the source `outpost_KIND`."},
    {BG_ID(BgOutpostView, circle), .optional = true, .about = "That holds it."},
    {BG_TEXT(BgOutpostView, circle_name), .optional = true},
    {BG_BOOL(BgOutpostView, own), .about = "The viewer's Circle holds it."},
    {BG_TIME_OR_NEVER(BgOutpostView, held_since)},
    {BG_TROOPS(BgOutpostView, troops), .about = "The garrison's, or else the Horde's."},
    {BG_TIME_OR_NEVER(BgOutpostView, horde_back_at),
     .about = "When the Horde will have filled it again."},
    {BG_COUNT(BgOutpostView, wall)},
    {BG_COUNT(BgOutpostView, wall_needs), .optional = true,
     .about = "The goods, of any kind but crystals, that are missing for the wall's next level."},
    {BG_DECIMAL(BgOutpostView, glory_per_hour), .about = "Shared by the soldiers stationed."},
    {BG_BOOL(BgOutpostView, shelters),
     .about = "It is near enough to give the viewer's city the source `outpost_near`."},
    {BG_LIST(BgOutpostView, garrison, army_shape),
     .about = "For its holders alone: the armies that are stationed, or on their way to be."},
    {BG_LIST(BgOutpostView, attacks, army_shape), .about = "On the road to it."},
    {BG_STRUCT(BgOutpostView, raid, bg_forecast_shape), .optional = true,
     .about = "For its holders alone: the Horde's odds in its next raid, against the garrison as "
              "it is now."},
};
static const BgShape outpost_shape =
    BG_SHAPE_WITH(BgOutpostView, outpost_fields, .name = "Outpost");
static BG_BARE(outposts_shape, BgList, "outposts", BG_KIND_LIST, .shape = &outpost_shape);

static void foresee_raid(BgRealm *realm, const BgOutpost *outpost, BgTroops raiders,
                         BgForecast *raid) {
    BgBattleRequest request = {{&(BgCompany){raiders}, 1}, bg_outpost_side(realm, outpost)};
    bg_require(realm, bg_battle(realm)->forecast(realm, &request, raid));
}

static void list_armies(BgRealm *realm, BgCircleId viewers, const BgOutpost *outpost,
                        BgOutpostView *view) {
    size_t most = (size_t)bg_group_count(realm, &bg_posted_armies_table, bg_id_of(outpost));
    BgOutpostArmy *garrison = bg_scratch(realm, 2 * most * sizeof *garrison);
    BgOutpostArmy *attacks = garrison + most;
    view->garrison.items = garrison;
    view->attacks.items = attacks;
    BG_EACH_POSTED(posted, realm, outpost) {
        BgMarch march = bg_world(realm)->march(realm, posted->owner, posted->march);
        BgOutpostArmy army = {march.owner, march.id, march.plan.troops, march.arrives_at};
        army.bot = bg_copy_name(realm, march.owner, army.name);
        bool horde = march.owner.n == 0;
        bool mate = !horde && viewers.n != 0 &&
                    bg_circle(realm)->circle_of(realm, march.owner).n == viewers.n;
        if (!posted->stationed && march.plan.mission == BG_ATTACK) {
            army.troops = horde || mate ? army.troops : (BgTroops){0};
            attacks[view->attacks.count++] = army;
        } else if (view->own && mate && march.plan.mission != BG_TRANSPORT) {
            garrison[view->garrison.count++] = army;
        }
        if (horde && view->own && view->raid.luck_steps == 0) {
            foresee_raid(realm, outpost, march.plan.troops, &view->raid);
        }
    }
}

static void describe(BgRealm *realm, BgPlayerId viewer, const BgOutpost *outpost,
                     BgOutpostView *view) {
    const BgOutpostRules *rules = bg_outpost_rules(realm);
    BgCircleId circle = bg_circle(realm)->circle_of(realm, viewer);
    BgCalendar season = bg_calendar(realm);
    const BgLandmark *landmark = bg_world(realm)->landmarks(realm, outpost->tile, 0).items;
    bool held = outpost->circle.n != 0;
    int64_t reach = rules->outpost_shelter_tiles;
    *view = (BgOutpostView){
        .tile = outpost->tile,
        .kind = outpost->kind,
        .circle = outpost->circle,
        .own = held && outpost->circle.n == circle.n,
        .held_since = held ? outpost->held_since : BG_NEVER,
        .troops = landmark->troops,
        .horde_back_at = landmark->back_at,
        .wall = outpost->wall,
        .glory_per_hour = bg_season_runs(&season) ? rules->outpost_glory_per_hour : 0,
        .shelters = bg_distance_squared(outpost->tile, bg_world(realm)->site(realm, viewer).tile) <=
                    reach * reach,
    };
    if (view->own && outpost->wall < BG_MAX_LEVEL) {
        view->wall_needs =
            (int32_t)bg_max(bg_outpost_wall_price(realm, outpost->wall) - outpost->wall_goods, 1);
    }
    bg_copy_circle_name(realm, outpost->circle, view->circle_name);
    list_armies(realm, circle, outpost, view);
}

// Those that the Circle does not hold, the nearest first. Returns how many.
static int32_t find_nearest(BgRealm *realm, BgPlayerId player, const BgOutpost **nearest) {
    BgPoint home = bg_world(realm)->site(realm, player).tile;
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    BgList around = bg_world(realm)->placed(realm, home, BG_MAX_RADIUS);
    int32_t count = 0;
    for (int32_t i = 0; i < around.count; i++) {
        const BgOutpost *outpost = bg_outpost_at(realm, ((const BgPoint *)around.items)[i]);
        if (!outpost || (circle.n != 0 && outpost->circle.n == circle.n)) {
            continue;
        }
        int64_t distance = bg_distance_squared(home, outpost->tile);
        int32_t at = count;
        for (; at > 0 && bg_distance_squared(home, nearest[at - 1]->tile) > distance; at--) {
            nearest[at] = nearest[at - 1];
        }
        nearest[at] = outpost;
        count += count < NEAREST;
    }
    return count;
}

static bool view_outposts(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    const BgOutpost *nearest[NEAREST + 1];
    int32_t others = find_nearest(realm, player, nearest);
    int32_t held = bg_group_count(realm, &bg_holdings_table, circle.n);
    BgOutpostView *views = bg_scratch(realm, (size_t)(held + others) * sizeof *views);
    int32_t count = 0;
    BG_EACH_IN_GROUP (BgHolding, holding, realm, &bg_holdings_table, circle.n) {
        describe(realm, player, bg_outpost(realm, holding->outpost), &views[count++]);
    }
    for (int32_t i = 0; i < others; i++) {
        describe(realm, player, nearest[i], &views[count++]);
    }
    *(BgList *)result = (BgList){views, count};
    return true;
}

static bool view_outpost(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgPoint tile = *(const BgPoint *)arguments;
    const BgOutpost *outpost = bg_outpost_at(realm, tile);
    if (!outpost || !bg_same_tile(outpost->tile, tile)) {
        return bg_refuse(realm, BG_NO_TARGET, "No outpost stands at %d,%d.", tile.x, tile.y);
    }
    describe(realm, player, outpost, result);
    return true;
}

static const BgAction views[] = {
    {"outposts", &bg_nothing, &outposts_shape, view_outposts,
     .about = "The outposts that the player's Circle holds, then the six nearest others within 32 "
              "tiles."},
    {"outpost", &bg_point_shape, &outpost_shape, view_outpost,
     .about = "The outpost on a tile; 409 with none."},
};

const BgExtension bg_outpost_views[] = {BG_EXTEND(bg_views, views), {0}};
