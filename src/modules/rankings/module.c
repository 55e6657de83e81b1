#include "modules/rankings/module.h"

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/population.h"
#include "contracts/rankings.h"
#include "contracts/treaties.h"
#include "modules/rankings/actions.h"

static int64_t people(BgRealm *realm, BgPlayerId player, BgTime *until) {
    BgRollCall roll_call = bg_population(realm)->roll_call(realm, player);
    *until = bg_min(*until, roll_call.next_birth_at);
    return roll_call.total;
}

static int64_t bandits(BgRealm *realm, BgPlayerId player, BgTime *until) {
    (void)until;
    return bg_treaties(realm)->standing(realm, player).bandits_beaten;
}

static int64_t enemies(BgRealm *realm, BgPlayerId player, BgTime *until) {
    (void)until;
    return bg_treaties(realm)->standing(realm, player).enemies_beaten;
}

static const BgMeasure measures[] = {
    {"people", people}, {"bandits", bandits}, {"enemies", enemies}};

static BgScores score(BgRealm *realm, BgPlayerId player) {
    if (bg_attendance(realm)->is_gone(realm, player)) {
        return (BgScores){.until = BG_NEVER, .unranked = true};
    }
    BgScores scores = {.team = bg_circle(realm)->circle_of(realm, player).n, .until = BG_NEVER};
    int number = 0;
    BG_EACH_EXTENSION (realm, bg_measures, measure) {
        if (measure->circle_score) {
            scores.team_boards |= 1U << number;
            scores.team_on[number] = measure->circle_score(realm, (BgCircleId){scores.team});
        }
        scores.on[number++] = measure->score(realm, player, &scores.until);
    }
    return scores;
}

static bool refresh(BgRealm *realm, int32_t most) {
    return bg_leaderboards_refresh(realm, bg_extension_count(realm, &bg_measures), score, most);
}

static BgRanking rank(BgRealm *realm, BgLeaderboard leaderboard, int64_t mine, int32_t offset,
                      int32_t most) {
    refresh(realm, INT32_MAX);
    int32_t total = bg_leaderboard_size(realm, leaderboard);
    offset = (int32_t)bg_clamp(offset, 0, total);
    int32_t count = (int32_t)bg_clamp(most, 0, total - offset);
    return (BgRanking){total,
                       {bg_leaderboard_page(realm, leaderboard, offset, count), count},
                       bg_leaderboard_placing(realm, leaderboard, mine)};
}

static BgRanking rank_players(BgRealm *realm, BgPlayerId viewer, int measure, int32_t offset,
                              int32_t most) {
    return rank(realm, (BgLeaderboard){false, measure}, viewer.n, offset, most);
}

static BgRanking rank_circles(BgRealm *realm, BgPlayerId viewer, int measure, int32_t offset,
                              int32_t most) {
    return rank(realm, (BgLeaderboard){true, measure}, bg_circle(realm)->circle_of(realm, viewer).n,
                offset, most);
}

static const BgRankings contract = {rank_players, rank_circles, refresh};

static const BgExtension extensions[] = {
    BG_EXTEND(bg_measures, measures), BG_EXTEND_WITH(bg_ranking_views), {0}};

const BgModule bg_rankings_module = {"rankings", BG_RANKINGS, &contract, .extensions = extensions};
