// Attendance: who is here, who is on vacation, and who is gone.
#pragma once

#include "core/registry.h"

typedef struct {
    // When the town's vacation ends; BG_NEVER unless it is on one now.
    BgTime (*vacation_until)(BgRealm *realm, BgPlayerId player);
    // Not on vacation, not fallen asleep in a long absence, and not gone. A neighbour always is.
    bool (*is_awake)(BgRealm *realm, BgPlayerId player);
    // Banned, or away for `gone_days`. player_gone and player_back tell of each change.
    bool (*is_gone)(BgRealm *realm, BgPlayerId player);

    // The player has sent out something that a vacation forbids. Does nothing with no notice.
    void (*cancel_notice)(BgRealm *realm, BgPlayerId player);
    // Population calls the first, and the host the second.
    void (*note_presence)(BgRealm *realm, BgPlayerId player);
    void (*set_banned)(BgRealm *realm, BgPlayerId player, bool banned);
} BgAttendance;

// What a module has against a vacation. It is asked at the notice, and again at the beginning.
typedef struct {
    bool (*allows)(BgRealm *realm, BgPlayerId player); // refuses with the cause
} BgVacationBar;

BG_EXTENSION_POINT(bg_vacation_bars, BgVacationBar);

#define BG_ATTENDANCE_NAMES(X) \
    X(CODE, BG_ON_VACATION, "on_vacation", 409) \
    X(CODE, BG_NO_VACATION, "no_vacation", 409) \
    X(CODE, BG_VACATION_PLANNED, "vacation_planned", 409) \
    X(CODE, BG_NO_VACATION_DAYS, "no_vacation_days", 409) \
    X(EVENT, BG_VACATION_CHANGED, "vacation_changed", bg_nothing) \
    X(EVENT, BG_PLAYER_GONE, "player_gone", bg_nothing) \
    X(EVENT, BG_PLAYER_BACK, "player_back", bg_nothing)
BG_DECLARE_CONTRACT(BG_ATTENDANCE, BG_ATTENDANCE_NAMES);

static inline const BgAttendance *bg_attendance(BgRealm *realm) {
    return bg_contract(realm, BG_ATTENDANCE);
}

static inline bool bg_is_on_vacation(BgRealm *realm, BgPlayerId player) {
    return bg_attendance(realm)->vacation_until(realm, player) != BG_NEVER;
}

// Refuses a town that is on vacation, and says until when.
bool bg_check_not_on_vacation(BgRealm *realm, BgPlayerId player);
