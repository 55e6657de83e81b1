// A vacation: its notice, its beginning and end, and the days that it uses up.
#pragma once

#include "core/tables.h"

extern const BgTable bg_vacations_table;
extern const BgTable bg_vacation_timers;

typedef struct {
    BgTime from;  // BG_NEVER with neither a notice nor a vacation
    BgTime until; // likewise
    bool begun;
    int32_t days_used; // by vacations that are over
    BgTime renewed_at; // the start of the season or year that those belong to
} BgVacation;

BgVacation bg_vacation(BgRealm *realm, BgPlayerId player);
BgTime bg_vacation_until(BgRealm *realm, BgPlayerId player);
int32_t bg_vacation_days_left(BgRealm *realm, BgPlayerId player);

// When a vacation would begin if the player gave notice now.
BgTime bg_vacation_soonest(BgRealm *realm, BgPlayerId player);

bool bg_vacation_is_allowed(BgRealm *realm, BgPlayerId player, int32_t days);
bool bg_vacation_give_notice(BgRealm *realm, BgPlayerId player, int32_t days);
void bg_vacation_cancel_notice(BgRealm *realm, BgPlayerId player);

// Withdraws the notice, or wakes the town.
bool bg_vacation_end(BgRealm *realm, BgPlayerId player);

bool bg_vacation_check(BgRealm *realm, BgPlayerId player);
