#include "modules/rankings/module.h"

#include <stdlib.h>

#include "core/contracts/circle.h"
#include "core/contracts/population.h"
#include "core/contracts/rankings.h"
#include "core/contracts/world.h"

static int64_t score_of(BgRealm *realm, BgPlayerId player, BgMeasure measure) {
    if (measure != BG_BY_PEOPLE) {
        BgStanding standing = bg_world(realm)->standing(realm, player);
        return measure == BG_BY_BANDITS ? standing.bandits_beaten : standing.enemies_beaten;
    }
    if (bg_last_id(realm, BG_PLAYER_IDS) <= bg_constants(realm)->rankings_exact_players) {
        bg_population(realm)->catch_up(realm, player);
    }
    return bg_population(realm)->total(realm, player);
}

static int best_first(const void *first, const void *second) {
    const BgPlacing *a = first;
    const BgPlacing *b = second;
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    return (a->id > b->id) - (a->id < b->id);
}

static BgRanking rank(BgPlacing *all, int32_t total, int64_t mine, int32_t offset, int32_t most) {
    qsort(all, (size_t)total, sizeof *all, best_first);
    offset = (int32_t)bg_clamp(offset, 0, total);
    BgRanking ranking = {total, {all + offset, (int32_t)bg_clamp(most, 0, total - offset)}};
    for (int32_t i = 0; i < total; i++) {
        all[i].rank = i + 1;
        if (all[i].id == mine) {
            ranking.mine = all[i];
        }
    }
    return ranking;
}

static BgRanking rank_players(BgRealm *realm, BgPlayerId viewer, BgMeasure measure, int32_t offset,
                              int32_t most) {
    BgPlacing *all = bg_scratch(realm, (size_t)bg_owners_end(realm) * sizeof *all);
    int32_t total = 0;
    BG_EACH_PLAYER (player, realm) {
        all[total++] = (BgPlacing){0, player.n, score_of(realm, player, measure)};
    }
    return rank(all, total, viewer.n, offset, most);
}

static BgRanking rank_circles(BgRealm *realm, BgPlayerId viewer, BgMeasure measure, int32_t offset,
                              int32_t most) {
    const BgCircle *circle = bg_circle(realm);
    BgList cards = circle->list(realm, 0, INT32_MAX);
    BgPlacing *all = bg_scratch(realm, (size_t)cards.count * sizeof *all);
    for (int32_t i = 0; i < cards.count; i++) {
        BgCircleId id = ((const BgCircleCard *)cards.items)[i].id;
        BgList members = circle->members(realm, id);
        all[i].id = id.n;
        for (int32_t m = 0; m < members.count; m++) {
            bg_accrue(&all[i].score,
                      score_of(realm, ((const BgSeat *)members.items)[m].player, measure));
        }
    }
    return rank(all, cards.count, circle->circle_of(realm, viewer).n, offset, most);
}

static const BgRankings contract = {rank_players, rank_circles};

const BgModule bg_rankings_module = {"rankings", BG_RANKINGS, &contract};
