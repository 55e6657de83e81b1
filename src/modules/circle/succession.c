#include "modules/circle/succession.h"

#include "contracts/attendance.h"
#include "contracts/march.h"
#include "modules/circle/rolls.h"

static bool is_here(BgRealm *realm, const BgSeat *seat) {
    return !bg_attendance(realm)->is_gone(realm, seat->player);
}

// Those who are here come first, then people before neighbours, then the higher role.
static int claim(BgRealm *realm, const BgSeat *seat) {
    return 8 * is_here(realm, seat) + 4 * bg_is_human(realm, seat->player) + (int)seat->role;
}

static void hand_over(BgRealm *realm, const BgSeat *leader, const BgSeat *heir) {
    if (leader) {
        bg_give_role(realm, leader, BG_ELDER);
    }
    bg_give_role(realm, heir, BG_LEADER);
}

void bg_find_leader(BgRealm *realm, BgCircleId circle) {
    const BgSeat *leader = bg_first_in_role(realm, circle, BG_LEADER);
    if (leader && is_here(realm, leader)) {
        return;
    }
    const BgSeat *heir = bg_group_first(realm, &bg_seats_table, circle.n);
    BG_EACH_IN_GROUP (BgSeat, seat, realm, &bg_seats_table, circle.n) {
        heir = claim(realm, seat) > claim(realm, heir) ? seat : heir;
    }
    if (!leader || is_here(realm, heir)) {
        hand_over(realm, leader, heir);
    }
}

// A neighbour only minds the Circle until its own elder is back.
static bool on_attendance(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgSeat *seat = bg_seat_of(realm, event->player);
    if (!seat) {
        return true;
    }
    BgCircleId circle = bg_circle_at(seat);
    const BgSeat *leader = bg_first_in_role(realm, circle, BG_LEADER);
    if (is_here(realm, seat) && seat->role == BG_ELDER && !bg_is_human(realm, leader->player)) {
        hand_over(realm, leader, seat);
    }
    bg_find_leader(realm, circle);
    bg_circle_tell_members(realm, circle);
    return true;
}

const BgSubscription bg_succession_subscriptions[] = {
    {BG_PLAYER_GONE, on_attendance}, {BG_PLAYER_BACK, on_attendance}, {0}};
