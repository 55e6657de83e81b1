#include "modules/bogatyrs/roster.h"

#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/journeys.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "modules/bogatyrs/balance.h"

static const BgField fields[] = {
    {BG_BOOL(BgHero, kept)},
    {BG_INT(BgHero, experience, 0, BG_MAX_AMOUNT)},
    {BG_INT(BgHero, trained, 0, BG_MAX_QUALITY), .keys = &bg_qualities, .sparse = true},
    {BG_ID(BgHero, march), .optional = true},
    {BG_BOOL(BgHero, beaten), .optional = true},
    {BG_TIME(BgHero, rests_until), .optional = true},
    {BG_TIME(BgHero, left_at), .optional = true},
};
static const BgShape shape = BG_SHAPE(BgHero, fields);

const BgTable bg_heroes_table = {150, "bogatyrs", &shape, BG_MANY_PER_PLAYER};

const BgHero *bg_hero(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    return bg_get(realm, &bg_heroes_table, player, bogatyr);
}

bool bg_hero_is_kept(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    const BgHero *hero = bg_hero(realm, player, bogatyr);
    return hero && hero->kept;
}

const BgHero *bg_kept_hero(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    if (bg_hero_is_kept(realm, player, bogatyr)) {
        return bg_hero(realm, player, bogatyr);
    }
    bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_BOGATYR, "This city keeps no bogatyr %s.",
                   bg_bogatyr_names.names[bogatyr]);
    return NULL;
}

int32_t bg_hero_level(BgRealm *realm, const BgHero *hero) {
    int32_t level = 1;
    while (level < BG_MAX_LEVEL && hero->experience >= bg_level_experience(realm, level + 1)) {
        level++;
    }
    return level;
}

int32_t bg_hero_quality(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgQuality quality) {
    const BgHero *hero = bg_hero(realm, player, bogatyr);
    return (int32_t)bg_min(bg_bogatyr_rule(realm, bogatyr)->qualities[quality] +
                               (hero ? hero->trained[quality] : 0),
                           BG_MAX_QUALITY);
}

static bool is_marching(BgRealm *realm, const BgHero *hero) {
    return hero->march.n != 0 && bg_world(realm)->has_march(realm, bg_owner_of(hero), hero->march);
}

static bool is_riding(BgRealm *realm, const BgHero *hero) {
    return bg_journeys(realm)->is_riding(realm, bg_owner_of(hero), bg_hero_id(hero));
}

BgBogatyrPlace bg_hero_place(BgRealm *realm, const BgHero *hero) {
    if (is_marching(realm, hero)) {
        return BG_ON_MARCH;
    }
    if (is_riding(realm, hero)) {
        return BG_ON_JOURNEY;
    }
    return hero->rests_until > bg_now(realm) ? BG_RESTING : BG_AT_HOME;
}

const BgHero *bg_town_guard(BgRealm *realm, BgPlayerId player) {
    const BgHero *guard = NULL;
    int32_t most = 0;
    BG_SCAN (BgHero, hero, realm, &bg_heroes_table, player) {
        int32_t heart = hero->kept ? bg_hero_quality(realm, player, bg_hero_id(hero), BG_HEART) : 0;
        if (heart > most && bg_hero_place(realm, hero) == BG_AT_HOME) {
            guard = hero;
            most = heart;
        }
    }
    return guard;
}

BgBogatyrCard bg_hero_card(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    const BgHero *row = bg_hero(realm, player, bogatyr);
    BgHero hero = row ? *row : (BgHero){0};
    int32_t level = bg_hero_level(realm, &hero);
    BgBogatyrPlace place = hero.kept ? bg_hero_place(realm, row) : BG_AT_HOME;
    BgBogatyrCard card = {
        .id = bogatyr,
        .level = level,
        .place = place,
        .points = level - 1,
        .experience = hero.experience,
        .level_from = bg_level_experience(realm, level),
        .next_level_at = level < BG_MAX_LEVEL ? bg_level_experience(realm, level + 1) : 0,
        .march = {place == BG_ON_MARCH ? hero.march.n : 0},
        .rests_until = place == BG_RESTING ? hero.rests_until : BG_NEVER,
        .guards = hero.kept && place == BG_AT_HOME && bg_town_guard(realm, player) == row,
    };
    for (int quality = 0; quality < BG_QUALITIES; quality++) {
        card.qualities[quality] = bg_hero_quality(realm, player, bogatyr, quality);
        // A new balance may have lowered the level.
        card.points = (int32_t)bg_max(card.points - hero.trained[quality], 0);
    }
    return card;
}

bool bg_hero_is_ready(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr) {
    const BgHero *hero = bg_kept_hero(realm, player, bogatyr);
    if (!hero) {
        return false;
    }
    const char *name = bg_bogatyr_names.names[bogatyr];
    BgBogatyrPlace place = bg_hero_place(realm, hero);
    if (place == BG_RESTING) {
        bg_refusal_set(bg_refusal(realm), BG_BOGATYR_RESTING, "The bogatyr %s is resting.", name);
        bg_facts(bg_refusal(realm))->available_at = hero->rests_until;
        return false;
    }
    return place == BG_AT_HOME || bg_refuse(realm, BG_BOGATYR_AWAY, "The bogatyr %s is on a %s.",
                                            name, place == BG_ON_MARCH ? "march" : "journey");
}

bool bg_hero_gain(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, int32_t experience) {
    BgHero *hero = bg_edit(realm, bg_hero(realm, player, bogatyr));
    int32_t before = bg_hero_level(realm, hero);
    hero->experience = (int32_t)bg_min((int64_t)hero->experience + experience, BG_MAX_AMOUNT);
    BgBogatyrNews news = {bogatyr, bg_hero_level(realm, hero)};
    if (news.level > before) {
        bg_publish(realm, &(BgEvent){BG_BOGATYR_ROSE, bg_now(realm), player, &news});
    }
    return news.level > before;
}

BgTime bg_hero_rest(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgTime seconds) {
    BgHero *hero = bg_edit(realm, bg_hero(realm, player, bogatyr));
    BgTime after_defeat =
        (BgTime)bg_bogatyr_constants(realm)->bogatyr_rest_minutes * 60 * bg_hero_level(realm, hero);
    hero->rests_until = bg_min(bg_now(realm) + (seconds > 0 ? seconds : after_defeat), BG_NEVER);
    bg_heroes_moved(realm, player);
    return hero->rests_until;
}

// The town's guard may be another now.
void bg_heroes_moved(BgRealm *realm, BgPlayerId player) {
    bg_announce(realm, BG_EFFECTS_CHANGED, player);
}

static bool shares_its_march(BgRealm *realm, const BgHero *hero) {
    for (const BgHero *other = bg_next(realm, hero); other; other = bg_next(realm, other)) {
        if (hero->march.n != 0 && other->march.n == hero->march.n) {
            return true;
        }
    }
    return false;
}

bool bg_heroes_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgHero, hero, realm, &bg_heroes_table, owner) {
        if (bg_id_of(hero) < 1 || bg_id_of(hero) >= BG_BOGATYRS_END) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It has an unknown bogatyr.");
        }
        int away =
            is_marching(realm, hero) + is_riding(realm, hero) + (hero->rests_until > bg_now(realm));
        if (away > hero->kept || shares_its_march(realm, hero)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "The bogatyr %s is not in exactly one place.",
                             bg_bogatyr_names.names[bg_hero_id(hero)]);
        }
    }
    return true;
}
