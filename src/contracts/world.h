// World: the map, what stands on it, and who goes where and when.
#pragma once

#include "contracts/balance.h"
#include "contracts/heroes.h"
#include "contracts/march.h"

#define BG_MAX_RADIUS 32
#define BG_MAX_RALLY 20 // armies

// Each is the character that stands for it in the `terrain` view.
typedef enum {
    BG_MEADOW = '.',
    BG_FOREST = 'f',
    BG_HILLS = 'h',
    BG_WATER = 'w'
} BgTerrain;

typedef struct {
    BgPoint tile;
    int32_t deposits; // a bit for each BgResource
} BgSite;

// What a player sees on a tile.
typedef struct {
    BgTarget target;
    BgPoint tile;
    BgTroops troops;    // of a standing camp or a neighbour
    int32_t wall;       // of a neighbour; BG_NONE where there is none to see
    int32_t town_hall;  // a city's level
    int32_t amount;     // in a node
    BgPlayerId holder;  // whose army is gathering at the node
    BgPlayerId claimed; // the city that has this camp to itself

    BgTime back_at; // when a camp is whole or a dry node full again; or BG_NEVER

    BgCircleId circle; // whose armies hold it, if it is no city
    BgTime warning;    // the least time from sending an attack to its blow
    // When new defenders took the place of beaten ones. An attack sent before then goes ahead only
    // at a low risk.
    BgTime relieved_at;
    BgFoe foe; // of a lair

    // Of a camp that holds `amount` captives.
    BgPlayerId captives_of;
    BgTime leaves_at;
} BgLandmark;

typedef struct {
    BgMission mission;
    BgPoint tile;
    BgTroops troops;
    BgGoods cargo;
    BgTime rally;      // above 0, opens a rally whose blow falls in this many seconds
    BgMarchId join;    // the rally to join, or 0
    BgBogatyr bogatyr; // who leads it, or none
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
    BgPlayerId owner;  // or BG_REALM
    BgPoint from;
    BgMarchId rally; // while it is in one: the opener's march
} BgMarch;

typedef struct {
    BgPlayerId player; // or BG_REALM
    BgPoint from;
    BgMission mission;
    BgTime since;
    BgTime arrives_at;
    BgTroops troops; // of the realm's own army; a player's is a secret
} BgIncoming;

// An army that is stationed in a Circle-mate's city.
typedef struct {
    BgPlayerId player;
    BgMarchId march;
    BgTroops troops;
} BgGuest;

// What may make a march turn out otherwise than foreseen.
typedef enum {
    BG_DEFENDERS,   // a city's soldiers come and go, and so does its hunger
    BG_STORES,      // what a city has to plunder is not known
    BG_OWN_ARMY,    // an earlier army of the player's arrives somewhere first
    BG_OTHERS_ARMY, // another's army holds the node, for nobody knows how long
    BG_MATES,       // others join a rally and leave it, and their hunger changes
    BG_REGIMENT,    // others may break Kiev's foremost regiment first
} BgDoubt;

// What would come of a march, for the moment of its arrival.
typedef struct {
    BgTime seconds; // one way
    int32_t carries;
    bool tired;
    bool starving;
    BgForecast battle;             // of an attack
    BgGoods haul;                  // at best
    BgGoods no_room;               // the part of it that the stores will have no room for
    bool gain_limited;             // whether the limit on gains has cut it
    int32_t captives;              // whom a victory would free, at best
    BgTime gather_seconds;         // of gathering
    BgTime learned_at;             // what an attack on a human city is foreseen from; else 0
    BgTurnReason turns_back;       // what is already known to stop it on arrival
    int32_t may_change;            // a set of BgDoubt
    BgTime wait_seconds;           // at the road's end, for a rally's blow or a warning to run out
    int32_t bonus[BG_TROOP_TYPES]; // of an attack, in percents
} BgProspect;

// A wish for a dry tile to place a landmark on.
typedef struct {
    BgPoint centre;
    int32_t nearest; // in tiles along either axis; 1 or more
    int32_t farthest;
    int32_t margin; // of tiles around it where nothing stands or ever will
    uint64_t way;   // where on each ring around the centre the search begins
    // May be NULL.
    bool (*suits)(BgRealm *realm, BgPoint tile, void *context);
    void *context;
} BgClearing;

