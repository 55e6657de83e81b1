#include "modules/circle/rolls.h"

#include "contracts/balance.h"
#include "contracts/treaties.h"
#include "core/clock.h"
#include "core/fixed.h"
#include "core/text.h"
#include "core/transaction.h"
#include "modules/circle/expulsions.h"

static const BgField circle_fields[] = {{BG_BOOL(BgCircleRow, open)}, {BG_TEXT(BgCircleRow, name)}};
static const BgShape circle_shape = BG_SHAPE(BgCircleRow, circle_fields);

const BgTable bg_circles_table = {90,   "circles",    &circle_shape, BG_MANY_PER_REALM,
                                  true, BG_CIRCLE_IDS};

static const BgField seat_fields[] = {
    {BG_PLAYER(BgSeat, player)},
    {BG_TIME(BgSeat, since)},
    {BG_ENUM(BgSeat, role, bg_roles), .optional = true},
};
static const BgShape seat_shape = BG_SHAPE(BgSeat, seat_fields);

static uint64_t player_in(const void *seat) {
    return (uint64_t)((const BgSeat *)seat)->player.n;
}

const BgTable bg_seats_table = {91, "seats", &seat_shape, BG_MANY_PER_REALM, .key = player_in};
const BgTable bg_applicants_table = {92, "applicants", &seat_shape, BG_MANY_PER_REALM,
                                     .key = player_in};

const BgSeat *bg_seat_of(BgRealm *realm, BgPlayerId player) {
    return bg_find(realm, &bg_seats_table, (uint64_t)player.n);
}

const BgSeat *bg_application_of(BgRealm *realm, BgPlayerId player) {
    return bg_find(realm, &bg_applicants_table, (uint64_t)player.n);
}

const BgCircleRow *bg_circle_row(BgRealm *realm, BgCircleId circle) {
    const BgCircleRow *row = bg_get(realm, &bg_circles_table, BG_REALM, circle.n);
    if (!row) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_CIRCLE, "There is no Circle %lld.",
                       (long long)circle.n);
    }
    return row;
}

const BgSeat *bg_first_in_role(BgRealm *realm, BgCircleId circle, BgRole role) {
    BG_EACH_IN_GROUP (BgSeat, seat, realm, &bg_seats_table, circle.n) {
        if (seat->role == role) {
            return seat;
        }
    }
    return NULL;
}

BgTime bg_hostile_until(BgRealm *realm, BgPlayerId player, BgCircleId circle) {
    const BgTreaties *treaties = bg_treaties(realm);
    BgTime latest = 0;
    if (player.n == 0 || treaties->standing(realm, player).answerable_until == BG_NEVER) {
        return latest;
    }
    BG_EACH_IN_GROUP (BgSeat, seat, realm, &bg_seats_table, circle.n) {
        BgTime until = treaties->struck_until(realm, seat->player, player);
        latest = until == BG_NEVER ? latest : bg_max(latest, until);
    }
    return latest;
}

void bg_give_role(BgRealm *realm, const BgSeat *seat, BgRole role) {
    bg_put(realm, &bg_seats_table, BG_REALM, bg_id_of(seat),
           &(BgSeat){seat->player, seat->since, role});
}

void bg_circle_tell(BgRealm *realm, BgEventKind kind, BgPlayerId player, BgCircleId circle) {
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), player, .details = &(BgCircleNews){circle}});
}

void bg_circle_tell_members(BgRealm *realm, BgCircleId circle) {
    BG_EACH_IN_GROUP (BgSeat, seat, realm, &bg_seats_table, circle.n) {
        bg_circle_tell(realm, BG_CIRCLE_CHANGED, seat->player, circle);
    }
}

BgCircleId bg_circle_of(BgRealm *realm, BgPlayerId player) {
    return bg_circle_at(bg_seat_of(realm, player));
}

BgCircleId bg_circle_applied_to(BgRealm *realm, BgPlayerId player) {
    return bg_circle_at(bg_application_of(realm, player));
}

