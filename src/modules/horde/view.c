#include "modules/horde/view.h"

#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/economy.h"
#include "modules/horde/camps.h"
#include "modules/horde/raids.h"
#include "modules/horde/towns.h"

static const BgField raid_fields[] = {
    {BG_TIME(BgRaidView, arrives_at), .optional = true},
    {BG_TIME(BgRaidView, since)},
    {BG_POINT(BgRaidView, from)},
    {BG_TROOPS(BgRaidView, troops)},
    {BG_TROOPS(BgRaidView, defenders),
     .about = "Who will be at home then if no order is given: with guests, and with those who "
              "are trained, healed or back by then."},
    {BG_COUNT(BgRaidView, wall)},
    {BG_BOOL(BgRaidView, starving)},
    {BG_STRUCT(BgRaidView, odds, bg_forecast_shape),
     .about = "The raiders', as they attack: `win_chance` is the chance that the town falls."},
    {BG_COUNT(BgRaidView, infantry_short),
     .about = "How many more infantry would make the town's victory certain."},
    {BG_BOOL(BgRaidView, may_change),
     .about = "A battle or a mate's army comes first, and is not counted."},
    {BG_GOODS(BgRaidView, tribute)},
    {BG_GOODS(BgRaidView, missing), .about = "The part of it that the stores will lack then."},
    {BG_COUNT(BgRaidView, glory),
     .about = "For a victory, as are the `spoils`. Guests earn a part if the town needs them."},
    {BG_GOODS(BgRaidView, spoils)},
    {BG_COUNT(BgRaidView, captives), .about = "Whom a defeat would cost."},
};
static const BgShape raid_shape = BG_SHAPE_WITH(BgRaidView, raid_fields, .name = "Raid");

static const BgField next_fields[] = {
    {BG_TIME(BgNextRaid, sets_out_at), .optional = true},
    {BG_TROOPS(BgNextRaid, troops)},
    {BG_GOODS(BgNextRaid, tribute)},
};
static const BgShape next_shape = BG_SHAPE(BgNextRaid, next_fields);

static const BgField camp_fields[] = {
    {BG_POINT(BgCaptivity, tile)},
    {BG_PLAYER(BgCaptivity, player), .about = "Whose people it holds."},
    {BG_TEXT(BgCaptivity, name)},
    {BG_BOOL(BgCaptivity, bot), .optional = true},
    {BG_COUNT(BgCaptivity, captives)},
    {BG_TROOPS(BgCaptivity, troops)},
    {BG_TIME(BgCaptivity, leaves_at)},
    {BG_COUNT(BgCaptivity, glory), .about = "What beating it alone would earn the viewer."},
};
static const BgShape camp_shape = BG_SHAPE_WITH(BgCaptivity, camp_fields, .name = "Captivity");

static const BgField view_fields[] = {
    {BG_BOOL(BgHordeView, pay), .about = "The standing order."},
    {BG_COUNT(BgHordeView, tributes), .about = "How many the town has paid."},
    {BG_STRUCT(BgHordeView, raid, raid_shape), .optional = true, .about = "The one on the road."},
    {BG_STRUCT(BgHordeView, next_raid, next_shape), .optional = true,
     .about = "The next to set out, as it would be for today's Town Hall."},
    {BG_LIST(BgHordeView, camps, camp_shape),
     .about = "Those that hold the people of the player or of a Circle-mate."},
    {BG_COUNT(BgHordeView, rescue_glory_left), .about = "In this week of the season."},
};
static const BgShape view_shape = BG_SHAPE_WITH(BgHordeView, view_fields, .name = "Horde");

typedef struct {
    BgPlayerId player;
    BgRaidView *view;
} Question;

