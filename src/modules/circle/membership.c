#include "modules/circle/membership.h"

#include "contracts/chat.h"
#include "contracts/facts.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "core/text.h"
#include "modules/circle/expulsions.h"
#include "modules/circle/names.h"
#include "modules/circle/rejections.h"
#include "modules/circle/rolls.h"
#include "modules/circle/succession.h"

static bool is_free(BgRealm *realm, BgPlayerId player) {
    return !bg_seat_of(realm, player) ||
           bg_refuse(realm, BG_IN_CIRCLE,
                     "A player is in one Circle at most; leave this one first.");
}

void bg_circle_withdraw(BgRealm *realm, BgPlayerId player) {
    bg_forget_rejection(realm, player);
    const BgSeat *application = bg_application_of(realm, player);
    if (application) {
        bg_delete(realm, application);
        bg_circle_tell(realm, BG_CIRCLE_CHANGED, player, bg_circle_at(application));
        bg_circle_tell_members(realm, bg_circle_at(application));
    }
}

static void seat(BgRealm *realm, BgPlayerId player, BgCircleId circle, BgRole role) {
    bg_circle_withdraw(realm, player);
    bg_pardon(realm, player, circle);
    bg_circle_tell_members(realm, circle);
    bg_group_add(realm, &bg_seats_table, circle.n, &(BgSeat){player, bg_now(realm), role});
    bg_find_leader(realm, circle);
    bg_circle_tell(realm, BG_CIRCLE_JOINED, player, circle);
}

bool bg_circle_found(BgRealm *realm, BgPlayerId player, const char *name, bool open,
                     BgCircleId *circle) {
    BgFitName fit;
    if (!bg_script(realm)->fit_name(realm, name, &fit) || !is_free(realm, player) ||
        !bg_chat(realm)->has_voice(realm, player)) {
        return false;
    }
    circle->n = bg_next_id(realm, BG_CIRCLE_IDS);
    if (!bg_circle_name_claim(realm, *circle, &fit)) {
        return false;
    }
    BgCircleRow row = {open};
    bg_text_copy(row.name, sizeof row.name, fit.name);
    bg_put(realm, &bg_circles_table, BG_REALM, circle->n, &row);
    seat(realm, player, *circle, BG_LEADER);
    return true;
}

static bool has_room(BgRealm *realm, const BgTable *table, BgCircleId circle, int32_t limit) {
    if (bg_group_count(realm, table, circle.n) < limit) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_CIRCLE_FULL, "That Circle has %d %s already.", limit,
                   table == &bg_seats_table ? "members" : "applicants");
    bg_facts(bg_refusal(realm))->limit = limit;
    return false;
}

static bool may_come_in(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    BG_EACH_IN_GROUP (BgSeat, member, realm, &bg_seats_table, circle.n) {
        if (bg_world(realm)->attack_between(realm, player, member->player)) {
            return bg_refuse(
                realm, BG_AT_WAR,
                "Nobody joins while an attack is on the road between them and a member.");
        }
    }
    return has_room(realm, &bg_seats_table, circle, bg_constants(realm)->circle_size);
}

bool bg_circle_take_in(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    if (!may_come_in(realm, player, circle)) {
        return false;
    }
    seat(realm, player, circle, BG_MEMBER);
    return true;
}

bool bg_circle_join(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    const BgCircleRow *row = bg_circle_row(realm, circle);
    if (!row || !is_free(realm, player)) {
        return false;
    }
    if (row->open && !bg_was_expelled(realm, player, circle) &&
        bg_hostile_until(realm, player, circle) == 0) {
        return bg_circle_take_in(realm, player, circle);
    }
    if (bg_circle_applied_to(realm, player).n == circle.n) {
        return true;
    }
    if (!may_come_in(realm, player, circle) ||
        !has_room(realm, &bg_applicants_table, circle, bg_constants(realm)->circle_applicants)) {
        return false;
    }
    bg_circle_withdraw(realm, player);
    bg_group_add(realm, &bg_applicants_table, circle.n, &(BgSeat){player, bg_now(realm)});
    bg_circle_tell(realm, BG_CIRCLE_CHANGED, player, circle);
    bg_circle_tell_members(realm, circle);
    return true;
}

static void dissolve(BgRealm *realm, BgCircleId circle, BgPlayerId last) {
    BG_EACH_IN_GROUP (BgSeat, application, realm, &bg_applicants_table, circle.n) {
        bg_circle_withdraw(realm, application->player);
    }
    bg_circle_name_release(realm, circle);
    bg_delete(realm, bg_circle_row(realm, circle));
    bg_circle_tell(realm, BG_CIRCLE_DISSOLVED, last, circle);
}

void bg_circle_unseat(BgRealm *realm, BgPlayerId player) {
    const BgSeat *leaving = bg_seat_of(realm, player);
    if (!leaving) {
        return;
    }
    BgCircleId circle = bg_circle_at(leaving);
    bg_delete(realm, leaving);
    bg_circle_tell(realm, BG_CIRCLE_LEFT, player, circle);
    bg_world(realm)->ties_broken(realm, player);
    if (bg_group_first(realm, &bg_seats_table, circle.n)) {
        bg_find_leader(realm, circle);
    } else {
        dissolve(realm, circle, player);
    }
    bg_circle_tell_members(realm, circle);
}

bool bg_circle_leave(BgRealm *realm, BgPlayerId player) {
    if (!bg_seat_of(realm, player) && !bg_application_of(realm, player)) {
        return bg_refuse(realm, BG_NOT_IN_CIRCLE, "This player is in no Circle.");
    }
    bg_circle_withdraw(realm, player);
    bg_circle_unseat(realm, player);
    return true;
}

// The leader leaves last, so that nobody succeeds them.
bool bg_circle_dissolve(BgRealm *realm, BgCircleId circle) {
    if (!bg_circle_row(realm, circle)) {
        return false;
    }
    BgPlayerId leader = bg_first_in_role(realm, circle, BG_LEADER)->player;
    BgList seats = bg_circle_members(realm, circle);
    for (int32_t i = 0; i < seats.count; i++) {
        BgPlayerId member = ((const BgSeat *)seats.items)[i].player;
        if (member.n != leader.n) {
            bg_circle_unseat(realm, member);
        }
    }
    bg_circle_unseat(realm, leader);
    return true;
}
