#include "modules/journeys/rides.h"

#include "contracts/alerts.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/glory.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/journeys/balance.h"

static BgJourneyNews news_of(const BgJourney *journey) {
    BgJourneyNews news = {.bogatyr = journey->rider};
    memcpy(news.journey, journey->journey, sizeof news.journey);
    return news;
}

static bool reach_scene(BgRealm *realm, BgPlayerId player, int64_t id) {
    const BgJourney *journey = bg_get(realm, &bg_journeys_table, player, id);
    bg_require(realm, journey != NULL);
    BgJourneyNews news = news_of(journey);
    bg_publish(realm, &(BgEvent){BG_SCENE_REACHED, bg_now(realm), player, &news});
    bg_alert(realm, player, (BgAlert){BG_ALERT_SCENE});
    return true;
}

const BgTable bg_road_timers = BG_TIMERS(154, "road_timers", reach_scene);

static const BgScene *find_scene(const BgBook *book, const BgJourney *journey) {
    return bg_scene_named(book, bg_story_named(book, journey->journey), journey->scene);
}

const BgScene *bg_scene_of(BgRealm *realm, const BgBook *book, const BgJourney *journey) {
    const BgScene *scene = find_scene(book, journey);
    bg_require(realm, scene != NULL);
    return scene;
}

bool bg_is_riding(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    BG_SCAN (BgJourney, journey, realm, &bg_journeys_table, player) {
        if (journey->rider == bogatyr) {
            return true;
        }
    }
    return false;
}

BgFixed bg_choice_chance(BgRealm *realm, const BgJourney *journey, const BgChoice *choice) {
    if (choice->quality == BG_NONE) {
        return BG_ONE;
    }
    const BgJourneyConstants *constants = bg_journey_constants(realm);
    BgPlayerId player = bg_owner_of(journey);
    int32_t quality = bg_bogatyrs(realm)->quality(realm, player, journey->rider, choice->quality);
    BgFixed gifts = bg_effect_factor(realm, player, BG_STAT_JOURNEY_CHANCE, BG_NONE) - BG_ONE;
    return bg_clamp(constants->test_chance + gifts +
                        constants->test_chance_per_point * (quality - choice->difficulty),
                    constants->test_chance_least, constants->test_chance_most);
}

BgGoods bg_story_goods(BgRealm *realm, BgPlayerId player, BgGoods goods) {
    BgFixed factor =
        bg_journey_level(realm, bg_settlement(realm)->town_hall_level(realm, player))->goods;
    for (int resource = 0; resource < BG_CRYSTALS; resource++) {
        goods.of[resource] = (int32_t)bg_scale_up(goods.of[resource], factor);
    }
    return goods;
}

static BgTime ride_to(BgRealm *realm, BgJourney *journey, const BgScene *scene) {
    memcpy(journey->scene, scene->scene, sizeof journey->scene);
    journey->since = bg_now(realm);
    journey->arrives_at = journey->since + scene->road;
    bg_schedule(realm, &bg_road_timers, bg_owner_of(journey), journey->arrives_at,
                bg_id_of(journey));
    return journey->arrives_at;
}

bool bg_journey_start(BgRealm *realm, BgPlayerId player, const char *journey, BgBogatyr bogatyr,
                      BgTime *arrives_at) {
    bg_stone_tend(realm, player);
    BgList offers = bg_stone_offers(realm, player);
    const BgJourney *offer = NULL;
    for (int32_t i = 0; i < offers.count; i++) {
        const BgJourney *each = ((const BgJourney *const *)offers.items)[i];
        offer = strcmp(each->journey, journey) == 0 ? each : offer;
    }
    if (!offer) {
        return bg_refuse(realm, BG_UNKNOWN_JOURNEY, "The stone offers no such journey.");
    }
    if (!bg_bogatyrs(realm)->is_ready(realm, player, bogatyr)) {
        return false;
    }
    BgBook book = bg_book(bg_balance(realm));
    BgJourney *begun = bg_edit(realm, offer);
    begun->rider = bogatyr;
    *arrives_at = ride_to(realm, begun, bg_scene_of(realm, &book, begun));
    bg_stone_tend(realm, player);
    bg_bogatyrs(realm)->moved(realm, player);
    return true;
}

