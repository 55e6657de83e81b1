#include "modules/bogatyrs/calling.h"

#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/bogatyrs/balance.h"

// Sets with a bit for each BgBogatyr.
typedef struct {
    int32_t kept;
    int32_t willing; // to come: the town's friends or, if it knows nobody, the first choices
} Acquaintance;

static Acquaintance acquaintance_of(BgRealm *realm, BgPlayerId player) {
    Acquaintance known = {0};
    BG_SCAN (BgHero, hero, realm, &bg_heroes_table, player) {
        bg_require(realm, bg_id_of(hero) < BG_BOGATYRS_END);
        *(hero->kept ? &known.kept : &known.willing) |= 1 << bg_id_of(hero);
    }
    bool knows_nobody = (known.kept | known.willing) == 0;
    for (int bogatyr = 1; knows_nobody && bogatyr < BG_BOGATYRS_END; bogatyr++) {
        known.willing |= bg_bogatyr_rule(realm, bogatyr)->first << bogatyr;
    }
    return known;
}

static void count_room(BgRealm *realm, BgPlayerId player, BgFellowship *fellowship) {
    const BgBogatyrConstants *constants = bg_bogatyr_constants(realm);
    int32_t town_hall = bg_settlement(realm)->town_hall_level(realm, player);
    int32_t sooner =
        (int32_t)bg_min(constants->second_bogatyr_town_hall, constants->third_bogatyr_town_hall);
    int32_t later =
        (int32_t)bg_max(constants->second_bogatyr_town_hall, constants->third_bogatyr_town_hall);
    // A town that has started over keeps those that it had.
    int32_t kept = fellowship->bogatyrs.count;
    fellowship->room = (int32_t)bg_max(1 + (town_hall >= sooner) + (town_hall >= later), kept);
    if (fellowship->room < 3) {
        fellowship->more_room_at = fellowship->room == 1 ? sooner : later;
    }
}

static BgTime next_swap(BgRealm *realm, BgPlayerId player) {
    BgTime wait = (BgTime)bg_bogatyr_constants(realm)->bogatyr_swap_hours * BG_HOUR;
    BgTime at = 0;
    BG_SCAN (BgHero, hero, realm, &bg_heroes_table, player) {
        at = hero->left_at != 0 ? bg_max(at, hero->left_at + wait) : at;
    }
    return at > bg_now(realm) ? bg_min(at, BG_NEVER) : BG_NEVER;
}

BgFellowship bg_fellowship(BgRealm *realm, BgPlayerId player) {
    BgBogatyrCard *kept = bg_scratch(realm, 2 * sizeof *kept * BG_BOGATYRS_END);
    BgBogatyrCard *friends = kept + BG_BOGATYRS_END;
    BgFellowship fellowship = {{kept},
                               .friends = {friends},
                               .swap_at = next_swap(realm, player),
                               .most_quality = BG_MAX_QUALITY};
    Acquaintance at_hand = acquaintance_of(realm, player);
    for (int bogatyr = 1; bogatyr < BG_BOGATYRS_END; bogatyr++) {
        if (at_hand.kept >> bogatyr & 1) {
            kept[fellowship.bogatyrs.count++] = bg_hero_card(realm, player, bogatyr);
        } else if (at_hand.willing >> bogatyr & 1) {
            friends[fellowship.friends.count++] = bg_hero_card(realm, player, bogatyr);
        }
    }
    count_room(realm, player, &fellowship);
    fellowship.choices = fellowship.bogatyrs.count < fellowship.room ? at_hand.willing >> 1 : 0;
    return fellowship;
}

static bool has_room(BgRealm *realm, BgPlayerId player) {
    BgFellowship fellowship = bg_fellowship(realm, player);
    if (fellowship.bogatyrs.count < fellowship.room) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_ROOM_FOR_BOGATYR,
                   "This city has room for no more than %d of its bogatyrs.", fellowship.room);
    bg_facts(bg_refusal(realm))->limit = fellowship.room;
    bg_facts(bg_refusal(realm))->town_hall_level = fellowship.more_room_at;
    return false;
}

static bool send_away(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    if (!bg_hero_is_ready(realm, player, bogatyr)) {
        return false;
    }
    BgTime allowed_at = next_swap(realm, player);
    if (allowed_at != BG_NEVER) {
        bg_refusal_set(bg_refusal(realm), BG_SWAP_TOO_SOON,
                       "One bogatyr can replace another once in %d hours.",
                       bg_bogatyr_constants(realm)->bogatyr_swap_hours);
        bg_facts(bg_refusal(realm))->available_at = allowed_at;
        return false;
    }
    BgHero *hero = bg_edit(realm, bg_hero(realm, player, bogatyr));
    hero->kept = false;
    hero->left_at = bg_max(bg_now(realm), 1);
    return true;
}

bool bg_hero_choose(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgBogatyr replaces) {
    if (!(acquaintance_of(realm, player).willing >> bogatyr & 1)) {
        return bg_refuse(
            realm, BG_NOT_A_CHOICE,
            "The bogatyr %s is in this city already, or comes only after their bylina.",
            bg_bogatyr_names.names[bogatyr]);
    }
    BgPlaces before = bg_town_places(realm, player);
    if (replaces != BG_NO_BOGATYR ? !send_away(realm, player, replaces)
                                  : !has_room(realm, player)) {
        return false;
    }
    const BgHero *known = bg_hero(realm, player, bogatyr);
    BgHero hero = known ? *known : (BgHero){0};
    hero.kept = true;
    bg_put(realm, &bg_heroes_table, player, bogatyr, &hero);
    // A gift may change places for workers, and begin or end hunger.
    bg_places_may_have_changed(realm, player, before);
    bg_population(realm)->catch_up(realm, player);
    bg_heroes_moved(realm, player);
    bg_publish(realm, &(BgEvent){BG_BOGATYR_JOINED, bg_now(realm), player,
                                 &(BgBogatyrNews){bogatyr, bg_hero_level(realm, &hero)}});
    return true;
}

bool bg_hero_train(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgQuality quality) {
    const BgHero *hero = bg_kept_hero(realm, player, bogatyr);
    if (!hero) {
        return false;
    }
    BgBogatyrCard card = bg_hero_card(realm, player, bogatyr);
    if (card.points == 0) {
        return bg_refuse(realm, BG_NO_POINTS, "The bogatyr %s has no point to spend.",
                         bg_bogatyr_names.names[bogatyr]);
    }
    if (card.qualities[quality] == BG_MAX_QUALITY) {
        return bg_refuse(realm, BG_QUALITY_AT_MOST, "No quality goes above %d.", BG_MAX_QUALITY);
    }
    ((BgHero *)bg_edit(realm, hero))->trained[quality]++;
    bg_heroes_moved(realm, player);
    return true;
}

bool bg_hero_befriend(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    if (bg_hero(realm, player, bogatyr)) {
        bg_hero_gain(realm, player, bogatyr, bg_bogatyr_constants(realm)->bylina_experience);
        return false;
    }
    bg_put(realm, &bg_heroes_table, player, bogatyr, &(BgHero){0});
    if (bg_fellowship(realm, player).choices != 0) {
        bg_require(realm, bg_hero_choose(realm, player, bogatyr, BG_NO_BOGATYR));
    }
    return true;
}
