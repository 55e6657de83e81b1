#include "core/ladders.h"

#include <stdlib.h>

#include "core/clock.h"
#include "core/fixed.h"
#include "core/groups.h"
#include "core/internal/state.h"
#include "core/players.h"
#include "core/transaction.h"

// Players to an entry of `soonest`.
#define RUN 256

_Static_assert(BG_MAX_PLAYER <= BG_MAX_GROUP, "a rung has room for either kind of id");

// The best is the least.
static uint64_t rung_of(int64_t score, int64_t id) {
    return (uint64_t)(BG_MAX_SCORE - bg_min(score, BG_MAX_SCORE)) << BG_GROUP_BITS | (uint64_t)id;
}

static BgPlacing placing_at(uint64_t rung, int32_t position) {
    return (BgPlacing){position + 1, (int64_t)(rung & BG_MAX_GROUP),
                       BG_MAX_SCORE - (int64_t)(rung >> BG_GROUP_BITS)};
}

static void mark_stale(BgLadders *ladders, int32_t player) {
    if (player > 0 && (size_t)player < ladders->stale_at.count) {
        ladders->stale_at.items[player] = ladders->soonest.items[player / RUN] = 0;
    }
}

void bg_ladders_notice(BgRealm *realm) {
    BgLadders *ladders = &realm->ladders;
    if (ladders->players.count == 0) {
        return;
    }
    for (size_t i = 0; i < realm->undos.count; i++) {
        const BgUndo *undo = &realm->undos.items[i];
        const BgRow *row = undo->after ? undo->after : undo->before;
        mark_stale(ladders, row->owner);
        ladders->spoiled |= realm->tables[bg_key_table(row->key)].table->is_balance;
    }
    for (size_t i = 0; i < realm->events.count; i++) {
        mark_stale(ladders, realm->events.items[i].event.player.n);
    }
}

void bg_ladders_free(BgLadders *ladders) {
    for (int number = 0; number < BG_LADDERS; number++) {
        bg_rack_free(&ladders->rungs[false][number]);
        bg_rack_free(&ladders->rungs[true][number]);
    }
    for (size_t i = 0; i < ladders->teams.entries.count; i++) {
        for (int32_t slot = 0; slot < ladders->teams.entries.items[i].count; slot++) {
            free(ladders->teams.entries.items[i].page->items[slot]);
        }
    }
    bg_rack_free(&ladders->teams);
    free(ladders->players.items);
    free(ladders->stale_at.items);
    free(ladders->soonest.items);
    *ladders = (BgLadders){0};
}

static void require_memory(BgRealm *realm, bool had) {
    if (!had) {
        realm->ladders.spoiled = true;
        bg_fault(realm, "memory ran out");
    }
}

static void climb(BgRealm *realm, bool is_team, int64_t id, BgClimber *climber, BgClimber to) {
    for (int number = 0; number < BG_LADDERS; number++) {
        BgRack *rungs = &realm->ladders.rungs[is_team][number];
        uint64_t before = climber->heads > 0 ? rung_of(climber->on[number], id) : 0;
        uint64_t after = to.heads > 0 ? rung_of(to.on[number], id) : 0;
        if (before != after && before != 0) {
            bg_rack_remove(rungs, before);
            bg_rack_tidy(rungs, before);
        }
        if (before != after && after != 0) {
            rungs->bare = true;
            require_memory(realm, bg_rack_reserve(realm, rungs, after));
            bg_rack_put(rungs, after, NULL);
        }
    }
    *climber = to;
}

// Takes what `out` scored from a team, and gives it what `in` scores.
static void exchange(BgRealm *realm, int32_t id, BgClimber out, BgClimber in) {
    BgRack *teams = &realm->ladders.teams;
    if (id == 0) {
        return;
    }
    BgClimber *team = bg_rack_get(teams, (uint64_t)id);
    if (!team) {
        team = bg_rack_reserve(realm, teams, (uint64_t)id) ? bg_allocate(realm, NULL, sizeof *team)
                                                           : NULL;
        require_memory(realm, team != NULL);
        *team = (BgClimber){0};
        bg_rack_put(teams, (uint64_t)id, team);
    }
    BgClimber sum = {.heads = team->heads - out.heads + in.heads};
    for (int number = 0; number < BG_LADDERS; number++) {
        sum.on[number] = team->on[number] - out.on[number] + in.on[number];
    }
    climb(realm, true, id, team, sum);
    if (sum.heads == 0) {
        bg_rack_remove(teams, (uint64_t)id);
        bg_rack_tidy(teams, (uint64_t)id);
        free(team);
    }
}

