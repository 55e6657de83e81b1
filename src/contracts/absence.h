// Absence: what became of a city while its owner was away.
#pragma once

#include "contracts/economy.h"

// What a city has made and borne, in whole units, people and seconds. Over an absence, for each
// resource: before + produced + received − eaten − lost − plundered = now.
typedef struct {
    BgGoods produced; // before the caps
    BgGoods received; // from armies, mates and trade, before the caps
    BgGoods lost;     // at the caps, of both alike
    BgGoods plundered;
    int32_t eaten;
    int32_t born;
    int32_t came_in; // through the gate
    BgTroops trained;
    BgTime seconds_starved;
} BgYield;

typedef struct {
    BgTime at;
    BgBuildingType type;
    int32_t level;
} BgFinishedUpgrade;

typedef struct {
    int64_t report;
    bool won;
} BgMissedBattle;

// It covers the seconds after `from`, up to and with `to`.
typedef struct {
    BgTime from;
    BgTime to; // 0 if there is nothing to tell
    bool slept;
    BgYield yield;
    BgList upgrades; // of BgFinishedUpgrade, oldest first
    BgList crafts;   // of BgCraftNews, oldest first
    BgList battles;  // of BgMissedBattle, newest first
} BgAbsenceNews;

static inline bool bg_absence_covers(const BgAbsenceNews *news, BgTime moment) {
    return moment > news->from && moment <= news->to;
}

typedef struct {
    // The owner is here. Ends an absence, if there was one; the next counts from now.
    void (*note_visit)(BgRealm *realm, BgPlayerId player);
    // The last absence, with its lists in scratch memory.
    BgAbsenceNews (*news)(BgRealm *realm, BgPlayerId player);
    void (*mark_read)(BgRealm *realm, BgPlayerId player);
} BgAbsence;

BG_DECLARE_CONTRACT(BG_ABSENCE, BG_NO_NAMES);

static inline const BgAbsence *bg_absence(BgRealm *realm) {
    return bg_contract(realm, BG_ABSENCE);
}
