#include "game/war/faults/simulation.h"

#include <stdio.h>
#include <stdlib.h>

#include "contracts/settlement.h"
#include "game/war/books.h"
#include "game/war/faults/calls.h"
#include "game/war/faults/mirror.h"
#include "game/war/faults/scenario.h"
#include "game/war/faults/tally.h"
#include "sheets/folder.h"
#include "support/balances.h"

#define HUMANS 10
#define NEIGHBOURS 5
#define LAST_PLAYER 60 // the books have room for no more

typedef enum {
    CALL,
    JUMP,
    SHORT_OF_MEMORY,
    LOST_SUBSCRIBERS,
    STEP_BACK,
    LOST_COMMIT,
    CRASH,
    EXPORT,
    REMOVAL,
    REBALANCE,
    STEP_KINDS
} StepKind;

// Each returns whether it came to pass.
typedef bool Step(void);

static BgRandom dice;
static int64_t met[STEP_KINDS];

static void call_as(BgPlayerId player, const char *name, json_t *arguments) {
    make_call((Request){player, BG_COMMAND, name, arguments}, (Hazards){0});
}

// Through calls alone, so that the scenario does the same.
static void found_city(void) {
    int32_t first = (int32_t)bg_last_id(game.realm, BG_PLAYER_IDS) + 1;
    char name[32];
    snprintf(name, sizeof name, "Player %d", first);
    BgPlayerId player = game_found(name);
    // Neighbours may come with it.
    for (int32_t id = first; id <= bg_last_id(game.realm, BG_PLAYER_IDS); id++) {
        book_city(PLAYER(id));
    }
    bg_begin(game.realm);
    const BgPlacedBuilding *town_hall =
        bg_settlement(game.realm)->buildings(game.realm, player).items;
    json_t *raising = json_pack("{sIsi}", "building", (json_int_t)town_hall->id.n, "level", 3);
    bg_end(game.realm, false);
    call_as(player, "dev_set_level", raising);
    static const char *const types[] = {"barracks", "house", "house", "market", "smithy"};
    for (int i = 0; i < BG_COUNT_OF(types); i++) {
        call_as(player, "build", json_pack("{sssisi}", "type", types[i], "x", 4 * i, "y", 0));
    }
    for (int troop = 0; troop < BG_SIEGE; troop++) {
        call_as(player, "dev_add_troops",
                json_pack("{sssi}", "troop", bg_troop_types.names[troop], "count", 20));
    }
}

static Request draw_jump(void) {
    static const BgTime longest[] = {5, 20, 100, 100, 300, 300, 2000, 5 * BG_HOUR};
    BgTime to_timer = bg_next_due(game.realm) - bg_now(game.realm);
    BgTime seconds = draw(&dice, 0, (int32_t)longest[draw(&dice, 0, BG_COUNT_OF(longest) - 1)]);
    if (one_in(&dice, 60)) {
        seconds = BG_DAY; // long enough for a city to sleep
    } else if (one_in(&dice, 5)) {
        seconds = bg_min(to_timer, BG_DAY);
    }
    return (Request){draw_human(&dice), BG_COMMAND, "dev_advance",
                     json_pack("{sI}", "seconds", (json_int_t)seconds)};
}

static Request draw_call_or_jump(void) {
    return one_in(&dice, 4) ? draw_jump() : draw_request(&dice);
}

static bool call(void) {
    make_call(draw_request(&dice), (Hazards){0});
    return true;
}

static bool jump(void) {
    make_call(draw_jump(), (Hazards){0});
    return true;
}

static bool run_short_of_memory(void) {
    int32_t allocation = draw(&dice, 1, one_in(&dice, 5) ? 20 : 3);
    return make_call(draw_call_or_jump(), (Hazards){.failing_allocation = allocation});
}

// Until the realm is next loaded. No invariant may rest on an event.
static bool lose_subscribers(void) {
    scenario_add_fault("some subscribers fail");
    for (int number = 1; number <= BG_MAX_SUBSCRIBERS; number++) {
        if (one_in(&dice, 2)) {
            bg_unsubscribe(game.realm, number);
        }
    }
    return true;
}

