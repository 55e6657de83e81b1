#include "modules/outposts/founding.h"

#include "contracts/season.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/random.h"
#include "modules/outposts/rows.h"

// In one timer. A larger realm gets the rest a second later, so that requests go on being answered.
#define AT_ONCE 2
// From the town that an outpost is founded beside.
#define NEAREST 4
#define FARTHEST 10
// From Kiev and from one another.
#define APART 4

typedef struct {
    BgPlayerId last; // the last town that has been counted towards an outpost
} Census;

static const BgField fields[] = {{BG_PLAYER(Census, last), .optional = true}};
static const BgShape shape = BG_SHAPE(Census, fields);

// With id 0.
const BgTable bg_outpost_census = {118, "census", &shape, BG_MANY_PER_REALM};

static bool land_suits(BgRealm *realm, BgPoint tile, BgOutpostKind kind) {
    const BgWorld *world = bg_world(realm);
    if (kind != BG_FORD) {
        return world->terrain(realm, tile) == (kind == BG_PASS ? BG_HILLS : BG_FOREST);
    }
    return world->terrain(realm, (BgPoint){tile.x - 1, tile.y}) == BG_WATER ||
           world->terrain(realm, (BgPoint){tile.x + 1, tile.y}) == BG_WATER;
}

// Without a kind, any land will do.
static bool suits(BgRealm *realm, BgPoint tile, void *kind) {
    return (!kind || land_suits(realm, tile, *(const BgOutpostKind *)kind)) &&
           bg_world(realm)->placed(realm, tile, APART).count == 0;
}

// The kinds take turns, as far as the land allows.
static void found_near(BgRealm *realm, BgPoint town) {
    int64_t id = bg_count_all(realm, &bg_outposts_table) + 1;
    BgRandom random =
        bg_random((uint64_t)bg_settings(realm)->seed, bg_outposts_table.number, (uint64_t)id);
    uint64_t way = bg_random_next(&random);
    for (int tried = 0; tried <= BG_OUTPOST_KINDS; tried++) {
        BgOutpost outpost = {.kind = (BgOutpostKind)((id - 1 + tried) % BG_OUTPOST_KINDS),
                             .wall = bg_outpost_rules(realm)->outpost_wall};
        BgClearing wish = {town,
                           NEAREST,
                           FARTHEST,
                           1,
                           way,
                           suits,
                           tried < BG_OUTPOST_KINDS ? &outpost.kind : NULL};
        if (bg_world(realm)->find_clearing(realm, &wish, &outpost.tile) &&
            bg_world(realm)->place(realm, outpost.tile, BG_OUTPOST, 0)) {
            bg_put(realm, &bg_outposts_table, BG_REALM, id, &outpost);
            return;
        }
    }
}

// Founds one beside the middle town of the next few that have none. False if they are too few.
static bool found_for_next_towns(BgRealm *realm, Census *census) {
    int32_t towns = bg_outpost_rules(realm)->towns_per_outpost;
    BgPlayerId player = census->last;
    BgPlayerId middle = player;
    for (int32_t i = 0; i < towns; i++) {
        player = bg_player_after(realm, player);
        middle = i == towns / 2 ? player : middle;
        if (player.n == 0) {
            return false;
        }
    }
    // The least number may have been founded ahead of the towns.
    if (bg_count_all(realm, &bg_outposts_table) < player.n / towns) {
        found_near(realm, bg_world(realm)->site(realm, middle).tile);
    }
    census->last = player;
    return true;
}

// Around the first towns, or the middle of the map.
static void found_the_least(BgRealm *realm) {
    int32_t middle = bg_settings(realm)->size / 2;
    BgPlayerId player = BG_REALM;
    for (int64_t i = bg_count_all(realm, &bg_outposts_table);
         i < bg_outpost_rules(realm)->least_outposts; i++) {
        player = bg_player_after(realm, player);
        found_near(realm, player.n != 0 ? bg_world(realm)->site(realm, player).tile
                                        : (BgPoint){middle, middle});
    }
}

void bg_outposts_found(BgRealm *realm) {
    bg_delete_all(realm, &bg_outpost_founding_timers, BG_REALM);
    BgCalendar season = bg_calendar(realm);
    if (!bg_season_runs(&season) || season.act == BG_ACT_PEACE) {
        return;
    }
    const Census *stored = bg_get(realm, &bg_outpost_census, BG_REALM, 0);
    Census census = stored ? *stored : (Census){0};
    int done = 0;
    while (done < AT_ONCE && found_for_next_towns(realm, &census)) {
        done++;
    }
    found_the_least(realm);
    bg_put(realm, &bg_outpost_census, BG_REALM, 0, &census);
    bg_schedule(realm, &bg_outpost_founding_timers, BG_REALM,
                bg_now(realm) + (done == AT_ONCE ? 1 : BG_DAY), 0);
}

static bool look_again(BgRealm *realm, BgPlayerId owner, int64_t subject) {
    (void)owner, (void)subject;
    bg_outposts_found(realm);
    return true;
}

const BgTable bg_outpost_founding_timers = BG_REALM_TIMERS(119, "founding_timers", look_again);