bool bg_circle_are_mates(BgRealm *realm, BgPlayerId a, BgPlayerId b) {
    BgCircleId circle = bg_circle_of(realm, a);
    return circle.n != 0 && circle.n == bg_circle_of(realm, b).n;
}

bool bg_circle_card(BgRealm *realm, BgPlayerId viewer, BgCircleId circle, BgCircleCard *card) {
    const BgCircleRow *row = bg_circle_row(realm, circle);
    if (!row) {
        return false;
    }
    *card = (BgCircleCard){circle,
                           .open = row->open,
                           .members = bg_group_count(realm, &bg_seats_table, circle.n),
                           .leader = bg_first_in_role(realm, circle, BG_LEADER)->player,
                           .expelled = bg_was_expelled(realm, viewer, circle),
                           .hostile_until = bg_hostile_until(realm, viewer, circle)};
    card->full = card->members >= bg_constants(realm)->circle_size;
    bg_text_copy(card->name, sizeof card->name, row->name);
    return true;
}

const char *bg_circle_name(BgRealm *realm, BgCircleId circle) {
    const BgCircleRow *row = bg_get(realm, &bg_circles_table, BG_REALM, circle.n);
    return row ? row->name : "";
}

int32_t bg_circle_count(BgRealm *realm) {
    return bg_count(realm, &bg_circles_table, BG_REALM);
}

BgList bg_circle_list(BgRealm *realm, BgPlayerId viewer, int32_t offset, int32_t most) {
    most = (int32_t)bg_clamp((int64_t)bg_circle_count(realm) - offset, 0, most);
    BgCircleCard *cards = bg_scratch(realm, (size_t)most * sizeof *cards);
    int32_t count = 0;
    for (const void *row = bg_first(realm, &bg_circles_table, BG_REALM); count < most;
         row = bg_next(realm, row)) {
        if (offset-- <= 0) {
            bg_circle_card(realm, viewer, (BgCircleId){bg_id_of(row)}, &cards[count++]);
        }
    }
    return (BgList){cards, count};
}

static BgList seats_in(BgRealm *realm, const BgTable *table, BgCircleId circle) {
    BgSeat *seats =
        bg_scratch(realm, (size_t)bg_group_count(realm, table, circle.n) * sizeof *seats);
    int32_t count = 0;
    BG_EACH_IN_GROUP (BgSeat, seat, realm, table, circle.n) {
        seats[count++] = *seat;
    }
    return (BgList){seats, count};
}

BgList bg_circle_members(BgRealm *realm, BgCircleId circle) {
    return seats_in(realm, &bg_seats_table, circle);
}

BgList bg_circle_applicants(BgRealm *realm, BgCircleId circle) {
    return seats_in(realm, &bg_applicants_table, circle);
}

static bool seats_are_sound(BgRealm *realm, const BgTable *table) {
    BG_EACH (BgSeat, seat, realm, table, BG_REALM) {
        if (!bg_check_player(realm, seat->player) || !bg_circle_row(realm, bg_circle_at(seat))) {
            return false;
        }
        if (table == &bg_applicants_table && bg_seat_of(realm, seat->player)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Player %d is a member and an applicant.",
                             seat->player.n);
        }
    }
    return true;
}

bool bg_circles_check(BgRealm *realm) {
    BG_EACH (BgCircleRow, circle, realm, &bg_circles_table, BG_REALM) {
        int leaders = 0;
        BG_EACH_IN_GROUP (BgSeat, seat, realm, &bg_seats_table, bg_id_of(circle)) {
            leaders += seat->role == BG_LEADER;
        }
        if (leaders != 1) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Circle %lld has %d leaders.",
                             (long long)bg_id_of(circle), leaders);
        }
    }
    return seats_are_sound(realm, &bg_seats_table) && seats_are_sound(realm, &bg_applicants_table);
}