static bool step_back(void) {
    int32_t seconds = draw(&dice, 1, BG_DAY);
    scenario_add_fault("the clock steps back %d s", seconds);
    game_advance(-seconds);
    assert_as_stored();
    return true;
}

static bool restore(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->restore(realm, stored_rows, &stored);
}

static bool try_to_load(int32_t failing_allocation) {
    bg_realm_destroy(game.realm);
    BgSettings settings = bg_default_settings();
    BgRefusal why;
    game.realm = bg_game_create(&settings, &game.balance, &why);
    assert_that(game.realm && bg_track_changes(game.realm));
    watch_realm(game.realm);
    starve(failing_allocation);
    bool loaded = bg_transact(game.realm, restore, NULL);
    // A host must not be told that a sound realm is damaged.
    BgCode expected = feed() && !loaded ? BG_INTERNAL : BG_OK;
    check_outcome(HERE, loaded, bg_refusal(game.realm), expected);
    return loaded;
}

// The realm comes back as it was last stored, though a first try may run out of memory.
static void reload(const char *cause) {
    scenario_roll_back();
    scenario_add_fault("%s; the realm is loaded again", cause);
    int32_t allocation = one_in(&dice, 3) ? draw(&dice, 1, 2 * (int32_t)stored.count) : 0;
    if (!try_to_load(allocation)) {
        try_to_load(0);
    }
    assert_as_stored();
}

static bool take_a_few(void *room, const BgPackedRow *row) {
    (void)row;
    return (*(int32_t *)room)-- > 0;
}

static bool lose_a_commit(void) {
    make_call(draw_call_or_jump(), (Hazards){.doomed = true});
    int32_t room = draw(&dice, 0, 5);
    bg_take_changes(game.realm, take_a_few, &room);
    bool lost = !mirror_matches();
    reload("a commit fails");
    return lost;
}

static bool crash(void) {
    for (int32_t calls = draw(&dice, 0, 5); calls > 0; calls--) {
        make_call(draw_call_or_jump(), (Hazards){.doomed = true});
        game_check();
    }
    reload("the server crashes");
    return true;
}

static bool export_and_import(void) {
    scenario_add_fault("the realm goes through save.json");
    game_reload();
    mirror_whole();
    return true;
}

static bool take_out(BgRealm *realm, void *player) {
    return bg_save(realm)->remove_player(realm, *(BgPlayerId *)player);
}

static bool remove_a_player(void) {
    if (bg_last_id(game.realm, BG_PLAYER_IDS) >= LAST_PLAYER) {
        return false;
    }
    BgPlayerId player = draw_human(&dice);
    scenario_add_fault("player %d is removed", player.n);
    book_departure(player);
    game_transact(take_out, &player);
    command_refused(BG_UNKNOWN_PLAYER, player, "fill_jobs", "{}");
    found_city();
    return true;
}

// Halves, keeps or doubles some numbers of the fixed balance, or sets them at random.
static BgBalance draw_balance(void) {
    BgBalance balance = game.balance;
    BgConstants *constants = &balance.constants;
    int32_t *const scaled[] = {
        &constants->housing_base,        &constants->upgrade_queue,
        &constants->training_queue,      &constants->wounded_hours,
        &constants->max_offline_hours,   &constants->circle_size,
        &constants->messages_kept,       &constants->reports_kept,
        &constants->letters_kept,        &constants->gather_hours,
        &constants->camp_bandits,        &constants->node_max,
        &constants->grid_size,           &balance.jobs[0].places,
        &balance.resources[BG_WOOD].cap, &balance.troops[BG_INFANTRY].carries,
        &balance.levels[0].march_slots,  &balance.troops[BG_INFANTRY].price.of[BG_FOOD],
    };
    for (int i = 0; i < BG_COUNT_OF(scaled); i++) {
        *scaled[i] = one_in(&dice, 3) ? (*scaled[i] << draw(&dice, 0, 2)) / 2 : *scaled[i];
    }
    constants->reserve_may_work = one_in(&dice, 2);
    constants->food_per_soldier = draw(&dice, 1, 10) * BG_ONE / 10;
    constants->growth_per_hour = draw(&dice, 1, 10) * BG_ONE;
    return balance;
}

