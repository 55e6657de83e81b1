#include "modules/bots/news.h"

#include "contracts/circle.h"
#include "contracts/objectives.h"
#include "contracts/save.h"
#include "contracts/treaties.h"
#include "contracts/world.h"
#include "modules/bots/founding.h"
#include "modules/bots/grudges.h"
#include "modules/bots/mind.h"

static bool is_neighbour(BgRealm *realm, BgPlayerId player) {
    return player.n != 0 && !bg_is_human(realm, player) &&
           bg_mind_character(realm, player) != BG_NONE;
}

void bg_write_letter(BgRealm *realm, BgPlayerId from, BgPlayerId to, BgLetterKey key,
                     BgPlayerId about) {
    static const BgCharacter voices[BG_CHARACTERS] = {
        [BG_BUILDER] = BG_BUILDER,   [BG_RAIDER] = BG_RAIDER,           [BG_GUARDIAN] = BG_GUARDIAN,
        [BG_CARELESS] = BG_CARELESS, [BG_WARLORD] = BG_RAIDER,          [BG_SEEKER] = BG_CARELESS,
        [BG_MERCHANT] = BG_BUILDER,  [BG_CIRCLE_DEFENDER] = BG_GUARDIAN};
    if (is_neighbour(realm, from) && bg_is_human(realm, to)) {
        bg_mail(realm)->send_keyed(
            realm, from, to, (BgKeyedLetter){key, voices[bg_mind_character(realm, from)], about});
    }
}

// Of BgSeat, the player's own among them; empty outside a Circle.
static BgList fellows(BgRealm *realm, BgPlayerId player) {
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    return circle.n == 0 ? (BgList){0} : bg_circle(realm)->members(realm, circle);
}

static void rouse_mates(BgRealm *realm, BgPlayerId player) {
    BgList seats = fellows(realm, player);
    for (int32_t i = 0; i < seats.count; i++) {
        BgPlayerId mate = ((const BgSeat *)seats.items)[i].player;
        if (mate.n != player.n && is_neighbour(realm, mate)) {
            bg_mind_rouse(realm, mate, 0);
        }
    }
}

// An answer leaves no grudge, as it gives no right: so a feud ends.
static void resent(BgRealm *realm, BgPlayerId bot, BgPlayerId raider, bool own) {
    if (is_neighbour(realm, bot) && bg_may_answer(realm, bot, raider)) {
        bg_bear_grudge(realm, bot, raider, own);
        bg_mind_rouse(realm, bot, 0);
    }
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = event->details;
    if (fight->target.player.n != event->player.n || fight->attacker.n == 0) {
        return true;
    }
    resent(realm, event->player, fight->attacker, true);
    BgList seats = fellows(realm, event->player);
    for (int32_t i = 0; i < seats.count && fight->battle.winner == BG_ATTACKER; i++) {
        resent(realm, ((const BgSeat *)seats.items)[i].player, fight->attacker, false);
    }
    return true;
}

static bool on_visitors(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    if (bg_player(realm, event->player)) {
        rouse_mates(realm, event->player);
    }
    return true;
}

static bool on_circle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgCircle *circle = bg_circle(realm);
    if (is_neighbour(realm, event->player) &&
        circle->powers(realm, event->player) >> BG_ADMIT & 1 &&
        circle->applicants(realm, circle->circle_of(realm, event->player)).count > 0) {
        bg_mind_rouse(realm, event->player, 0);
    }
    return true;
}

static bool on_joining(BgRealm *realm, const BgEvent *event, void *context) {
    BgList seats = fellows(realm, event->player);
    for (int32_t i = 0; i < seats.count; i++) {
        const BgSeat *seat = (const BgSeat *)seats.items + i;
        if (seat->role == BG_LEADER) {
            bg_write_letter(realm, seat->player, event->player, BG_LETTER_WELCOME, BG_REALM);
            bg_write_letter(realm, event->player, seat->player, BG_LETTER_GREETING, BG_REALM);
        }
    }
    return !bg_is_human(realm, event->player) || on_visitors(realm, event, context);
}

static bool on_arrival(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *march = event->details;
    if ((march->mission == BG_REINFORCE || march->mission == BG_TRANSPORT) &&
        bg_circle(realm)->are_mates(realm, event->player, march->target.player)) {
        bg_write_letter(realm, march->target.player, event->player, BG_LETTER_THANKS, BG_REALM);
    }
    return true;
}

static bool on_call(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    bg_mind_rouse(realm, event->player, 0);
    return true;
}

const BgSubscription bg_bots_subscriptions[] = {
    {BG_NEW_GAME_STARTED, bg_on_new_game}, {BG_GAME_LOADED, bg_on_load},
    {BG_BATTLE_FOUGHT, on_battle},         {BG_VISITORS_CHANGED, on_visitors},
    {BG_CIRCLE_CHANGED, on_circle},        {BG_CIRCLE_JOINED, on_joining},
    {BG_MARCH_ARRIVED, on_arrival},        {BG_RALLY_OPENED, on_call},
    {BG_OUTPOST_THREATENED, on_call},      {0},
};
