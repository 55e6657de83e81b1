// The rows of Circles, their members and their applicants, and what can be read from them.
#pragma once

#include "contracts/circle.h"
#include "core/groups.h"

typedef struct {
    bool open;
    char name[BG_NAME_SIZE];
} BgCircleRow;

extern const BgTable bg_circles_table;

// Both hold BgSeat, grouped by Circle in the order of coming, and are indexed by player.
extern const BgTable bg_seats_table;
extern const BgTable bg_applicants_table;

// NULL for none.
const BgSeat *bg_seat_of(BgRealm *realm, BgPlayerId player);
const BgSeat *bg_application_of(BgRealm *realm, BgPlayerId player);

static inline BgCircleId bg_circle_at(const BgSeat *seat) {
    return (BgCircleId){seat ? bg_group_of(seat) : 0};
}

// NULL after a refusal.
const BgCircleRow *bg_circle_row(BgRealm *realm, BgCircleId circle);

// The longest-serving member of that role, or NULL.
const BgSeat *bg_first_in_role(BgRealm *realm, BgCircleId circle, BgRole role);

// A day after the player's last attack on any member; 0 once that has passed.
BgTime bg_hostile_until(BgRealm *realm, BgPlayerId player, BgCircleId circle);

void bg_give_role(BgRealm *realm, const BgSeat *seat, BgRole role);

void bg_circle_tell(BgRealm *realm, BgEventKind kind, BgPlayerId player, BgCircleId circle);
// Publishes circle_changed for each member.
void bg_circle_tell_members(BgRealm *realm, BgCircleId circle);

BgCircleId bg_circle_of(BgRealm *realm, BgPlayerId player);
BgCircleId bg_circle_applied_to(BgRealm *realm, BgPlayerId player);
bool bg_circle_are_mates(BgRealm *realm, BgPlayerId a, BgPlayerId b);
bool bg_circle_card(BgRealm *realm, BgPlayerId viewer, BgCircleId circle, BgCircleCard *card);
const char *bg_circle_name(BgRealm *realm, BgCircleId circle);
int32_t bg_circle_count(BgRealm *realm);
BgList bg_circle_list(BgRealm *realm, BgPlayerId viewer, int32_t offset, int32_t most);
BgList bg_circle_members(BgRealm *realm, BgCircleId circle);
BgList bg_circle_applicants(BgRealm *realm, BgCircleId circle);

bool bg_circles_check(BgRealm *realm);
