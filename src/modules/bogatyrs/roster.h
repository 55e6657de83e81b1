// A player's bogatyrs: their rows, and the level, qualities and place that follow from those.
#pragma once

#include "contracts/bogatyrs.h"

// A bogatyr who is kept, or would come if called.
typedef struct {
    bool kept;
    bool beaten; // on `march`, so a rest follows it
    int32_t experience;
    int32_t trained[BG_QUALITIES];
    BgMarchId march; // the last that they led, which may be over
    BgTime rests_until;
    BgTime left_at; // when they made way for another, or 0
} BgHero;

// With the BgBogatyr as id.
extern const BgTable bg_heroes_table;

// NULL for a stranger.
const BgHero *bg_hero(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
// NULL after a refusal.
const BgHero *bg_kept_hero(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);

static inline BgBogatyr bg_hero_id(const BgHero *hero) {
    return hero ? (BgBogatyr)bg_id_of(hero) : BG_NO_BOGATYR;
}

int32_t bg_hero_level(BgRealm *realm, const BgHero *hero);
BgBogatyrPlace bg_hero_place(BgRealm *realm, const BgHero *hero);
// Of those at home, the one with the most heart; or NULL.
const BgHero *bg_town_guard(BgRealm *realm, BgPlayerId player);
// Also of a stranger, as they would come.
BgBogatyrCard bg_hero_card(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);

bool bg_hero_is_kept(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
bool bg_hero_is_ready(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr);
int32_t bg_hero_quality(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgQuality quality);
bool bg_hero_gain(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, int32_t experience);
BgTime bg_hero_rest(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgTime seconds);
void bg_heroes_moved(BgRealm *realm, BgPlayerId player);

bool bg_heroes_check(BgRealm *realm, BgPlayerId owner);
