#include "contracts/actions.h"
#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/forms.h"
#include "contracts/settings.h"
#include "contracts/treaties.h"
#include "modules/world/actions.h"
#include "modules/world/landmarks/cities.h"
#include "modules/world/lookup.h"
#include "modules/world/sites.h"
#include "modules/world/targets.h"
#include "modules/world/terrain.h"

static const BgField square_fields[] = {
    {BG_POINT(BgSquare, centre)},
    {BG_INT(BgSquare, radius, 0, BG_MAX_RADIUS)},
};
static const BgShape square_shape = BG_SHAPE(BgSquare, square_fields);

static const BgField object_fields[] = {
    {BG_ENUM(BgMapObject, kind, bg_landmark_kinds)},
    {BG_POINT(BgMapObject, tile)},
    {BG_LEVEL(BgMapObject, level), .optional = true,
     .about = "Of a camp. Absent while it is beaten and empty."},
    {BG_FOE_OR_NONE(BgMapObject, foe), .about = "Of a lair."},
    {BG_TROOPS(BgMapObject, troops), .optional = true},
    {BG_PLAYER(BgMapObject, claimed_by), .optional = true,
     .about =
         "The player who has this camp alone until it is first beaten, or who found this lair."},
    {BG_ENUM_OR_NONE(BgMapObject, resource, bg_resources)},
    {BG_COUNT(BgMapObject, amount), .optional = true, .absent = BG_NONE},
    {BG_BOOL(BgMapObject, taken), .optional = true, .absent = BG_NONE,
     .about = "An army is gathering at this node."},
    {BG_TIME_OR_NEVER(BgMapObject, back_at),
     .about = "When a camp is whole, or a dry node full, again."},
    {BG_PLAYER(BgMapObject, player), .optional = true},
    {BG_TEXT(BgMapObject, name), .optional = true},
    {BG_BOOL(BgMapObject, bot), .optional = true, .absent = BG_NONE},
    {BG_LEVEL(BgMapObject, town_hall_level), .optional = true},
    {BG_COUNT(BgMapObject, wall), .optional = true, .absent = BG_NONE,
     .about = "A neighbour's or an outpost's wall level. Kiev has 0 once it has fallen."},
    {BG_TIME_OR_NEVER(BgMapObject, protected_until)},
    {BG_TIME_OR_NEVER(BgMapObject, truce_until)},
    {BG_TIME_OR_NEVER(BgMapObject, no_plunder_until), .about = "Of a person's new city."},
    {BG_TIME_OR_NEVER(BgMapObject, vacation_until)},
    {BG_TIME_OR_NEVER(BgMapObject, answer_until),
     .about = "It has attacked the viewer or a Circle-mate. Until then the viewer may answer, "
              "whatever truce or gap in levels."},
    {BG_BONUSES(BgMapObject, bonus), .about = "Of a neighbour's own defenders, in percents."},
    {BG_ID(BgMapObject, circle), .optional = true},
    {BG_TEXT(BgMapObject, circle_name), .optional = true},
    {BG_PLAYER(BgMapObject, captives_of), .optional = true,
     .about = "Whose people a camp of the Horde holds: `amount` of them. `name` is that player's."},
    {BG_TIME(BgMapObject, leaves_at), .optional = true, .about = "When that camp moves on."},
    {BG_SET(BgMapObject, missions, bg_missions),
     .about = "Those on which the viewer may send an army there now."},
};
static const BgShape object_shape = BG_SHAPE_WITH(BgMapObject, object_fields, .name = "MapObject");

static void describe(BgRealm *realm, BgPlayerId viewer, const BgLandmark *landmark,
                     BgMapObject *object) {
    BgTarget target = landmark->target;
    *object = (BgMapObject){
        .kind = target.kind,
        .tile = landmark->tile,
        .level =
            target.kind == BG_CAMP && bg_troops_total(landmark->troops) == 0 ? 0 : target.level,
        .troops = landmark->troops,
        .foe = landmark->foe,
        .claimed_by = landmark->claimed,
        .resource = target.resource,
        .amount = target.kind == BG_NODE ? landmark->amount : BG_NONE,
        .taken = (int8_t)(target.kind == BG_NODE ? landmark->holder.n != 0 : BG_NONE),
        .back_at = landmark->back_at,
        .player = target.player,
        .bot = BG_NONE,
        .town_hall_level = landmark->town_hall,
        .wall = landmark->wall,
        .circle = landmark->circle,
        .missions = bg_missions_allowed(realm, viewer, landmark),
        .protected_until = BG_NEVER,
        .truce_until = BG_NEVER,
        .no_plunder_until = BG_NEVER,
        .vacation_until = BG_NEVER,
        .answer_until = BG_NEVER,
    };
    if (landmark->captives_of.n != 0) {
        object->captives_of = landmark->captives_of;
        object->amount = landmark->amount;
        object->leaves_at = landmark->leaves_at;
        object->bot = (int8_t)bg_copy_name(realm, landmark->captives_of, object->name);
    }
    if (target.kind == BG_CITY) {
        object->bot = (int8_t)bg_player(realm, target.player)->bot;
        BgStanding standing = bg_treaties(realm)->standing(realm, target.player);
        object->protected_until = standing.protected_until;
        object->truce_until = standing.truce_until;
        object->no_plunder_until = standing.no_plunder_until;
        object->vacation_until = bg_attendance(realm)->vacation_until(realm, target.player);
        object->answer_until = bg_treaties(realm)->answer_until(realm, viewer, target.player);
        if (object->bot) {
            bg_city_bonus(realm, target.player, object->bonus);
        }
        object->circle = bg_circle(realm)->circle_of(realm, target.player);
        bg_copy_name(realm, target.player, object->name);
    }
    bg_copy_circle_name(realm, object->circle, object->circle_name);
}

