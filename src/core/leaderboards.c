#include "core/leaderboards.h"

#include <stdlib.h>

#include "core/clock.h"
#include "core/fixed.h"
#include "core/groups.h"
#include "core/internal/state.h"
#include "core/players.h"
#include "core/transaction.h"

// Players to an entry of `soonest`.
#define RUN 256

_Static_assert(BG_MAX_PLAYER <= BG_MAX_GROUP, "a key has room for either kind of id");

// The best is the least.
static uint64_t key_of(int64_t score, int64_t id) {
    return (uint64_t)(BG_MAX_SCORE - bg_min(score, BG_MAX_SCORE)) << BG_GROUP_BITS | (uint64_t)id;
}

static BgPlacing placing_at(uint64_t key, int32_t position) {
    return (BgPlacing){position + 1, (int64_t)(key & BG_MAX_GROUP),
                       BG_MAX_SCORE - (int64_t)(key >> BG_GROUP_BITS)};
}

static size_t stored_size(const BgLeaderboards *leaderboards) {
    return offsetof(BgContender, on) + (size_t)leaderboards->boards * sizeof(int64_t);
}

static char *stored_player(const BgLeaderboards *leaderboards, size_t id) {
    return leaderboards->players.items + id * stored_size(leaderboards);
}

static void mark_stale(BgLeaderboards *leaderboards, int32_t player) {
    if (player > 0 && (size_t)player < leaderboards->stale_at.count) {
        leaderboards->stale_at.items[player] = leaderboards->soonest.items[player / RUN] = 0;
    }
}

void bg_leaderboards_notice(BgRealm *realm) {
    BgLeaderboards *leaderboards = &realm->leaderboards;
    if (leaderboards->stale_at.count == 0) {
        return;
    }
    for (size_t i = 0; i < realm->undos.count; i++) {
        const BgUndo *undo = &realm->undos.items[i];
        const BgRow *row = undo->after ? undo->after : undo->before;
        mark_stale(leaderboards, row->owner);
        leaderboards->spoiled |= realm->tables[bg_key_table(row->key)].table->stands_for != NULL;
    }
    for (size_t i = 0; i < realm->events.count; i++) {
        mark_stale(leaderboards, realm->events.items[i].event.player.n);
    }
}

void bg_leaderboards_free(BgLeaderboards *leaderboards) {
    for (int number = 0; number < leaderboards->boards; number++) {
        bg_realm_rows_free(&leaderboards->keys[false][number]);
        bg_realm_rows_free(&leaderboards->keys[true][number]);
    }
    for (size_t i = 0; i < leaderboards->teams.entries.count; i++) {
        for (int32_t slot = 0; slot < leaderboards->teams.entries.items[i].count; slot++) {
            free(leaderboards->teams.entries.items[i].page->items[slot]);
        }
    }
    bg_realm_rows_free(&leaderboards->teams);
    free(leaderboards->players.items);
    free(leaderboards->stale_at.items);
    free(leaderboards->soonest.items);
    *leaderboards = (BgLeaderboards){0};
}

static void require_memory(BgRealm *realm, bool had) {
    if (!had) {
        realm->leaderboards.spoiled = true;
        bg_fault(realm, "memory ran out");
    }
}

static void place(BgRealm *realm, bool is_team, int64_t id, const BgContender *contender,
                  const BgContender *to) {
    for (int number = 0; number < realm->leaderboards.boards; number++) {
        BgRealmRows *keys = &realm->leaderboards.keys[is_team][number];
        uint64_t before = contender->heads > 0 ? key_of(contender->on[number], id) : 0;
        uint64_t after = to->heads > 0 ? key_of(to->on[number], id) : 0;
        if (before != after && before != 0) {
            bg_realm_rows_remove(keys, before);
            bg_realm_rows_tidy(keys, before);
        }
        if (before != after && after != 0) {
            keys->bare = true;
            require_memory(realm, bg_realm_rows_reserve(realm, keys, after));
            bg_realm_rows_put(keys, after, NULL);
        }
    }
}