// Writable; NULL after a refusal.
static BgJourney *under_way(BgRealm *realm, BgPlayerId player, const char *name) {
    BG_EACH (BgJourney, journey, realm, &bg_journeys_table, player) {
        if (journey->rider != BG_NO_BOGATYR && strcmp(journey->journey, name) == 0) {
            return bg_edit(realm, journey);
        }
    }
    bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_JOURNEY, "No bogatyr is on such a journey.");
    return NULL;
}

static void dismount(BgRealm *realm, BgJourney *journey) {
    bg_unschedule(realm, &bg_road_timers, bg_owner_of(journey), bg_id_of(journey));
    journey->rider = BG_NO_BOGATYR;
    journey->wounded = false;
    journey->since = journey->arrives_at = 0;
}

// Returns the end of the rest that a wound takes, or BG_NEVER.
static BgTime come_home(BgRealm *realm, BgJourney *journey) {
    BgPlayerId player = bg_owner_of(journey);
    BgJourney was = *journey;
    dismount(realm, journey);
    if (!was.wounded) {
        bg_bogatyrs(realm)->moved(realm, player);
        return BG_NEVER;
    }
    BgTime minutes =
        bg_stone(realm, player)->is_open ? 0 : bg_journey_constants(realm)->opening_wound_minutes;
    return bg_bogatyrs(realm)->rest(realm, player, was.rider, minutes * 60);
}

bool bg_journey_recall(BgRealm *realm, BgPlayerId player, const char *journey) {
    BgJourney *left = under_way(realm, player, journey);
    if (left) {
        come_home(realm, left);
    }
    return left != NULL;
}

static void reward(BgRealm *realm, BgJourney *journey, const BgAmounts *gives, BgAnswer *answer) {
    BgPlayerId player = bg_owner_of(journey);
    answer->receipt =
        bg_economy(realm)->add(realm, player, bg_story_goods(realm, player, gives->goods));
    answer->settlers = (int32_t)bg_with_effects_up(realm, player, BG_STAT_JOURNEY_SETTLERS, BG_NONE,
                                                   gives->settlers);
    bg_population(realm)->send_to_gate(realm, player, BG_SETTLERS, answer->settlers);
    answer->glory = gives->glory;
    bg_glory(realm)->award(realm, player, BG_GLORY_JOURNEYS, gives->glory);
    answer->experience = gives->experience;
    answer->rose = bg_bogatyrs(realm)->gain(realm, player, journey->rider, gives->experience);
    answer->wounded = gives->wound > 0;
    journey->wounded = journey->wounded || answer->wounded;
}

static void finish(BgRealm *realm, BgJourney *journey, const BgStory *story, BgAnswer *answer) {
    BgPlayerId player = bg_owner_of(journey);
    BgJourneyNews news = news_of(journey);
    answer->rests_until = come_home(realm, journey);
    if (bg_stone_finish(realm, journey, story) &&
        bg_bogatyrs(realm)->befriend(realm, player, story->bylina)) {
        answer->befriended = story->bylina;
    }
    if (story->lair != BG_NO_FOE) {
        answer->lair = bg_lair_reveal(realm, player, story->lair);
    }
    const BgStone *stone = bg_stone(realm, player);
    bg_publish(realm, &(BgEvent){BG_JOURNEY_ENDED, bg_now(realm), player,
                                 &(BgJourneyEndNews){news, stone->finished, stone->bylinas}});
}

