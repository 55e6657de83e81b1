#include "modules/chronicle/results.h"

#include <stdlib.h>

#include "contracts/actions.h"
#include "contracts/attendance.h"
#include "contracts/glory.h"
#include "contracts/rankings.h"
#include "core/groups.h"

#define CIRCLES_KEPT 3

static const char *const title_names[] = {"townsman", "druzhinnik", "voivode", "champion",
                                          "shield",   "liberator",  "warden",  "pillar",
                                          "wanderer", "feast_giver"};
const BgNames bg_titles = BG_NAMES_WITH(
    title_names, .name = "Title",
    .about = "`champion` is the first by glory, if Kiev was saved. `pillar`, `shield`, `warden`, "
             "`liberator`, `wanderer` and `feast_giver` each go to one other player, for the most "
             "glory at Kiev, in raids, at outposts, from captives, journeys and feasts. Of the "
             "rest, the top tenth are `voivode` and the top half `druzhinnik`.");

static const BgField result_fields[] = {
    {BG_ENUM(BgResultRow, result, bg_season_results)},
    {BG_TIME(BgResultRow, began_at)},
    {BG_TIME(BgResultRow, ended_at)},
    {BG_COUNT(BgResultRow, players)},
};
static const BgShape result_shape = BG_SHAPE(BgResultRow, result_fields);

static const BgField place_fields[] = {
    {BG_INT(BgPlaceRow, season, 1, BG_MAX_GROUP)},
    {BG_PLAYER(BgPlaceRow, rank)},
    {BG_PLAYER(BgPlaceRow, player)},
    {BG_INT(BgPlaceRow, glory, 0, INT64_MAX)},
    {BG_ENUM(BgPlaceRow, title, bg_titles)},
};
static const BgShape place_shape = BG_SHAPE(BgPlaceRow, place_fields);

static const BgField circle_fields[] = {{BG_ID(BgCircleRow, circle)},
                                        {BG_INT(BgCircleRow, glory, 0, INT64_MAX)}};
static const BgShape circle_shape = BG_SHAPE(BgCircleRow, circle_fields);

static int64_t in_season(int32_t season, int64_t number) {
    return (int64_t)season << BG_GROUP_BITS | number;
}

static uint64_t key_of_place(const void *row) {
    const BgPlaceRow *place = row;
    return (uint64_t)in_season(place->season, place->player.n);
}

const BgTable bg_results_table = {75, "results", &result_shape, BG_MANY_PER_REALM};
// The realm's, so that a place outlasts its player.
const BgTable bg_places_table = {76, "places", &place_shape, BG_MANY_PER_REALM,
                                 .key = key_of_place};
const BgTable bg_circle_places_table = {78, "circles", &circle_shape, BG_MANY_PER_REALM};

const BgPlaceRow *bg_place_ranked(BgRealm *realm, int32_t season, int64_t rank) {
    return rank <= BG_MAX_PLAYER
               ? bg_get(realm, &bg_places_table, BG_REALM, in_season(season, rank))
               : NULL;
}

const BgPlaceRow *bg_place_of(BgRealm *realm, int32_t season, BgPlayerId player) {
    return bg_find(realm, &bg_places_table, (uint64_t)in_season(season, player.n));
}

// In the order in which they are given out. Nobody gets two.
static const struct {
    BgGlorySource source;
    BgTitle title;
} deeds[] = {
    {BG_GLORY_KIEV, BG_PILLAR},       {BG_GLORY_RAIDS, BG_SHIELD},
    {BG_GLORY_OUTPOSTS, BG_WARDEN},   {BG_GLORY_CAPTIVES, BG_LIBERATOR},
    {BG_GLORY_JOURNEYS, BG_WANDERER}, {BG_GLORY_FEASTS, BG_FEAST_GIVER},
};

static void honour_deeds(BgRealm *realm, BgPlaceRow *places, int32_t count) {
    for (int deed = 0; deed < BG_COUNT_OF(deeds); deed++) {
        BgPlaceRow *best = NULL;
        int64_t most = 0;
        for (BgPlaceRow *place = places; place < places + count; place++) {
            int64_t glory = bg_glory(realm)->from(realm, place->player, deeds[deed].source);
            if (glory > most && place->title < BG_CHAMPION) {
                most = glory;
                best = place;
            }
        }
        if (best) {
            best->title = deeds[deed].title;
        }
    }
}

static BgTitle title_of_place(const BgPlaceRow *place, int32_t players, BgSeasonResult result) {
    if (place->glory == 0) {
        return BG_TOWNSMAN;
    }
    if (place->rank == 1 && result == BG_SAVED) {
        return BG_CHAMPION;
    }
    if (place->rank <= bg_divide_up(players, 10)) {
        return BG_VOIVODE;
    }
    return place->rank <= bg_divide_up(players, 2) ? BG_DRUZHINNIK : BG_TOWNSMAN;
}

static int compare_places(const void *one, const void *other) {
    const BgPlaceRow *a = one;
    const BgPlaceRow *b = other;
    return a->glory != b->glory ? (a->glory < b->glory ? 1 : -1) : a->player.n - b->player.n;
}

// Fills `places` with those who are gone, or with the others, best first. Returns how many.
static int32_t rank(BgRealm *realm, bool gone, BgPlaceRow *places) {
    int32_t count = 0;
    BG_EACH_PLAYER (player, realm) {
        if (bg_attendance(realm)->is_gone(realm, player) == gone) {
            places[count++] =
                (BgPlaceRow){.player = player, .glory = bg_glory(realm)->total(realm, player)};
        }
    }
    qsort(places, (size_t)count, sizeof *places, compare_places);
    return count;
}

// Those who are gone come after everyone else, and win no title.
void bg_record_result(BgRealm *realm) {
    BgCalendar season = bg_calendar(realm);
    BgPlaceRow *places = bg_scratch(realm, (size_t)bg_owners_end(realm) * sizeof *places);
    int32_t present = rank(realm, false, places);
    int32_t count = present + rank(realm, true, places + present);
    for (int32_t i = 0; i < count; i++) {
        places[i].season = season.number;
        places[i].rank = i + 1;
        places[i].title =
            i < present ? title_of_place(&places[i], present, season.result) : BG_TOWNSMAN;
    }
    honour_deeds(realm, places, present);
    for (int32_t i = 0; i < count; i++) {
        bg_put(realm, &bg_places_table, BG_REALM, in_season(season.number, i + 1), &places[i]);
    }
    int by_glory = bg_choose(realm, &bg_measures, "by", "glory");
    BgList circles = bg_rankings(realm)->circles(realm, BG_REALM, by_glory, 0, CIRCLES_KEPT).page;
    for (int32_t i = 0; i < circles.count; i++) {
        const BgPlacing *placing = (const BgPlacing *)circles.items + i;
        bg_group_add(realm, &bg_circle_places_table, season.number,
                     &(BgCircleRow){{placing->id}, placing->score});
    }
    bg_put(realm, &bg_results_table, BG_REALM, season.number,
           &(BgResultRow){season.result, season.began_at, season.ends_at, count});
}