static BG_BARE(map_shape, BgList, "objects", BG_KIND_LIST, .shape = &object_shape);

static bool view_map(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgSquare *square = arguments;
    if (!bg_check_tile(realm, square->centre)) {
        return false;
    }
    BgList landmarks = bg_landmarks_around(realm, square->centre, square->radius);
    BgMapObject *objects = bg_scratch(realm, (size_t)landmarks.count * sizeof *objects);
    for (int32_t i = 0; i < landmarks.count; i++) {
        describe(realm, player, (const BgLandmark *)landmarks.items + i, &objects[i]);
    }
    *(BgList *)result = (BgList){objects, landmarks.count};
    return true;
}

static bool view_player(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgPlayerId other = *(const BgPlayerId *)arguments;
    if (!bg_check_player(realm, other)) {
        return false;
    }
    describe(realm, player, bg_landmarks_around(realm, bg_site(realm, other).tile, 0).items,
             result);
    return true;
}

static const char *const sought_names[] = {"camp", "node"};
static const BgNames sought_kinds = BG_NAMES(sought_names);

typedef struct {
    int32_t kind;
    int32_t level;
    int32_t resource;
} Search;

static const BgField search_fields[] = {
    {BG_ENUM(Search, kind, sought_kinds)},
    {BG_LEVEL(Search, level), .optional = true},
    {BG_ENUM_OR_NONE(Search, resource, bg_resources)},
};
static const BgShape search_shape = BG_SHAPE(Search, search_fields);

static bool view_nearest(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Search *search = arguments;
    BgTarget like = {search->kind == 0 ? BG_CAMP : BG_NODE, search->level, search->resource};
    BgLandmark found;
    if (!bg_landmark_nearest(realm, player, like, &found)) {
        return false;
    }
    describe(realm, player, &found, result);
    return true;
}

#define MAX_SIDE (2 * BG_MAX_RADIUS + 1)

typedef struct {
    BgPoint centre;
    int32_t radius;
    int32_t step;
} Survey;

static const BgField survey_fields[] = {
    {BG_POINT(Survey, centre)},
    {BG_INT(Survey, radius, 0, BG_MAX_RADIUS)},
    {BG_INT(Survey, step, 1, BG_MAX_MAP_SIZE), .optional = true,
     .about = "Gives one tile in this many along either axis. `radius`, `width` and `height` then "
              "count those."},
};
static const BgShape survey_shape = BG_SHAPE(Survey, survey_fields);

typedef struct {
    BgPoint corner;
    int32_t width;
    int32_t height;
    char tiles[MAX_SIDE * MAX_SIDE + 1];
} Land;

static const BgField land_fields[] = {
    {BG_POINT(Land, corner)},
    {BG_COUNT(Land, width)},
    {BG_COUNT(Land, height)},
    {BG_TEXT(Land, tiles),
     .about = "Row after row, a character a tile: `.` meadow, `f` forest, `h` hills, `w` water."},
};
static const BgShape land_shape = BG_SHAPE_WITH(Land, land_fields, .name = "Terrain");

static bool view_terrain(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    const Survey *survey = arguments;
    BgPoint centre = survey->centre;
    if (!bg_check_tile(realm, centre)) {
        return false;
    }
    BgMap map = bg_map(realm);
    int32_t step = (int32_t)bg_max(survey->step, 1);
    int32_t west = (int32_t)bg_min(survey->radius, centre.x / step);
    int32_t north = (int32_t)bg_min(survey->radius, centre.y / step);
    Land *land = result;
    land->corner = (BgPoint){centre.x - west * step, centre.y - north * step};
    land->width = west + 1 + (int32_t)bg_min(survey->radius, (map.size - 1 - centre.x) / step);
    land->height = north + 1 + (int32_t)bg_min(survey->radius, (map.size - 1 - centre.y) / step);
    for (int32_t i = 0; i < land->width * land->height; i++) {
        BgPoint tile = {land->corner.x + i % land->width * step,
                        land->corner.y + i / land->width * step};
        land->tiles[i] = (char)bg_terrain_at(&map, tile);
    }
    return true;
}

static const BgAction views[] = {
    {"map", &square_shape, &map_shape, view_map,
     .about = "The cities, camps and nodes in a square around a tile."},
    {"nearest", &search_shape, &object_shape, view_nearest,
     .about =
         "The nearest camp that the player may attack, or free node; 409 with none in 32 tiles."},
    {"player", &bg_player_id_shape, &object_shape, view_player,
     .about = "A player's city, as the map shows it."},
    {"terrain", &survey_shape, &land_shape, view_terrain,
     .about = "The land in a square around a tile. It never changes. The part of the square that "
              "is on the map."},
};

const BgExtension bg_map_views[] = {BG_EXTEND(bg_views, views), {0}};
