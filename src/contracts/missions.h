// Missions and kinds of landmark: the rules that any module offers, and World follows.
#pragma once

#include "contracts/world.h"
#include "core/extensions.h"

// Who defends a landmark, and what can be taken from it.
typedef struct {
    BgSide side; // its companies are in scratch memory
    BgGoods exposed;
} BgDefence;

// What a landmark needs in order to be attacked.
typedef struct {
    // The defence as it is, just before a battle.
    BgDefence (*muster)(BgRealm *realm, const BgLandmark *landmark);
    // The defence as that player knows it, with `learned_at` and `may_change` of the prospect.
    // Refuses if too little is known. NULL where anyone can see what `muster` gives.
    bool (*estimate)(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                     BgDefence *defence, BgProspect *prospect);
    // What victors who can carry that much would take. NULL for nothing.
    BgGoods (*spoils)(BgRealm *realm, const BgLandmark *landmark, const BgDefence *defence,
                      int32_t carries);
    // Takes the defenders' losses and the loot, and tells the defenders' owners.
    bool (*suffer)(BgRealm *realm, const BgLandmark *landmark, const BgFightNews *fight);
} BgDefenceRule;

typedef struct {
    BgLandmarkKind kind;
    // Turns an untouched landmark into what anyone sees there now.
    void (*update)(BgRealm *realm, BgLandmark *landmark);
    // Why no army of the player's may set out for it or, on arrival, stay there; or BG_NOT_TURNED.
    // With a reason, it fills bg_refusal.
    BgTurnReason (*obstacle)(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                             bool setting_out);
    const BgDefenceRule *defence; // NULL if it cannot be attacked

    // The rest may be left out.
    // As `obstacle`, for one mission.
    BgTurnReason (*admits)(BgRealm *realm, BgPlayerId player, BgMission mission,
                           const BgLandmark *landmark);
    // How many more soldiers it can station. With this, it takes the mission `reinforce`, and a
    // player's victorious army stays.
    int32_t (*room)(BgRealm *realm, const BgLandmark *landmark);
    // Takes what it needs of a cargo, and returns that. With this, it takes the mission
    // `transport`.
    BgGoods (*receive)(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark);
    // A march that was sent to it has entered a state. One that has ended counts as returning.
    void (*note)(BgRealm *realm, BgPoint tile, BgPlayerId owner, BgMarchId march,
                 BgMarchState state);
} BgLandmarkRule;

// What an army does next. It starts as a return with the cargo that it came with, and no report.
typedef struct {
    BgTurnReason reason;
    BgGoods cargo;
    BgTime stay; // above 0, it stays for that long instead; may be BG_NEVER
} BgNextStep;

// What a player can know of the moment when an army that left now would arrive.
typedef struct {
    BgLandmark landmark;
    BgCompany army;
    bool may_be_fed; // it is starving, unless what an earlier army of the player's does ends that
    bool preceded;   // such an army is at the same landmark first
    BgSide rally;    // the companies that it joins, as they are now; or none
} BgArrival;

typedef struct {
    BgMission mission;
    bool (*targets)(const BgLandmarkRule *kind);
    // As a landmark's `obstacle`, after it. Asked at sending and again on arrival.
    BgTurnReason (*check)(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                          bool setting_out);
    // The soldiers have been taken, and the march is about to begin. May refuse.
    bool (*depart)(BgRealm *realm, const BgMarch *march, int32_t carries);
    bool (*arrive)(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                   BgNextStep *next);

    // The rest may be left out.
    bool takes_cargo;
    bool hidden;      // from the city that it is bound for
    bool foreseeable; // its arrival holds no luck and no secret, so a forecast may play it out
    // The least time on the road to that landmark.
    BgTime (*least_seconds)(BgRealm *realm, const BgLandmark *landmark);
    // Adds what the mission would come to. May refuse.
    bool (*foresee)(BgRealm *realm, const BgArrival *arrival, BgProspect *prospect);
    BgMarchState stays_as; // needed for a stay
    // During a stay: its cargo so far.
    BgGoods (*cargo)(BgRealm *realm, const BgMarch *march);
    // A stay ends, at its time or before: frees what the army held, and says why it is done.
    BgTurnReason (*leave)(BgRealm *realm, const BgMarch *march);
} BgMissionRule;

BG_EXTENSION_POINT(bg_mission_rules, BgMissionRule);
BG_EXTENSION_POINT(bg_landmark_rules, BgLandmarkRule);

// Each defines the rule `bg_NAME_mission` or `bg_NAME_landmark` from the functions `NAME_targets`,
// `NAME_check` and so on, so that one which is missing does not compile. Optional members follow.
#define BG_MISSION_RULE(constant, name, ...) \
    const BgMissionRule bg_##name##_mission = {constant,      name##_targets, name##_check, \
                                               name##_depart, name##_arrive,  __VA_ARGS__}
#define BG_LANDMARK_RULE(constant, name, ...) \
    const BgLandmarkRule bg_##name##_landmark = {constant, name##_update, name##_obstacle, \
                                                 __VA_ARGS__}

#define BG_DECLARE_MISSION(constant, name) extern const BgMissionRule bg_##name##_mission;
#define BG_DECLARE_LANDMARK(constant, name) extern const BgLandmarkRule bg_##name##_landmark;
BG_MISSION_LIST(BG_DECLARE_MISSION)
BG_LANDMARK_LIST(BG_DECLARE_LANDMARK)

// A fault, which names it, if no module offers that rule.
const BgMissionRule *bg_mission_rule(BgRealm *realm, BgMission mission);
const BgLandmarkRule *bg_landmark_rule(BgRealm *realm, BgLandmarkKind kind);
