// What World tells others of marches. Saves hold these enums by position: add at the end.
#pragma once

#include "contracts/battle.h"
#include "core/players.h"

// Constant and name. Each needs its rule, from contracts/missions.h, or the game does not link.
#define BG_MISSION_LIST(X) \
    X(BG_ATTACK, attack) \
    X(BG_GATHER, gather) \
    X(BG_SCOUT, scout) \
    X(BG_REINFORCE, reinforce) \
    X(BG_TRANSPORT, transport)

#define BG_LANDMARK_LIST(X) \
    X(BG_CITY, city) \
    X(BG_CAMP, camp) \
    X(BG_NODE, node) \
    X(BG_OUTPOST, outpost) \
    X(BG_KIEV, kiev) \
    X(BG_LAIR, lair) \
    X(BG_HORDE, horde)

#define BG_RULE_CONSTANT(constant, name) constant,
typedef enum {
    BG_MISSION_LIST(BG_RULE_CONSTANT) BG_MISSIONS
} BgMission;

typedef enum {
    BG_LANDMARK_LIST(BG_RULE_CONSTANT) BG_LANDMARK_KINDS
} BgLandmarkKind;

typedef enum {
    BG_OUTBOUND,
    BG_GATHERING,
    BG_STATIONED,
    BG_RETURNING
} BgMarchState;

// Why an army is on its way home.
typedef enum {
    BG_NOT_TURNED,
    BG_FOUGHT,
    BG_RECALLED,
    BG_CAMP_EMPTY,
    BG_NODE_TAKEN,
    BG_NODE_DRY,
    BG_LOADED_UP,
    BG_TIME_UP,
    BG_TARGET_GONE,
    BG_TARGET_PROTECTED,
    BG_SCOUTED,
    BG_DELIVERED,
    BG_NO_LONGER_MATES,
    BG_HOST_FULL,
    BG_HOST_ON_VACATION,
    BG_SENT_HOME,
    BG_RALLY_OFF,
    BG_OUTMATCHED,
    BG_SIEGE_OVER,
    BG_GOODS_NOT_NEEDED,
} BgTurnReason;

extern const BgNames bg_missions;
extern const BgNames bg_march_states;
extern const BgNames bg_landmark_kinds;
extern const BgNames bg_turn_reasons;

// What stood on the tile when an army was sent there.
typedef struct {
    BgLandmarkKind kind;
    int32_t level;     // of a camp
    int32_t resource;  // of a node, or BG_NONE
    BgPlayerId player; // of a city
} BgTarget;

typedef struct {
    BgMarchId march;
    BgMission mission;
    BgPoint tile;
    BgTarget target;
    BgTroops troops; // those alive
    BgTurnReason reason;
    BgGoods cargo; // carried or, once home, stored
    BgGoods lost;  // once home: what the stores had no room for
} BgMarchNews;

// Published for the attacker and for each player whose soldiers defend.
typedef struct {
    BgMarchId march;
    BgBattleId battle_id;
    BgPoint tile;
    BgTarget target;
    BgPlayerId attacker; // who leads the attack, or BG_REALM
    BgOutcome battle;
    BgGoods loot;
    BgTroops own_losses; // the part of the side's losses of a defender, or of one who `rallied`
    BgTroops wounded;    // those of them who will be back
    // Of BgCompanyOutcome, attackers first. In scratch memory, so for subscribers and not the host.
    BgList companies;
    bool rallied;     // the player's army was one of several that attacked
    int32_t captives; // whom this attacker has freed
} BgFightNews;

static inline bool bg_fought_as_attacker(const BgFightNews *fight, BgPlayerId player) {
    return fight->rallied || fight->attacker.n == player.n;
}

// Published for each member of the opener's Circle.
typedef struct {
    BgMarchId march;
    BgPlayerId opener;
    BgPoint tile;
    BgTarget target;
    BgTime arrives_at;
} BgRallyNews;

// What a player has learned of a city.
typedef struct {
    BgTime at; // 0 for nothing, as no march arrives in a realm's first second
    BgTroops troops;
    int32_t wall;
    bool starving;
    BgGoods stocks;                // from scouts only
    BgGoods exposed;               // the part of them that can be plundered
    int32_t bonus[BG_TROOP_TYPES]; // of its own defenders, in percents
} BgIntel;

// Scouts or a transport have reached a city. Published for their owner and for the city's.
typedef struct {
    BgMarchId march;
    BgPoint tile;
    BgTarget target;
    BgPlayerId sender;
    BgIntel intel;  // what the scouts saw, if they were enough
    BgGoods stored; // of a transport's cargo
    BgGoods lost;
} BgVisitNews;

extern const BgShape bg_target_shape;
extern const BgShape bg_march_news_shape;
extern const BgShape bg_fight_news_shape;
extern const BgShape bg_rally_news_shape;
extern const BgShape bg_intel_shape;
extern const BgShape bg_visit_news_shape;

static inline bool bg_same_tile(BgPoint a, BgPoint b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t bg_distance_squared(BgPoint a, BgPoint b) {
    int64_t across = (int64_t)a.x - b.x;
    int64_t down = (int64_t)a.y - b.y;
    return across * across + down * down;
}

// False for a neighbour, and for the realm.
static inline bool bg_is_human(const BgRealm *realm, BgPlayerId player) {
    const BgPlayer *row = bg_player(realm, player);
    return row && !row->bot;
}
