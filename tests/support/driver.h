// The whole game, played through its commands and views.
//
//     BgPlayerId ilya = game_found("Ilya");
//     command(ilya, "build", "{'type':'house','x':%d,'y':2}", 2);
//     game_advance(10 * BG_HOUR);
//     view(ilya, "city", "{}");
//     assert_equal(number_at("population.total"), 325);
//
// Arguments are printf-style JSON in which ' stands for ". A failure reported to the host fails
// the test at the end of the step.
#pragma once

#include "contracts/balance.h"
#include "core/clock.h"
#include "game/game.h"
#include "support/stored.h"
#include "support/watch.h"

typedef struct {
    BgRealm *realm;    // a reload replaces it
    BgBalance balance; // a test may edit it at any time
    bool dev;          // true at first
    bool from_query;
    bool obeys_saved_balance; // after a load, instead of `balance`
    bool expects_failures;    // leaves them to take_failures
    const BgModule *extra;    // a test's own module, wired in last; or NULL
    BgBuffer text;            // the last reply
    json_t *reply;            // the same, parsed; NULL after a refusal
    BgBuffer save;            // what game_save last wrote
} Game;

extern Game game;

// The default settings, with no neighbours.
BgSettings quiet_settings(void);

// A new game, in the place of any open one. `balance` may be NULL for example_balance.
void game_open(BgSettings settings, const BgBalance *balance);

// For cmocka; the first opens a game with quiet_settings.
int game_set_up(void **state);
int game_tear_down(void **state);

// A cmocka case that begins with the file's own set_up.
#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, set_up, game_tear_down)

BgPlayerId game_found(const char *name);
void game_advance(BgTime seconds);
uint64_t game_hash(void);
// But for those that wait for a player to be gone, which are always there.
int64_t game_pending_timers(void);

// Runs `work`, which must succeed, in a transaction.
#define game_transact(work, context) game_transact_at(HERE, work, context)

// Each must succeed.
#define command(...) ((void)game_call(HERE, bg_game_command, BG_OK, __VA_ARGS__))
#define view(...) ((void)game_call(HERE, bg_game_view, BG_OK, __VA_ARGS__))

// Each must be refused with that code, which bg_refusal keeps.
#define command_refused(code, ...) ((void)game_call(HERE, bg_game_command, code, __VA_ARGS__))
#define view_refused(code, ...) ((void)game_call(HERE, bg_game_view, code, __VA_ARGS__))

// Each returns BG_OK or the refusal's code.
#define try_command(...) game_call(HERE, bg_game_command, ANY_OUTCOME, __VA_ARGS__)
#define try_view(...) game_call(HERE, bg_game_view, ANY_OUTCOME, __VA_ARGS__)

// Values of the last reply, by a printf-style path such as "buildings.0.level". `json_at` gives
// NULL for a value that is not there; the others fail the test, as they do for another type.
const json_t *json_at(const char *path, ...) BG_PRINTF(1);
#define number_at(...) json_integer_value(typed_at(HERE, JSON_INTEGER, __VA_ARGS__))
#define fixed_at(...) to_fixed(typed_at(HERE, JSON_REAL, __VA_ARGS__))
#define flag_at(...) to_flag(typed_at(HERE, JSON_TRUE, __VA_ARGS__))
#define text_at(...) json_string_value(typed_at(HERE, JSON_STRING, __VA_ARGS__))
#define length_at(...) ((int)json_array_size(typed_at(HERE, JSON_ARRAY, __VA_ARGS__)))

// The realm as save.json.
const char *game_save(void);

// The same less one section, and laid out as an editor would.
const char *game_save_without(const char *section);

// Reads a save.json into the open realm. Returns BG_OK or the refusal's code.
BgCode game_load(const char *text);

// Replaces the game by the one in a store's rows.
void game_restore(Stored *stored);

// Each moves the game into a new realm, through save.json or through packed rows, and asserts
// that it then saves just the same.
void game_reload(void);
void game_reload_rows(void);

// Asserts every invariant that a load would check.
#define game_check() game_transact(check_whole_realm, NULL)

// The rest serves the macros. game_call also asserts, of every refusal, that it is not
// BG_INTERNAL unless expected, and of every refusal and view, that nothing changed but presence.

extern const BgCodeEntry ANY_OUTCOME[1];

typedef bool GameEntry(BgRealm *realm, const BgCall *call, BgBuffer *reply);

BgCode game_call(Place place, GameEntry *entry, BgCode expected, BgPlayerId player,
                 const char *name, const char *arguments, ...) BG_PRINTF(6);
void game_transact_at(Place place, BgWork *work, void *context);
bool check_whole_realm(BgRealm *realm, void *context);
const json_t *typed_at(Place place, json_type type, const char *path, ...) BG_PRINTF(3);
BgFixed to_fixed(const json_t *number);
bool to_flag(const json_t *flag);
