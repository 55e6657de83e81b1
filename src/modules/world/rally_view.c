#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/rally_form.h"
#include "modules/world/actions.h"
#include "modules/world/forecast.h"
#include "modules/world/rallies.h"

static const BgField army_fields[] = {
    {BG_PLAYER(BgRallyArmy, player)},
    {BG_TEXT(BgRallyArmy, name)},
    {BG_BOOL(BgRallyArmy, bot), .optional = true},
    {BG_ID(BgRallyArmy, march)},
    {BG_TROOPS(BgRallyArmy, troops)},
    {BG_STRUCT(BgRallyArmy, from, bg_point_shape), .about = "Its city."},
    {BG_TIME(BgRallyArmy, since)},
    {BG_TIME(BgRallyArmy, seconds), .about = "On the road, after which it waits for the blow."},
};
static const BgShape army_shape = BG_SHAPE(BgRallyArmy, army_fields);

static const BgField rally_fields[] = {
    {BG_ID(BgRallyView, march), .about = "The opener's march, which `join` names."},
    {BG_PLAYER(BgRallyView, player), .about = "The opener."},
    {BG_POINT(BgRallyView, tile)},
    {BG_STRUCT(BgRallyView, target, bg_target_shape)},
    {BG_TEXT(BgRallyView, name), .optional = true, .about = "Of the city that it is bound for."},
    {BG_TIME(BgRallyView, since)},
    {BG_TIME(BgRallyView, arrives_at), .about = "The blow."},
    {BG_TROOPS(BgRallyView, troops), .about = "Of all its armies."},
    {BG_LIST(BgRallyView, armies, army_shape), .about = "The opener's first."},
    {BG_COUNT(BgRallyView, room), .about = "How many more mates may join."},
    {BG_BOOL(BgRallyView, joined), .about = "The viewer has an army in it."},
    {BG_STRUCT(BgRallyView, odds, bg_forecast_shape), .optional = true,
     .about = "Of these armies against the target as the viewer knows it now. Absent for a city "
              "that the viewer has not scouted."},
};
static const BgShape rally_shape = BG_SHAPE_WITH(BgRallyView, rally_fields, .name = "Rally");
static BG_BARE(rallies_shape, BgList, "rallies", BG_KIND_LIST, .shape = &rally_shape);

static BgRallyView describe(BgRealm *realm, BgPlayerId viewer, const BgMarchRow *first) {
    BgRally rally = bg_rally_of(realm, first);
    BgRallyArmy *armies = bg_scratch(realm, (size_t)rally.count * sizeof *armies);
    BgRallyView view = {
        .march = first->rally,
        .player = first->opener,
        .tile = first->tile,
        .target = first->target,
        .since = first->since,
        .arrives_at = first->arrives_at,
        .armies = {armies, rally.count},
        .room = (int32_t)bg_max(bg_constants(realm)->rally_joiners + 1 - rally.count, 0),
        .odds = bg_rally_odds(realm, viewer, &rally),
    };
    bg_copy_name(realm, first->target.player, view.name);
    for (int32_t i = 0; i < rally.count; i++) {
        const BgMarchRow *march = rally.marches[i];
        armies[i] = (BgRallyArmy){bg_owner_of(march),
                                  bg_march_id(march),
                                  bg_march_troops(realm, march),
                                  bg_march_origin(realm, march),
                                  march->since,
                                  march->seconds};
        armies[i].bot = bg_copy_name(realm, armies[i].player, armies[i].name);
        view.troops = bg_troops_plus(view.troops, armies[i].troops);
        view.joined |= armies[i].player.n == viewer.n;
    }
    return view;
}

static bool view_rallies(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    BgList members = bg_with_mates(realm, player);
    const BgSeat *seats = members.items;
    size_t most = 0;
    for (int32_t i = 0; i < members.count; i++) {
        most += (size_t)bg_march_count(realm, seats[i].player);
    }
    BgRallyView *rallies = bg_scratch(realm, most * sizeof *rallies);
    int32_t count = 0;
    for (int32_t i = 0; i < members.count; i++) {
        BG_EACH (BgMarchRow, march, realm, &bg_marches_table, seats[i].player) {
            if (!bg_opened_rally(march)) {
                continue;
            }
            int32_t at = count++;
            for (; at > 0 && rallies[at - 1].arrives_at > march->arrives_at; at--) {
                rallies[at] = rallies[at - 1];
            }
            rallies[at] = describe(realm, player, march);
        }
    }
    *(BgList *)result = (BgList){rallies, count};
    return true;
}

static const BgAction views[] = {
    {"rallies", &bg_nothing, &rallies_shape, view_rallies,
     .about = "The open rallies of the player and their Circle, the soonest blow first."}};

const BgExtension bg_rally_views[] = {BG_EXTEND(bg_views, views), {0}};
