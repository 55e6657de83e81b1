// The arguments and results of those commands and views that bots use too. docs/openapi.yaml
// explains each member.
#pragma once

#include "contracts/world.h"
#include "core/players.h"

typedef struct {
    BgBuildingType type;
    BgPoint corner;
} BgPlacement;

typedef struct {
    BgTroop troop;
    int32_t count;
} BgSquad;

typedef struct {
    BgJob job;
    int32_t count;
} BgCrew;

typedef struct {
    BgSquad squad;
    bool take_workers;
} BgTrainingRequest;

typedef struct {
    BgFixed per_hour[BG_RESOURCES];
    BgTime famine_at;
    int32_t civilians;
} BgRates;

typedef struct {
    BgGoods price;
    BgTime seconds;
    int32_t affordable;
    int32_t recruitable;
    int32_t recruitable_with_workers;
    int32_t from_jobs[BG_JOBS];
    BgRates before;
    BgRates after;
    int32_t to_reserve;
    BgTime regrowth_seconds;
    BgRefusal refusal;
} BgTrainingPlan;

typedef struct {
    int32_t housing;
    int32_t places;
    BgFixed per_worker;
    BgGoods caps;
    int32_t reserve;
    int32_t march_slots;
    int32_t unlocks;
    int32_t trains;
    BgFixed training_cut;
    BgFixed wall_bonus;
} BgGives;

typedef struct {
    BgBuildingType type;
    int32_t width;
    int32_t height;
    BgGoods price;
    int32_t count;
    int32_t limit;
    BgGives gives;
    BgRefusal refusal;
} BgOffer;

typedef struct {
    int32_t level;
    BgGoods price;
    int32_t seconds;
    BgGives gives;
    int32_t housing_cap;
    int32_t places;
} BgNextLevel;

typedef struct {
    BgBuildingId id;
    BgBuildingType type;
    int32_t level;
    int32_t job;
    BgGives gives;
    BgNextLevel next;
    BgRefusal upgrade_refusal;
    BgRefusal demolish_refusal;
} BgBuildingDetail;

typedef struct {
    BgPoint centre;
    int32_t radius;
} BgSquare;

// What a kind of landmark does not have is absent.
typedef struct {
    BgLandmarkKind kind;
    BgPoint tile;
    int32_t level;
    BgTroops troops;
    BgPlayerId claimed_by;
    int32_t resource;
    int32_t amount;
    int8_t taken;
    BgTime back_at;
    BgPlayerId player;
    int8_t bot;
    int32_t town_hall_level;
    int32_t wall;
    BgTime protected_until;
    BgTime truce_until;
    BgTime no_plunder_until;
    BgTime vacation_until;
    BgTime answer_until;
    int32_t bonus[BG_TROOP_TYPES];
    BgCircleId circle;
    BgPlayerId captives_of;
    BgTime leaves_at;
    int32_t missions; // the set on which the viewer may send an army there
    char name[BG_NAME_SIZE];
    char circle_name[BG_NAME_SIZE];
    BgFoe foe;
} BgMapObject;

typedef struct {
    BgProspect prospect;
    BgTime age; // of what was learned
    bool ends_protection;
    BgRefusal refusal;
} BgForecastView;

typedef struct {
    int8_t open;
    char name[4 * BG_NAME_SIZE]; // roomy, so that it is the Script that explains a long name
} BgCharter;

typedef struct {
    int32_t offset;
    int32_t limit;
} BgPage;

typedef struct {
    int32_t total;
    BgList circles;
} BgCirclePage;

// A message in a channel.
typedef struct {
    BgChannel channel;
    int64_t message;
} BgPost;

extern const BgShape bg_post_shape;
extern const BgShape bg_page_shape;
extern const BgShape bg_player_id_shape; // a BgPlayerId
extern const BgShape bg_placement_shape;
extern const BgShape bg_squad_shape;       // of one soldier or more
extern const BgShape bg_building_id_shape; // a BgBuildingId
extern const BgShape bg_order_id_shape;    // a BgOrderId

// Each gives "" for none. The first returns whether the name is a neighbour's.
bool bg_copy_name(BgRealm *realm, BgPlayerId player, char name[BG_NAME_SIZE]);
void bg_copy_circle_name(BgRealm *realm, BgCircleId circle, char name[BG_NAME_SIZE]);
