#include "modules/circle/offices.h"

#include "contracts/attendance.h"
#include "core/text.h"
#include "modules/circle/expulsions.h"
#include "modules/circle/membership.h"
#include "modules/circle/rejections.h"
#include "modules/circle/rolls.h"

static const BgRole least_role[BG_POWERS] = {
    [BG_ADMIT] = BG_ELDER,
    [BG_SET_OPEN] = BG_LEADER,
    [BG_EXPEL] = BG_ELDER,
    [BG_SET_ROLE] = BG_LEADER,
};

// A set of that power, or an empty one.
static int32_t held(const BgSeat *office, BgPower power) {
    return (office && office->role >= least_role[power]) << power;
}

static bool outranks(const BgSeat *office, const BgSeat *seat) {
    return office && bg_circle_at(seat).n == bg_circle_at(office).n && seat->role < office->role;
}

int32_t bg_circle_powers(BgRealm *realm, BgPlayerId officer) {
    const BgSeat *office = bg_seat_of(realm, officer);
    return held(office, BG_ADMIT) | held(office, BG_SET_OPEN);
}

int32_t bg_circle_powers_over(BgRealm *realm, BgPlayerId officer, BgPlayerId player) {
    const BgSeat *office = bg_seat_of(realm, officer);
    return outranks(office, bg_seat_of(realm, player))
               ? held(office, BG_EXPEL) | held(office, BG_SET_ROLE)
               : 0;
}

// NULL after a refusal.
static const BgSeat *office_of(BgRealm *realm, BgPlayerId officer, BgPower power) {
    const BgSeat *seat = bg_seat_of(realm, officer);
    if (!seat) {
        bg_refusal_set(bg_refusal(realm), BG_NOT_IN_CIRCLE, "This player is in no Circle.");
    } else if (!held(seat, power)) {
        bg_refusal_set(bg_refusal(realm), BG_NOT_ALLOWED, "Only the leader%s may do that.",
                       least_role[power] == BG_ELDER ? " or an elder" : "");
        return NULL;
    }
    return seat;
}

// Refuses unless `seat` is in the officer's own Circle.
static bool is_under(BgRealm *realm, const BgSeat *office, const BgSeat *seat, const char *what,
                     BgPlayerId player) {
    return bg_circle_at(seat).n == bg_circle_at(office).n ||
           bg_refuse(realm, BG_UNKNOWN_MEMBER, "Player %d is no %s of this Circle.", player.n,
                     what);
}

static bool may_answer(BgRealm *realm, BgPlayerId officer, BgPlayerId player) {
    const BgSeat *office = office_of(realm, officer, BG_ADMIT);
    return office && is_under(realm, office, bg_application_of(realm, player), "applicant", player);
}

bool bg_circle_admit(BgRealm *realm, BgPlayerId officer, BgPlayerId player) {
    return may_answer(realm, officer, player) &&
           bg_circle_take_in(realm, player, bg_circle_of(realm, officer));
}

bool bg_circle_decline(BgRealm *realm, BgPlayerId officer, BgPlayerId player) {
    if (!may_answer(realm, officer, player)) {
        return false;
    }
    bg_circle_withdraw(realm, player);
    bg_note_rejection(realm, player, bg_circle_of(realm, officer));
    return true;
}

// The seat of a member who is below an officer with that power; NULL after a refusal.
static const BgSeat *subordinate(BgRealm *realm, BgPlayerId officer, BgPower power,
                                 BgPlayerId player) {
    const BgSeat *office = office_of(realm, officer, power);
    const BgSeat *seat = bg_seat_of(realm, player);
    if (!office || !is_under(realm, office, seat, "member", player)) {
        return NULL;
    }
    if (!outranks(office, seat)) {
        bg_refusal_set(bg_refusal(realm), BG_NOT_ALLOWED,
                       "That can be done only to one of a lower role.");
        return NULL;
    }
    return seat;
}

bool bg_circle_expel(BgRealm *realm, BgPlayerId officer, BgPlayerId player) {
    if (!subordinate(realm, officer, BG_EXPEL, player)) {
        return false;
    }
    bg_note_expulsion(realm, player, bg_circle_of(realm, player));
    bg_circle_unseat(realm, player);
    return true;
}

bool bg_circle_set_role(BgRealm *realm, BgPlayerId officer, BgPlayerId player, BgRole role) {
    const BgSeat *seat = subordinate(realm, officer, BG_SET_ROLE, player);
    if (!seat) {
        return false;
    }
    if (role == BG_LEADER && bg_attendance(realm)->is_gone(realm, player)) {
        return bg_refuse(realm, BG_GONE, "One who is banned or long away leads no Circle.");
    }
    bg_give_role(realm, seat, role);
    if (role == BG_LEADER) {
        bg_give_role(realm, bg_seat_of(realm, officer), BG_ELDER);
    }
    bg_circle_tell_members(realm, bg_circle_at(seat));
    return true;
}

bool bg_circle_set_open(BgRealm *realm, BgPlayerId officer, bool open) {
    const BgSeat *office = office_of(realm, officer, BG_SET_OPEN);
    if (!office) {
        return false;
    }
    BgCircleId circle = bg_circle_at(office);
    BgCircleRow row = {open};
    bg_text_copy(row.name, sizeof row.name, bg_circle_row(realm, circle)->name);
    bg_put(realm, &bg_circles_table, BG_REALM, circle.n, &row);
    bg_circle_tell_members(realm, circle);
    return true;
}