// Takes what `out` scored from a team, and gives it what `in` scores.
static void exchange(BgRealm *realm, int32_t id, BgContender out, BgContender in,
                     const BgScores *scores) {
    BgRealmRows *teams = &realm->leaderboards.teams;
    if (id == 0) {
        return;
    }
    BgContender *team = bg_realm_rows_get(teams, (uint64_t)id);
    if (!team) {
        team = bg_realm_rows_reserve(realm, teams, (uint64_t)id)
                   ? bg_allocate(realm, NULL, sizeof *team)
                   : NULL;
        require_memory(realm, team != NULL);
        *team = (BgContender){0};
        bg_realm_rows_put(teams, (uint64_t)id, team);
    }
    BgContender sum = {.heads = team->heads - out.heads + in.heads};
    for (int number = 0; number < realm->leaderboards.boards; number++) {
        if (!(realm->leaderboards.team_boards >> number & 1)) {
            sum.on[number] = team->on[number] - out.on[number] + in.on[number];
        } else {
            sum.on[number] = in.heads > 0 ? bg_clamp(scores->team_on[number], 0, BG_MAX_SCORE)
                                          : team->on[number];
        }
    }
    place(realm, true, id, team, &sum);
    *team = sum;
    if (sum.heads == 0) {
        bg_realm_rows_remove(teams, (uint64_t)id);
        bg_realm_rows_tidy(teams, (uint64_t)id);
        free(team);
    }
}

static void rescore(BgRealm *realm, BgScorer *scorer, BgPlayerId player) {
    bool there = bg_player(realm, player) != NULL;
    BgScores scores = there ? scorer(realm, player) : (BgScores){.until = BG_NEVER};
    if (scores.unranked) {
        there = false;
        scores = (BgScores){.until = scores.until};
    }
    bg_require(realm, scores.team >= 0 && scores.team <= BG_MAX_GROUP);
    realm->leaderboards.team_boards |= scores.team_boards;
    char *stored = stored_player(&realm->leaderboards, (size_t)player.n);
    BgContender before = {0};
    memcpy(&before, stored, stored_size(&realm->leaderboards));
    BgContender after = {.team = (int32_t)scores.team, .heads = there};
    for (int number = 0; number < realm->leaderboards.boards; number++) {
        after.on[number] = bg_clamp(scores.on[number], 0, BG_MAX_SCORE);
    }
    realm->leaderboards.stale_at.items[player.n] = scores.until;
    if (memcmp(&before, &after, sizeof before) == 0 && scores.team == 0) {
        return;
    }
    place(realm, false, player.n, &before, &after);
    memcpy(stored, &after, stored_size(&realm->leaderboards));
    if (before.team == after.team) {
        exchange(realm, after.team, before, after, &scores);
    } else {
        exchange(realm, before.team, before, (BgContender){0}, &scores);
        exchange(realm, after.team, (BgContender){0}, after, &scores);
    }
}

static void take_in_newcomers(BgRealm *realm) {
    BgLeaderboards *leaderboards = &realm->leaderboards;
    size_t end = (size_t)bg_owners_end(realm);
    size_t runs = (end + RUN - 1) / RUN;
    require_memory(realm,
                   BG_RESERVE(realm, leaderboards->players, end * stored_size(leaderboards)) &&
                       BG_RESERVE(realm, leaderboards->stale_at, end) &&
                       BG_RESERVE(realm, leaderboards->soonest, runs));
    for (size_t player = leaderboards->stale_at.count; player < end; player++) {
        memset(stored_player(leaderboards, player), 0, stored_size(leaderboards));
        leaderboards->stale_at.items[player] = player > 0 ? 0 : BG_NEVER;
        leaderboards->soonest.items[player / RUN] = 0;
    }
    leaderboards->players.count = end * stored_size(leaderboards);
    leaderboards->stale_at.count = end;
    leaderboards->soonest.count = runs;
}