static bool rebalance(void) {
    BgBalance balance = draw_balance();
    scenario_add_fault("the balance changes");
    bool done = bg_game_rebalance(game.realm, &balance);
    if (!done) {
        check_outcome(HERE, done, bg_refusal(game.realm), BG_BAD_BALANCE);
        assert_as_stored();
    }
    return done;
}

static const struct {
    const char *name;
    int32_t weight;
    Step *take;
} steps[STEP_KINDS] = {
    [CALL] = {"calls", 750, call},
    [JUMP] = {"jumps of time", 100, jump},
    [SHORT_OF_MEMORY] = {"failed allocations", 120, run_short_of_memory},
    [LOST_SUBSCRIBERS] = {"losses of subscribers", 2, lose_subscribers},
    [STEP_BACK] = {"steps back", 8, step_back},
    [LOST_COMMIT] = {"lost commits", 8, lose_a_commit},
    [CRASH] = {"crashes", 6, crash},
    [EXPORT] = {"exports", 2, export_and_import},
    [REMOVAL] = {"removals", 3, remove_a_player},
    [REBALANCE] = {"changes of balance", 3, rebalance},
};

static StepKind draw_step(StepKind last) {
    int32_t total = 0;
    for (StepKind kind = CALL; kind <= last; kind++) {
        total += steps[kind].weight;
    }
    StepKind kind = CALL;
    for (int32_t left = draw(&dice, 1, total); left > steps[kind].weight; kind++) {
        left -= steps[kind].weight;
    }
    return kind;
}

// An audit catches every city up; at each step, that would hide the faults of cities left behind.
static void check_and_commit(bool with_audit) {
    check_no_failures(HERE);
    book_events();
    game_check();
    if (with_audit) {
        audit();
    }
    commit_changes();
    scenario_commit();
}

static void open_realm(int64_t seed) {
    BgSettings settings = {seed, .size = 48, .speed = seed % 2 ? 1 : 12, .bots = NEIGHBOURS,
                           .season_days = seed % 3 ? 2 : 0};
    // As `play` derives it.
    for (size_t i = 0; i < sizeof settings.secret; i++) {
        settings.secret[i] = (uint8_t)bg_mix(bg_mix((uint64_t)seed) + i);
    }
    scenario_begin(settings);
    tally_new_realm();
    dice = (BgRandom){bg_mix((uint64_t)seed)};
    BgRefusal why;
    BgBalance *balance = bg_read_balance(FIXED_BALANCE, &why);
    check_outcome(HERE, balance != NULL, &why, BG_OK);
    BgBalance fixed = kept_balance(balance);
    game_open(settings, &fixed);
    game.obeys_saved_balance = true;
    mirror_whole();
    books_open();
    let_neighbours_trade();
    for (int i = 0; i < HUMANS; i++) {
        found_city();
    }
    check_and_commit(true);
}

uint64_t simulate(int64_t seed, int step_count, bool faults) {
    open_realm(seed);
    for (int step = 1; step <= step_count; step++) {
        StepKind kind = draw_step(faults ? STEP_KINDS - 1 : JUMP);
        met[kind] += steps[kind].take();
        check_and_commit(one_in(&dice, 10) || step == step_count);
    }
    scenario_end();
    return game_hash();
}

void assert_met_everything(void) {
    for (int kind = 0; kind < STEP_KINDS; kind++) {
        print_message("%lld %s\n", (long long)met[kind], steps[kind].name);
        assert_that(met[kind] > 0);
    }
    assert_called_everything();
}

int simulation_tear_down(void **state) {
    scenario_report();
    mirror_free();
    return game_tear_down(state);
}