typedef struct {
    BgSite (*site)(BgRealm *realm, BgPlayerId player);
    // Of BgLandmark, in scratch memory: all within a square around `centre`.
    BgList (*landmarks)(BgRealm *realm, BgPoint centre, int32_t radius);
    // Of BgPlayerId: just the owners of the cities there, which costs far less.
    BgList (*owners)(BgRealm *realm, BgPoint centre, int32_t radius);
    // Of BgPoint, likewise and cheaper: the tiles of those that modules have placed.
    BgList (*placed)(BgRealm *realm, BgPoint centre, int32_t radius);
    // The nearest such tile; false if there is none.
    bool (*find_clearing)(BgRealm *realm, const BgClearing *wish, BgPoint *tile);
    // Puts a landmark of a module's own kind on the map; `level` may be 0. Refuses a tile that is
    // taken, or kept for a city.
    bool (*place)(BgRealm *realm, BgPoint tile, BgLandmarkKind kind, int32_t level);
    // Armies still on the road to it will turn back.
    void (*remove)(BgRealm *realm, BgPoint tile);

    bool (*start_march)(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                        BgMarchId *march);
    // A march of the realm's own, which is `seconds` on the road. It needs no slot and no city's
    // soldiers, publishes no events of its own, and ends where it began.
    bool (*launch)(BgRealm *realm, BgPoint from, BgTime seconds, const BgMarchPlan *plan,
                   BgMarchId *march);
    bool (*recall)(BgRealm *realm, BgPlayerId owner, BgMarchId march);
    // For a landmark's rule. Sends an army home from wherever it is.
    void (*turn)(BgRealm *realm, BgPlayerId owner, BgMarchId march, BgTurnReason reason);
    // Likewise. The company that a march makes in a defence; catches its city up.
    BgCompany (*defender)(BgRealm *realm, BgPlayerId owner, BgMarchId march);
    // Likewise. Takes the losses of such companies, and tells their owners.
    bool (*defenders_suffer)(BgRealm *realm, const BgFightNews *fight);
    // The march must be there.
    BgMarch (*march)(BgRealm *realm, BgPlayerId owner, BgMarchId march);
    // As in the `terrain` view.
    BgTerrain (*terrain)(BgRealm *realm, BgPoint tile);

    // For a rehearsal: lets the player's city live on until then, as far as the player can foresee.
    bool (*live_until)(BgRealm *realm, BgPlayerId player, BgTime moment);

    int32_t (*march_slots)(BgRealm *realm, BgPlayerId player);
    bool (*has_march)(BgRealm *realm, BgPlayerId owner, BgMarchId march);
    // Of BgMarch, BgIncoming and BgGuest, in scratch memory.
    BgList (*marches)(BgRealm *realm, BgPlayerId owner);
    BgList (*incoming)(BgRealm *realm, BgPlayerId player);
    BgList (*guests)(BgRealm *realm, BgPlayerId player);

    // Whether an attack by either is on the road to the other.
    bool (*attack_between)(BgRealm *realm, BgPlayerId a, BgPlayerId b);
    // Circle calls this once a player has left: armies stationed by or with them go home.
    void (*ties_broken)(BgRealm *realm, BgPlayerId player);
    // As the city goes on vacation.
    void (*send_guests_home)(BgRealm *realm, BgPlayerId player);
} BgWorld;

#define BG_WORLD_NAMES(X) \
    X(CODE, BG_NO_SLOT, "no_slot", 409) \
    X(CODE, BG_OFF_MAP, "off_map", 400) \
    X(CODE, BG_NO_TARGET, "no_target", 409) \
    X(CODE, BG_WRONG_MISSION, "wrong_mission", 409) \
    X(CODE, BG_ALREADY_RETURNING, "already_returning", 409) \
    X(CODE, BG_MARCHES_OUT, "marches_out", 409) \
    X(CODE, BG_HAS_GUESTS, "has_guests", 409) \
    X(CODE, BG_WRONG_CARGO, "wrong_cargo", 409) \
    X(CODE, BG_TOO_HEAVY, "too_heavy", 409) \
    X(CODE, BG_NOT_NEEDED, "not_needed", 409) \
    X(CODE, BG_UNKNOWN_RALLY, "unknown_rally", 404) \
    X(CODE, BG_RALLY_FULL, "rally_full", 409) \
    X(CODE, BG_IN_RALLY, "in_rally", 409) \
    X(CODE, BG_TOO_LATE, "too_late", 409) \
    X(CODE, BG_UNPROVOKED, "unprovoked", 409) \
    X(EVENT, BG_RALLY_OPENED, "rally_opened", bg_rally_news_shape) \
    X(EVENT, BG_RALLY_CHANGED, "rally_changed", bg_rally_news_shape) \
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