// Returns how many more may be scored, or -1 if that stopped it.
static int32_t refresh_run(BgRealm *realm, BgScorer *scorer, size_t run, int32_t most) {
    BgLeaderboards *leaderboards = &realm->leaderboards;
    BgTime soonest = BG_NEVER;
    for (size_t n = run * RUN; n < (run + 1) * RUN && n < leaderboards->stale_at.count; n++) {
        if (leaderboards->stale_at.items[n] <= leaderboards->scored_at) {
            if (most-- == 0) {
                return -1;
            }
            rescore(realm, scorer, (BgPlayerId){(int32_t)n});
        }
        soonest = bg_min(soonest, leaderboards->stale_at.items[n]);
    }
    leaderboards->soonest.items[run] = soonest;
    return most;
}

bool bg_leaderboards_refresh(BgRealm *realm, int boards, BgScorer *scorer, int32_t most) {
    bg_require(realm, boards <= BG_MAX_LEADERBOARDS);
    BgLeaderboards *leaderboards = &realm->leaderboards;
    bg_leaderboards_notice(realm);
    if (leaderboards->spoiled || boards != leaderboards->boards ||
        bg_now(realm) < leaderboards->scored_at) {
        bg_leaderboards_free(leaderboards);
    }
    leaderboards->boards = boards;
    take_in_newcomers(realm);
    leaderboards->scored_at = bg_now(realm);
    // If the scorer faults, what it has seen of the open transaction must not be trusted.
    leaderboards->spoiled = true;
    for (size_t run = 0; most >= 0 && run < leaderboards->soonest.count; run++) {
        if (leaderboards->soonest.items[run] <= leaderboards->scored_at) {
            most = refresh_run(realm, scorer, run, most);
        }
    }
    leaderboards->spoiled = false;
    // Again, as the transaction may yet be undone.
    bg_leaderboards_notice(realm);
    return most >= 0;
}

static const BgRealmRows *keys_of(const BgRealm *realm, BgLeaderboard leaderboard) {
    return &realm->leaderboards.keys[leaderboard.of_teams][leaderboard.number];
}

int32_t bg_leaderboard_size(const BgRealm *realm, BgLeaderboard leaderboard) {
    return keys_of(realm, leaderboard)->count;
}

BgPlacing bg_leaderboard_placing(const BgRealm *realm, BgLeaderboard leaderboard, int64_t id) {
    const BgLeaderboards *leaderboards = &realm->leaderboards;
    BgContender player;
    const BgContender *contender = NULL;
    if (leaderboard.of_teams) {
        contender = bg_realm_rows_get(&leaderboards->teams, (uint64_t)id);
    } else if ((uint64_t)id < leaderboards->stale_at.count) {
        contender =
            memcpy(&player, stored_player(leaderboards, (size_t)id), stored_size(leaderboards));
    }
    if (!contender || contender->heads == 0) {
        return (BgPlacing){0};
    }
    uint64_t key = key_of(contender->on[leaderboard.number], id);
    return placing_at(key, bg_realm_rows_position(keys_of(realm, leaderboard), key));
}

BgPlacing *bg_leaderboard_page(BgRealm *realm, BgLeaderboard leaderboard, int32_t offset,
                               int32_t count) {
    bg_require(realm, offset >= 0 && count >= 0 &&
                          count <= bg_leaderboard_size(realm, leaderboard) - offset);
    uint64_t *keys = bg_scratch(realm, (size_t)count * sizeof *keys);
    BgPlacing *page = bg_scratch(realm, (size_t)count * sizeof *page);
    bg_realm_rows_read(keys_of(realm, leaderboard), offset, count, keys);
    for (int32_t i = 0; i < count; i++) {
        page[i] = placing_at(keys[i], offset + i);
    }
    return page;
}