static void rescore(BgRealm *realm, BgScorer *scorer, BgPlayerId player) {
    bool there = bg_player(realm, player) != NULL;
    BgScores scores = there ? scorer(realm, player) : (BgScores){.until = BG_NEVER};
    bg_require(realm, scores.team >= 0 && scores.team <= BG_MAX_GROUP);
    BgClimber *climber = &realm->ladders.players.items[player.n];
    BgClimber before = *climber;
    BgClimber after = {.team = (int32_t)scores.team, .heads = there};
    for (int number = 0; number < BG_LADDERS; number++) {
        after.on[number] = bg_clamp(scores.on[number], 0, BG_MAX_SCORE);
    }
    realm->ladders.stale_at.items[player.n] = scores.until;
    if (memcmp(&before, &after, sizeof before) == 0) {
        return;
    }
    climb(realm, false, player.n, climber, after);
    if (before.team == after.team) {
        exchange(realm, after.team, before, after);
    } else {
        exchange(realm, before.team, before, (BgClimber){0});
        exchange(realm, after.team, (BgClimber){0}, after);
    }
}

static void take_in_newcomers(BgRealm *realm) {
    BgLadders *ladders = &realm->ladders;
    size_t end = (size_t)bg_owners_end(realm);
    size_t runs = (end + RUN - 1) / RUN;
    require_memory(realm, BG_RESERVE(realm, ladders->players, end) &&
                              BG_RESERVE(realm, ladders->stale_at, end) &&
                              BG_RESERVE(realm, ladders->soonest, runs));
    for (size_t player = ladders->players.count; player < end; player++) {
        ladders->players.items[player] = (BgClimber){0};
        ladders->stale_at.items[player] = player > 0 ? 0 : BG_NEVER;
        ladders->soonest.items[player / RUN] = 0;
    }
    ladders->players.count = ladders->stale_at.count = end;
    ladders->soonest.count = runs;
}

// Returns how many more may be scored, or -1 if that stopped it.
static int32_t refresh_run(BgRealm *realm, BgScorer *scorer, size_t run, int32_t most) {
    BgLadders *ladders = &realm->ladders;
    BgTime soonest = BG_NEVER;
    for (size_t n = run * RUN; n < (run + 1) * RUN && n < ladders->stale_at.count; n++) {
        if (ladders->stale_at.items[n] <= ladders->scored_at) {
            if (most-- == 0) {
                return -1;
            }
            rescore(realm, scorer, (BgPlayerId){(int32_t)n});
        }
        soonest = bg_min(soonest, ladders->stale_at.items[n]);
    }
    ladders->soonest.items[run] = soonest;
    return most;
}

bool bg_ladders_refresh(BgRealm *realm, BgScorer *scorer, int32_t most) {
    BgLadders *ladders = &realm->ladders;
    bg_ladders_notice(realm);
    if (ladders->spoiled || bg_now(realm) < ladders->scored_at) {
        bg_ladders_free(ladders);
    }
    take_in_newcomers(realm);
    ladders->scored_at = bg_now(realm);
    // If the scorer faults, what it has seen of the open transaction must not be trusted.
    ladders->spoiled = true;
    for (size_t run = 0; most >= 0 && run < ladders->soonest.count; run++) {
        if (ladders->soonest.items[run] <= ladders->scored_at) {
            most = refresh_run(realm, scorer, run, most);
        }
    }
    ladders->spoiled = false;
    // Again, as the transaction may yet be undone.
    bg_ladders_notice(realm);
    return most >= 0;
}

static const BgRack *rungs_of(const BgRealm *realm, BgLadder ladder) {
    return &realm->ladders.rungs[ladder.of_teams][ladder.number];
}

int32_t bg_ladder_size(const BgRealm *realm, BgLadder ladder) {
    return rungs_of(realm, ladder)->count;
}

BgPlacing bg_ladder_placing(const BgRealm *realm, BgLadder ladder, int64_t id) {
    const BgLadders *ladders = &realm->ladders;
    const BgClimber *climber = NULL;
    if (ladder.of_teams) {
        climber = bg_rack_get(&ladders->teams, (uint64_t)id);
    } else if ((uint64_t)id < ladders->players.count) {
        climber = &ladders->players.items[id];
    }
    if (!climber || climber->heads == 0) {
        return (BgPlacing){0};
    }
    uint64_t rung = rung_of(climber->on[ladder.number], id);
    return placing_at(rung, bg_rack_position(rungs_of(realm, ladder), rung));
}

BgPlacing *bg_ladder_page(BgRealm *realm, BgLadder ladder, int32_t offset, int32_t count) {
    bg_require(realm, offset >= 0 && count >= 0 && count <= bg_ladder_size(realm, ladder) - offset);
    uint64_t *rungs = bg_scratch(realm, (size_t)count * sizeof *rungs);
    BgPlacing *page = bg_scratch(realm, (size_t)count * sizeof *page);
    bg_rack_read(rungs_of(realm, ladder), offset, count, rungs);
    for (int32_t i = 0; i < count; i++) {
        page[i] = placing_at(rungs[i], offset + i);
    }
    return page;
}
