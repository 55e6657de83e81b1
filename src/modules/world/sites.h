// Where cities stand.
#pragma once

#include "modules/world/plots.h"

typedef struct {
    BgSite site;
    bool camp_beaten; // until then the camp beside it is its alone
} BgHome;

extern const BgTable bg_map_table;
extern const BgTable bg_homes_table;
extern const BgTable bg_vacancies_table;

BgMap bg_map(BgRealm *realm);
const BgHome *bg_home(BgRealm *realm, BgPlayerId player);
BgSite bg_site(BgRealm *realm, BgPlayerId player);

// How many rings of plots around the middle one have had a city.
int32_t bg_settled_rings(BgRealm *realm);

// The city of a plot, or NULL while it is unsettled.
const BgHome *bg_home_in(BgRealm *realm, const BgPlot *plot);

bool bg_check_tile(BgRealm *realm, BgPoint tile);
bool bg_sites_open(BgRealm *realm);

// Gives a new city a site that was left long enough ago, or the next one, or else any that was
// left.
bool bg_settle(BgRealm *realm, BgPlayerId player, BgKit kit);
void bg_vacate(BgRealm *realm, BgPlayerId player);
bool bg_sites_check(BgRealm *realm, BgPlayerId player);
