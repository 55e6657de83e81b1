// Chronicle: the realm's history, which any module may add to.
#pragma once

#include "contracts/words.h"
#include "core/registry.h"

// Constant, name, and what the entry holds. Saves hold these by position: add at the end. The
// client needs a sentence for each.
#define BG_DEED_LIST(X) \
    X(BG_DEED_PEACE, "peace") /* a season began */ \
    X(BG_DEED_RAIDS, "raids") \
    X(BG_DEED_SIEGE, "siege") \
    X(BG_DEED_SAVED, "saved") \
    X(BG_DEED_FALLEN, "fallen") \
    X(BG_DEED_TOWN_HALL, "town_hall")         /* player; amount: the level */ \
    X(BG_DEED_CAMP, "camp")                   /* player; amount: the level */ \
    X(BG_DEED_CIRCLE, "circle")               /* player, circle */ \
    X(BG_DEED_GREAT_BATTLE, "great_battle")   /* player, other, tile; amount: the fallen */ \
    X(BG_DEED_RAID_REPELLED, "raid_repelled") /* player; amount: the raiders */ \
    X(BG_DEED_RESCUE, "rescue")               /* player, other; amount: the captives */ \
    X(BG_DEED_BYLINA, "bylina")               /* player; subject: the bogatyr */ \
    X(BG_DEED_OUTPOST_TAKEN, "outpost_taken") /* player, circle, tile */ \
    X(BG_DEED_OUTPOST_LOST, "outpost_lost")   /* to the Horde: circle, tile */ \
    X(BG_DEED_REGIMENT, "regiment")           /* player, circle; amount: the policynts left */ \
    X(BG_DEED_HOST_BROKEN, "host_broken")     /* player, circle */

#define BG_DEED_CONSTANT(constant, name) constant,
typedef enum {
    BG_DEED_LIST(BG_DEED_CONSTANT) BG_DEEDS
} BgDeed;

extern const BgNames bg_deeds;

// What a deed does not have is 0.
typedef struct {
    BgDeed deed;
    BgPlayerId player;
    BgPlayerId other;
    BgCircleId circle;
    BgPoint tile;
    int32_t amount;
    char subject[BG_ITEM_NAME_SIZE]; // a name from the balance, never a user's text
} BgEntry;

typedef enum {
    BG_EVERY_TIME,
    BG_FIRST_TIME, // of that deed and subject in this season
    BG_RECORD,     // its amount is above every earlier one of that deed in this season
} BgWorth;

typedef struct {
    // Adds the entry if it is worth it. The page of a season that is over takes no more.
    void (*write)(BgRealm *realm, BgWorth worth, const BgEntry *entry);
} BgChronicle;

BG_DECLARE_CONTRACT(BG_CHRONICLE, BG_NO_NAMES);

static inline const BgChronicle *bg_chronicle(BgRealm *realm) {
    return bg_contract(realm, BG_CHRONICLE);
}
