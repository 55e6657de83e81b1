// Treaties: what one city may do to another, and what each has learned of the other.
#pragma once

#include "contracts/march.h"
#include "core/registry.h"

// What an army means to do at another's city.
typedef enum {
    BG_TO_STRIKE,
    BG_TO_SPY,
    BG_TO_AID
} BgPurpose;

// A time that has passed is BG_NEVER.
typedef struct {
    BgTime protected_until; // as a beginner
    BgTime truce_until;     // after a real defeat
    int64_t bandits_beaten;
    int64_t enemies_beaten;
    BgTime answerable_until; // a day after its last attack on a town
    BgTime no_plunder_until; // as a newcomer, whatever it has done
} BgStanding;

typedef struct {
    BgStanding (*standing)(BgRealm *realm, BgPlayerId player);
    // For how long a person's city is new.
    BgTime (*newcomer_seconds)(BgRealm *realm);

    // Refuses what is not allowed now. A truce or a vacation stops only an attack that is
    // `setting_out`. The realm's own armies are bound by a vacation alone.
    bool (*allow)(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other,
                  bool setting_out);
    // Until when `player` may answer an attack by `other`, on it or on a Circle-mate; or BG_NEVER.
    BgTime (*answer_until)(BgRealm *realm, BgPlayerId player, BgPlayerId other);
    // A day after `by` last attacked that city, in answer or not; or BG_NEVER.
    BgTime (*struck_until)(BgRealm *realm, BgPlayerId city, BgPlayerId by);
    // An army has left for that city, and its owner gives up what that costs.
    void (*army_sent)(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other);

    // Of the goods that lie `exposed` in a city: what it still yields today to anyone, and what
    // one player may take. The second tells nothing that is hidden from that player.
    BgGoods (*yields)(BgRealm *realm, BgPlayerId city, BgGoods exposed);
    BgGoods (*may_take)(BgRealm *realm, BgPlayerId player, BgPlayerId city, BgGoods exposed);
    // `exposed` is what it yielded before the battle, and `dead` are its own.
    void (*city_attacked)(BgRealm *realm, const BgFightNews *fight, BgGoods exposed, BgTroops dead);
    // Counts soldiers that the player's own have beaten, at or from a landmark of that kind.
    void (*tally)(BgRealm *realm, BgPlayerId player, BgLandmarkKind of, int32_t beaten);

    // Whether an army is large enough to learn anything of those defenders.
    bool (*sees_enough)(BgRealm *realm, BgTroops army, BgTroops defenders);
    void (*learn)(BgRealm *realm, BgPlayerId player, BgPlayerId of, const BgIntel *intel);
    // The last thing that `player` learned of the city of `other`. Refuses if there is none.
    bool (*intel)(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgIntel *intel);
} BgTreaties;

#define BG_TREATIES_NAMES(X) \
    X(CODE, BG_PROTECTED, "protected", 409) \
    X(CODE, BG_NOT_SCOUTED, "not_scouted", 409) \
    X(CODE, BG_NOT_MATES, "not_mates", 409) \
    X(CODE, BG_TRUCE, "truce", 409) \
    X(CODE, BG_TOO_SMALL, "too_small", 409) \
    X(CODE, BG_CIRCLE_MATE, "circle_mate", 409)
BG_DECLARE_CONTRACT(BG_TREATIES, BG_TREATIES_NAMES);

static inline const BgTreaties *bg_treaties(BgRealm *realm) {
    return bg_contract(realm, BG_TREATIES);
}

static inline bool bg_may_answer(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    return bg_treaties(realm)->answer_until(realm, player, other) != BG_NEVER;
}