static const BgChoice *choice_named(BgRealm *realm, const BgBook *book, const BgJourney *journey,
                                    const char *name) {
    if (journey->arrives_at > bg_now(realm)) {
        bg_refusal_set(bg_refusal(realm), BG_STILL_RIDING, "The bogatyr is still on the road.");
        bg_facts(bg_refusal(realm))->available_at = journey->arrives_at;
        return NULL;
    }
    BG_EACH_CHOICE(choice, book, bg_scene_of(realm, book, journey)) {
        if (strcmp(choice->choice, name) == 0) {
            return choice;
        }
    }
    bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_CHOICE, "This scene has no such choice.");
    return NULL;
}

bool bg_journey_choose(BgRealm *realm, BgPlayerId player, const char *journey, const char *choice,
                       BgAnswer *answer) {
    BgBook book = bg_book(bg_balance(realm));
    BgJourney *ridden = under_way(realm, player, journey);
    const BgChoice *chosen = ridden ? choice_named(realm, &book, ridden, choice) : NULL;
    if (!chosen) {
        return false;
    }
    answer->paid = bg_story_goods(realm, player, chosen->price.goods);
    if (!bg_economy(realm)->pay(realm, player, answer->paid)) {
        return false;
    }
    BgRandom dice =
        bg_journey_dice(realm, player, &bg_journeys_table, bg_stone(realm, player)->answers++);
    answer->success =
        bg_random_between(&dice, 0, BG_ONE - 1) < bg_choice_chance(realm, ridden, chosen);
    const BgSequel *sequel = answer->success ? &chosen->success : &chosen->failure;
    answer->text = sequel->text;
    reward(realm, ridden, &sequel->amounts, answer);
    ridden->answered++;
    // It may be due in this very second, and not have run yet.
    bg_unschedule(realm, &bg_road_timers, player, bg_id_of(ridden));
    if (sequel->next_scene == BG_NONE) {
        finish(realm, ridden, bg_story_named(&book, journey), answer);
    } else {
        answer->arrives_at = ride_to(realm, ridden, &book.scenes[sequel->next_scene]);
    }
    return true;
}

bool bg_rides_mend(BgRealm *realm, BgPlayerId player) {
    BgBook book = bg_book(bg_balance(realm));
    BG_EACH (BgJourney, journey, realm, &bg_journeys_table, player) {
        if (!find_scene(&book, journey)) {
            bg_unschedule(realm, &bg_road_timers, player, bg_id_of(journey));
            bg_delete(realm, journey);
            BgStone *stone = bg_stone(realm, player);
            stone->owed += stone->is_open;
        } else if (journey->rider != BG_NO_BOGATYR &&
                   !bg_bogatyrs(realm)->is_kept(realm, player, journey->rider)) {
            dismount(realm, bg_edit(realm, journey));
        }
    }
    const BgStone *stone = bg_get(realm, &bg_stones_table, player, 0);
    if (stone && (stone->owed > 0 || !bg_first(realm, &bg_journeys_table, player))) {
        bg_stone_tend(realm, player);
    }
    return true;
}

bool bg_rides_check(BgRealm *realm, BgPlayerId owner) {
    const BgStone *stone = owner.n != 0 ? bg_get(realm, &bg_stones_table, owner, 0) : NULL;
    int32_t riders = 0;
    BG_EACH (BgJourney, journey, realm, &bg_journeys_table, owner) {
        if (!stone || bg_id_of(journey) > stone->drawn) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It has a journey that no stone offered.");
        }
        if (journey->rider == BG_NO_BOGATYR) {
            continue;
        }
        if (riders >> journey->rider & 1 ||
            !bg_bogatyrs(realm)->is_kept(realm, owner, journey->rider)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "The bogatyr %s is not in exactly one place.",
                             bg_bogatyr_names.names[journey->rider]);
        }
        riders |= 1 << journey->rider;
    }
    BG_EACH (BgTimer, timer, realm, &bg_road_timers, owner) {
        const BgJourney *journey = bg_get(realm, &bg_journeys_table, owner, timer->subject);
        if (!journey || journey->rider == BG_NO_BOGATYR) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It has a timer for a road with no rider.");
        }
    }
    return true;
}
