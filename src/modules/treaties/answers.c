#include "modules/treaties/answers.h"

#include "contracts/balance.h"
#include "contracts/circle.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/treaties/rivals.h"
#include "modules/treaties/standing.h"

// An answer that sets out on the right's last second is still on the road after it.
#define ROAD BG_DAY

// Of BgPlayerId: the player and those of their mates whose right to answer `other` ends after
// `moment`. Joining a Circle gives no part in its earlier quarrels.
static BgList wronged(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgTime moment) {
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    BgSeat alone = {player};
    BgList list = circle.n != 0 ? bg_circle(realm)->members(realm, circle) : (BgList){&alone, 1};
    const BgSeat *seats = list.items;
    BgTime joined_at = 0;
    for (int32_t i = 0; i < list.count; i++) {
        joined_at = seats[i].player.n == player.n ? seats[i].since : joined_at;
    }
    BgPlayerId *found = bg_scratch(realm, (size_t)list.count * sizeof *found);
    int32_t count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        BgTime at = bg_rival(realm, seats[i].player, other).attacked_at;
        bool shared = seats[i].player.n == player.n || bg_max(joined_at, seats[i].since) <= at;
        if (at != BG_NEVER && shared && bg_day_to_answer(realm, at) > moment) {
            found[count++] = seats[i].player;
        }
    }
    return (BgList){found, count};
}

BgTime bg_answer_until(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    if (player.n == 0 || player.n == other.n || !bg_player(realm, other) ||
        bg_standing(realm, other).answerable_until == BG_NEVER) {
        return BG_NEVER;
    }
    BgList victims = wronged(realm, player, other, bg_now(realm));
    BgTime until = 0;
    for (int32_t i = 0; i < victims.count; i++) {
        BgRival rival = bg_rival(realm, ((const BgPlayerId *)victims.items)[i], other);
        until = bg_max(until, bg_day_to_answer(realm, rival.attacked_at));
    }
    return bg_unless_past(realm, until);
}

BgTime bg_struck_until(BgRealm *realm, BgPlayerId city, BgPlayerId by) {
    return bg_unless_past(realm, bg_day_to_answer(realm, bg_rival(realm, city, by).struck_at));
}

bool bg_may_be_answering(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    return wronged(realm, player, other, bg_now(realm) - ROAD).count > 0;
}

static void add_goods(BgGoods *sum, BgGoods more) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        sum->of[resource] =
            (int32_t)bg_min((int64_t)sum->of[resource] + more.of[resource], BG_MAX_STOCK);
    }
}

BgGoods bg_owed(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    BgList victims = wronged(realm, player, other, bg_now(realm) - ROAD);
    BgGoods owed = {0};
    for (int32_t i = 0; i < victims.count; i++) {
        add_goods(&owed, bg_rival(realm, ((const BgPlayerId *)victims.items)[i], other).owed);
    }
    return owed;
}

// Whoever of a Circle takes the goods back, they are taken back once.
static void settle(BgRealm *realm, BgPlayerId player, BgPlayerId other, BgGoods loot) {
    BgList victims = wronged(realm, player, other, bg_now(realm) - ROAD);
    for (int32_t i = 0; i < victims.count; i++) {
        BgPlayerId victim = ((const BgPlayerId *)victims.items)[i];
        BgRival rival = bg_rival(realm, victim, other);
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            int32_t paid = (int32_t)bg_min(rival.owed.of[resource], loot.of[resource]);
            rival.owed.of[resource] -= paid;
            loot.of[resource] -= paid;
        }
        bg_remember(realm, victim, other, &rival);
    }
}

static void note(BgRealm *realm, BgPlayerId by, BgPlayerId city, BgRival rival, BgGoods loot) {
    if (!rival.answering) {
        if (bg_day_to_answer(realm, rival.attacked_at) <= bg_now(realm)) {
            rival.owed = (BgGoods){0};
        }
        add_goods(&rival.owed, loot);
        rival.attacked_at = bg_now(realm);
    }
    rival.struck_at = bg_now(realm);
    bg_remember(realm, city, by, &rival);
    bg_standing_struck(realm, by, bg_now(realm));
}

void bg_attack_sent(BgRealm *realm, BgPlayerId by, BgPlayerId city) {
    BgRival rival = bg_rival(realm, city, by);
    rival.answering = bg_answer_until(realm, by, city) != BG_NEVER;
    note(realm, by, city, rival, (BgGoods){0});
}

void bg_attack_landed(BgRealm *realm, BgPlayerId by, BgPlayerId city, BgGoods loot) {
    settle(realm, by, city, loot);
    note(realm, by, city, bg_rival(realm, city, by), loot);
}

void bg_answers_adopt(BgRealm *realm, BgPlayerId city) {
    BG_EACH (BgRival, rival, realm, &bg_rivals_table, city) {
        BgPlayerId by = {(int32_t)bg_id_of(rival)};
        if (rival->attacked_at != BG_NEVER && bg_player(realm, by)) {
            ((BgRival *)bg_edit(realm, rival))->struck_at = rival->attacked_at;
            bg_standing_struck(realm, by, rival->attacked_at);
        }
    }
}