// The town's own company leads the defence, and would take the recruits.
static int32_t infantry_short(BgRealm *realm, BgBattleRequest request) {
    size_t size = (size_t)request.defender.count * sizeof(BgCompany);
    BgCompany *companies = memcpy(bg_scratch(realm, size), request.defender.companies, size);
    request.defender.companies = companies;
    int32_t present = companies->troops.of[BG_INFANTRY];
    int32_t low = 1;
    int32_t high = BG_MAX_SOLDIERS - bg_troops_total(bg_side_troops(&request.defender));
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        companies->troops.of[BG_INFANTRY] = present + middle;
        BgForecast odds;
        if (bg_battle(realm)->forecast(realm, &request, &odds) && odds.winning_steps == 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static bool is_preceded(BgRealm *realm, BgPlayerId player) {
    BgList marches = bg_world(realm)->marches(realm, player);
    BgList incoming = bg_world(realm)->incoming(realm, player);
    bool preceded = false;
    for (int32_t i = 0; i < marches.count; i++) {
        preceded |= ((const BgMarch *)marches.items)[i].arrives_at <= bg_now(realm);
    }
    for (int32_t i = 0; i < incoming.count; i++) {
        preceded |= ((const BgIncoming *)incoming.items)[i].arrives_at <= bg_now(realm);
    }
    return preceded;
}

// Rehearsed, up to the second before the raid lands.
static bool look_at_arrival(BgRealm *realm, void *context) {
    const Question *question = context;
    BgPlayerId player = question->player;
    BgRaidView *view = question->view;
    const BgWorld *world = bg_world(realm);
    if (!world->live_until(realm, player, bg_max(view->arrives_at - 1, bg_now(realm)))) {
        return false;
    }
    view->may_change = is_preceded(realm, player);
    const BgLandmark *town = world->landmarks(realm, world->site(realm, player).tile, 0).items;
    BgSide defence = bg_landmark_rule(realm, BG_CITY)->defence->muster(realm, town).side;
    BgBattleRequest request = {{&(BgCompany){view->troops}, 1}, defence};
    if (!bg_battle(realm)->forecast(realm, &request, &view->odds)) {
        return false;
    }
    BgOutcome any;
    if (!bg_battle(realm)->resolve(realm, &request, 0, &any)) {
        return false;
    }
    view->glory =
        bg_own_glory(view->glory, bg_battle(realm)->companies(realm, &request, &any), player);
    view->defenders = bg_side_troops(&defence);
    view->wall = defence.wall;
    view->starving = defence.companies->starving;
    view->infantry_short = view->odds.winning_steps > 0 ? infantry_short(realm, request) : 0;
    view->captives = bg_captives_at_risk(realm, player);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        view->missing.of[resource] = (int32_t)bg_max(
            view->tribute.of[resource] - bg_economy(realm)->get(realm, player, resource), 0);
    }
    return true;
}

static bool describe_raid(BgRealm *realm, BgPlayerId player, const BgRaid *raid, BgRaidView *view) {
    BgMarch march = bg_world(realm)->march(realm, BG_REALM, (BgMarchId){bg_id_of(raid)});
    *view = (BgRaidView){raid->arrives_at,
                         march.since,
                         march.from,
                         raid->troops,
                         .tribute = raid->tribute,
                         .glory = raid->glory,
                         .spoils = bg_raid_spoils(realm, raid)};
    return bg_rehearse(realm, look_at_arrival, &(Question){player, view});
}

static BgList list_camps(BgRealm *realm, BgPlayerId viewer) {
    BgCircleId circle = bg_circle(realm)->circle_of(realm, viewer);
    BgSeat alone = {viewer};
    BgList mates = circle.n != 0 ? bg_circle(realm)->members(realm, circle) : (BgList){&alone, 1};
    const BgSeat *seats = mates.items;
    size_t room = 0;
    for (int32_t i = 0; i < mates.count; i++) {
        room += (size_t)bg_count(realm, &bg_horde_camps_table, seats[i].player);
    }
    BgCaptivity *camps = bg_scratch(realm, room * sizeof *camps);
    int32_t count = 0;
    for (int32_t i = 0; i < mates.count; i++) {
        BG_EACH (BgHordeCamp, camp, realm, &bg_horde_camps_table, seats[i].player) {
            camps[count] = (BgCaptivity){
                camp->tile,      seats[i].player,
                camp->captives,  camp->guards,
                camp->leaves_at, (int32_t)bg_min(camp->glory, bg_rescue_glory_left(realm, viewer))};
            camps[count].bot = bg_copy_name(realm, seats[i].player, camps[count].name);
            count++;
        }
    }
    return (BgList){camps, count};
}

static bool view_horde(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    const BgHordeTown *town = bg_horde_town(realm, player);
    BgHordeView *view = result;
    *view = (BgHordeView){town->pays, town->tributes, .camps = list_camps(realm, player),
                          .rescue_glory_left = bg_rescue_glory_left(realm, player)};
    const BgTimer *wave = bg_first(realm, &bg_wave_timers, player);
    if (wave) {
        BgRaid next = bg_size_raid(realm, player, wave->due);
        view->next_raid = (BgNextRaid){wave->due, next.troops, next.tribute};
    }
    const BgRaid *raid = bg_raid_on(realm, player);
    return !raid || describe_raid(realm, player, raid, &view->raid);
}

static BG_BARE(order_shape, bool, "pay", BG_KIND_BOOL, .min = 0);

static bool set_tribute(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    bg_edit_horde_town(realm, player)->pays = *(const bool *)arguments;
    return true;
}

static const BgAction commands[] = {
    {"set_tribute", &order_shape, &bg_nothing, set_tribute,
     .about = "The standing order for the Horde's raids: pay the tribute, if the stores hold it "
              "when a raid lands, or fight."},
};

static const BgAction views[] = {
    {"horde", &bg_nothing, &view_shape, view_horde,
     .about = "The raid on the road with its odds and tribute, the next one, and the camps that "
              "hold captives."},
};

const BgExtension bg_horde_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
