// Cities, as an army meets them.
#pragma once

#include "contracts/missions.h"
#include "core/events.h"

// Refuses if so many more defenders would be more than one side may have.
bool bg_city_has_room(BgRealm *realm, BgPlayerId player, int32_t more);

// A city may have raised troops since its guests came. The latest go home until the rest fit in
// one side of a battle.
void bg_city_make_room(BgRealm *realm, BgPlayerId host);

// What the city's own defenders get, in percents.
void bg_city_bonus(BgRealm *realm, BgPlayerId player, int32_t bonus[BG_TROOP_TYPES]);

// Catches the city up, and gives all there is to learn of it.
BgIntel bg_city_survey(BgRealm *realm, BgPlayerId player);

// Publishes a visit for the army's owner and for the city's.
void bg_city_tell_visit(BgRealm *realm, BgEventKind kind, const BgVisitNews *visit);
