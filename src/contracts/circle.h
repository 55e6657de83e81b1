// Circle: alliances, their members and roles.
#pragma once

#include "contracts/words.h"
#include "core/players.h"
#include "core/registry.h"

// From the lowest up. Saves hold these by position.
typedef enum {
    BG_MEMBER,
    BG_ELDER,
    BG_LEADER
} BgRole;

extern const BgNames bg_roles;

// What a role may allow. The first two are over the Circle, the others over one member.
typedef enum {
    BG_ADMIT, // and decline
    BG_SET_OPEN,
    BG_EXPEL,
    BG_SET_ROLE,
    BG_POWERS
} BgPower;

extern const BgNames bg_powers;

typedef struct {
    BgCircleId id;
    char name[BG_NAME_SIZE];
    bool open;
    int32_t members;
    BgPlayerId leader;
    bool expelled; // the viewer, so lately that they must apply
    bool full;
    BgTime hostile_until; // likewise until then, for attacking a member; or 0
} BgCircleCard;

typedef struct {
    BgPlayerId player;
    BgTime since;
    BgRole role;
} BgSeat;

// The `circle` view, which bots read too.
typedef struct {
    BgPlayerId player;
    char name[BG_NAME_SIZE];
    BgRole role;
    BgTime since;
    bool bot;
    BgPoint tile;
    int32_t town_hall_level;
    int32_t powers; // the viewer's, over this one
    bool gone;
    BgTime attack_at; // or 0
    bool starving;
} BgMemberView;

typedef struct {
    BgCircleCard card;
    int32_t role;   // the viewer's
    int32_t powers; // likewise
    BgList members;
    BgList applicants;
    BgCircleCard applied_to;
    BgCircleCard declined_by;
} BgCircleView;

typedef struct {
    // Each is 0 for none.
    BgCircleId (*circle_of)(BgRealm *realm, BgPlayerId player);
    BgCircleId (*applied_to)(BgRealm *realm, BgPlayerId player);
    // The last application, until the player applies or joins again.
    BgCircleId (*declined_by)(BgRealm *realm, BgPlayerId player);
    bool (*are_mates)(BgRealm *realm, BgPlayerId a, BgPlayerId b);

    // Refuses an unknown Circle.
    bool (*card)(BgRealm *realm, BgPlayerId viewer, BgCircleId circle, BgCircleCard *card);
    // Cheaper than a card, and empty for an unknown Circle. It lasts as a row does.
    const char *(*name)(BgRealm *realm, BgCircleId circle);
    int32_t (*count)(BgRealm *realm);
    // Of BgCircleCard, in scratch memory, oldest first.
    BgList (*list)(BgRealm *realm, BgPlayerId viewer, int32_t offset, int32_t most);
    // Of BgSeat, likewise.
    BgList (*members)(BgRealm *realm, BgCircleId circle);
    BgList (*applicants)(BgRealm *realm, BgCircleId circle);

    bool (*found)(BgRealm *realm, BgPlayerId player, const char *name, bool open,
                  BgCircleId *circle);
    // A Circle that is not open, has lately expelled the player or has lately been attacked by
    // them, gets an application instead, which replaces any earlier one.
    bool (*join)(BgRealm *realm, BgPlayerId player, BgCircleId circle);
    // Withdraws the application of a player who is in none.
    bool (*leave)(BgRealm *realm, BgPlayerId player);

    // Sets of BgPower: over the officer's own Circle, and over one player.
    int32_t (*powers)(BgRealm *realm, BgPlayerId officer);
    int32_t (*powers_over)(BgRealm *realm, BgPlayerId officer, BgPlayerId player);

    // What `officer` does to `player`. Making another the leader hands over.
    bool (*admit)(BgRealm *realm, BgPlayerId officer, BgPlayerId player);
    bool (*decline)(BgRealm *realm, BgPlayerId officer, BgPlayerId player);
    bool (*expel)(BgRealm *realm, BgPlayerId officer, BgPlayerId player);
    bool (*set_role)(BgRealm *realm, BgPlayerId officer, BgPlayerId player, BgRole role);
    bool (*set_open)(BgRealm *realm, BgPlayerId officer, bool open);

    // For those who keep order; the caller decides who may.
    bool (*rename)(BgRealm *realm, BgCircleId circle, const char *name);
    bool (*dissolve)(BgRealm *realm, BgCircleId circle);
} BgCircle;

typedef struct {
    BgCircleId circle;
} BgCircleNews;

extern const BgShape bg_circle_news_shape;

#define BG_CIRCLE_NAMES(X) \
    X(CODE, BG_UNKNOWN_CIRCLE, "unknown_circle", 404) \
    X(CODE, BG_UNKNOWN_MEMBER, "unknown_member", 404) \
    X(CODE, BG_NOT_IN_CIRCLE, "not_in_circle", 409) \
    X(CODE, BG_IN_CIRCLE, "in_circle", 409) \
    X(CODE, BG_CIRCLE_FULL, "circle_full", 409) \
    X(CODE, BG_AT_WAR, "at_war", 409) \
    X(CODE, BG_GONE, "gone", 409) \
    X(EVENT, BG_CIRCLE_JOINED, "circle_joined", bg_circle_news_shape) \
    X(EVENT, BG_CIRCLE_LEFT, "circle_left", bg_circle_news_shape) \
    X(EVENT, BG_CIRCLE_CHANGED, "circle_changed", bg_circle_news_shape) \
    X(EVENT, BG_CIRCLE_DISSOLVED, "circle_dissolved", bg_circle_news_shape) \
    X(COUNTER, BG_CIRCLE_IDS, "circle", 7)
BG_DECLARE_CONTRACT(BG_CIRCLE, BG_CIRCLE_NAMES);

static inline const BgCircle *bg_circle(BgRealm *realm) {
    return bg_contract(realm, BG_CIRCLE);
}
