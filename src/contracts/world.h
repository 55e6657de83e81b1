// World: the map, what stands on it, and who goes where and when.
#pragma once

#include "contracts/balance.h"
#include "contracts/march.h"

#define BG_MAX_RADIUS 32

typedef struct {
    BgPoint tile;
    int32_t deposits; // a bit for each BgResource
} BgSite;

// Each is the character that stands for it in the `terrain` view.
typedef enum {
    BG_MEADOW = '.',
    BG_FOREST = 'f',
    BG_HILLS = 'h',
    BG_WATER = 'w'
} BgTerrain;

// What a player sees on a tile.
typedef struct {
    BgTarget target;
    BgPoint tile;
    BgTroops troops;    // of a standing camp or a neighbour
    int32_t wall;       // of a neighbour
    int32_t town_hall;  // a city's level
    int32_t amount;     // in a node
    bool taken;         // an army is gathering at the node
    BgPlayerId claimed; // the city that has this camp to itself

    BgTime back_at; // when a camp is whole or a dry node full again; or BG_NEVER
} BgLandmark;

typedef struct {
    BgMission mission;
    BgPoint tile;
    BgTroops troops;
    BgGoods cargo;
} BgMarchPlan;

typedef struct {
    BgMarchId id;
    BgMarchPlan plan; // the troops alive, and the cargo so far
    BgMarchState state;
    BgTarget target;
    BgTurnReason reason;
    BgTime since;      // the start of this state
    BgTime arrives_at; // its end, or BG_NEVER
    BgTime seconds;    // of the whole road, one way
} BgMarch;

typedef struct {
    BgPlayerId player;
    BgPoint from;
    BgMission mission;
    BgTime since;
    BgTime arrives_at;
} BgIncoming;

// An army that is stationed in a Circle-mate's city.
typedef struct {
    BgPlayerId player;
    BgMarchId march;
    BgTroops troops;
} BgGuest;

// A time that has passed is BG_NEVER.
typedef struct {
    BgTime protected_until; // as a beginner
    BgTime truce_until;     // after a lost defence
    int64_t bandits_beaten;
    int64_t enemies_beaten;
} BgStanding;

// What would come of a march, if all stayed as it is now.
typedef struct {
    BgTime seconds; // one way
    int32_t carries;
    bool tired;
    bool starving;
    BgForecast battle;     // of an attack
    BgGoods haul;          // at best
    BgTime gather_seconds; // of gathering
    BgTime learned_at;     // what an attack on a human city is foreseen from; else 0
} BgProspect;

typedef struct {
    BgSite (*site)(BgRealm *realm, BgPlayerId player);
    BgTerrain (*terrain)(BgRealm *realm, BgPoint tile);
    // Refuses a tile off the map.
    bool (*check_tile)(BgRealm *realm, BgPoint tile);

    // Of BgLandmark, in scratch memory: all within a square around `centre`.
    BgList (*landmarks)(BgRealm *realm, BgPoint centre, int32_t radius);

    // The nearest standing camp that the player may attack, or free node with something in it.
    // `like` may fix the level or the resource. Refuses if there is none within BG_MAX_RADIUS.
    bool (*nearest)(BgRealm *realm, BgPlayerId player, BgTarget like, BgLandmark *found);

    int32_t (*march_count)(BgRealm *realm, BgPlayerId player);
    int32_t (*march_slots)(BgRealm *realm, BgPlayerId player);
    bool (*has_march)(BgRealm *realm, BgPlayerId player, BgMarchId march);
    // Of BgMarch and of BgIncoming, in scratch memory.
    BgList (*marches)(BgRealm *realm, BgPlayerId player);
    BgList (*incoming)(BgRealm *realm, BgPlayerId player);

    // Of BgGuest, likewise.
    BgList (*guests)(BgRealm *realm, BgPlayerId player);

    BgStanding (*standing)(BgRealm *realm, BgPlayerId player);
    // The last thing that `player` learned of the city of `other`. Refuses if there is none.
    bool (*intel)(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel);
    // Whether an attack by either is on the road to the other.
    bool (*attack_between)(BgRealm *realm, BgPlayerId a, BgPlayerId b);
    // Circle calls this once a player has left: armies stationed by or with them go home.
    void (*ties_broken)(BgRealm *realm, BgPlayerId player);

    // The road and the load alone, which need no knowledge of the enemy.
    bool (*route)(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgProspect *prospect);
    // Asks nothing of the player's troops or slots. It may catch up the target's city.
    bool (*prospect)(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                     BgProspect *prospect);
    bool (*start_march)(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                        BgMarchId *march);
    bool (*recall)(BgRealm *realm, BgPlayerId player, BgMarchId march);
} BgWorld;

#define BG_WORLD_NAMES(X) \
    X(CODE, BG_NO_SLOT, "no_slot", 409) \
    X(CODE, BG_OFF_MAP, "off_map", 400) \
    X(CODE, BG_NO_TARGET, "no_target", 409) \
    X(CODE, BG_WRONG_MISSION, "wrong_mission", 409) \
    X(CODE, BG_PROTECTED, "protected", 409) \
    X(CODE, BG_NOT_SCOUTED, "not_scouted", 409) \
    X(CODE, BG_ALREADY_RETURNING, "already_returning", 409) \
    X(CODE, BG_MARCHES_OUT, "marches_out", 409) \
    X(CODE, BG_NOT_MATES, "not_mates", 409) \
    X(CODE, BG_WRONG_CARGO, "wrong_cargo", 409) \
    X(CODE, BG_TOO_HEAVY, "too_heavy", 409) \
    X(CODE, BG_TRUCE, "truce", 409) \
    X(CODE, BG_TOO_SMALL, "too_small", 409) \
    X(CODE, BG_CIRCLE_MATE, "circle_mate", 409) \
    X(EVENT, BG_MARCH_STARTED, "march_started", bg_march_news_shape) \
    X(EVENT, BG_MARCH_ARRIVED, "march_arrived", bg_march_news_shape) \
    X(EVENT, BG_MARCH_TURNED, "march_turned", bg_march_news_shape) \
    X(EVENT, BG_BATTLE_FOUGHT, "battle_fought", bg_fight_news_shape) \
    X(EVENT, BG_MARCH_RETURNED, "march_returned", bg_march_news_shape) \
    X(EVENT, BG_CITY_SCOUTED, "city_scouted", bg_visit_news_shape) \
    X(EVENT, BG_CARGO_DELIVERED, "cargo_delivered", bg_visit_news_shape) \
    X(EVENT, BG_VISITORS_CHANGED, "visitors_changed", bg_nothing) \
    X(COUNTER, BG_BATTLE_IDS, "battle", 5)
BG_DECLARE_CONTRACT(BG_WORLD, BG_WORLD_NAMES);

static inline const BgWorld *bg_world(BgRealm *realm) {
    return bg_contract(realm, BG_WORLD);
}
