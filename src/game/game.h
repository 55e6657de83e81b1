// The whole game: a realm with every module wired in, and the one table of commands and views
// that serves HTTP, `play` and embedding programs alike.
#pragma once

#include <jansson.h>

#include "contracts/actions.h"
#include "contracts/save.h"
#include "contracts/settings.h"
#include "core/transaction.h"

typedef struct BgBalance BgBalance;

// The tables built into the binary; release it with free. NULL after filling `why`.
BgBalance *bg_default_balance(BgRefusal *why);

// A wired realm with no game in it yet. A host installs its own modules, then calls the Save
// contract's restore, read or load. It may replace the Script contract and register a Policy.
// `balance` must outlive the realm; it is that of a new game, as a save brings its own. NULL after
// filling `why`, as for a balance that no folder could give.
BgRealm *bg_game_create(const BgSettings *settings, const BgBalance *balance, BgRefusal *why);

// Catches every city up, then puts a copy of `balance` in force. It is called between transactions.
// On false, bg_refusal says why, and nothing has changed.
bool bg_game_rebalance(BgRealm *realm, const BgBalance *balance);

// A host's own way to move the clock for dev_advance, such as in slices. False ends the call.
typedef struct {
    bool (*move)(void *context, BgTime seconds);
    void *context;
} BgClockMover;

typedef struct {
    BgPlayerId player;
    const char *name;
    const json_t *arguments; // an object, or NULL for none
    bool from_query;         // every argument is a string, as in a URL's query
    bool dev;                // allows the dev_* commands
    // For a command, or NULL. Runs in the command's own transaction once the reply is written.
    BgWork *then;
    void *context;
    // For a view asked between two slices of bg_advance_some: it shows the realm as it stands, and
    // leaves the timers of this second due. A command always runs them first.
    bool between_slices;
    BgClockMover mover; // with none, the clock moves in one go
} BgCall;

// Both are called between transactions, once the clock has been advanced. They note that the
// player is present, and replace `reply` with a JSON object. On false, bg_refusal says why, and
// nothing but that presence has changed.
bool bg_game_command(BgRealm *realm, const BgCall *call, BgBuffer *reply);
bool bg_game_view(BgRealm *realm, const BgCall *call, BgBuffer *reply);

// Idle work, for between transactions, that spares the next ranking its wait: scores up to `most`
// players whose score may have moved. It changes no row. True while more is left.
bool bg_game_tidy(BgRealm *realm, int32_t most);

// BG_MOVE if there is no such command.
BgCommandKind bg_game_command_kind(const BgRealm *realm, const char *name);

// The name of each command and view in turn; NULL after the last.
const char *bg_game_command_name(int position);
const char *bg_game_view_name(int position);

// Founds a city for load tests, with a Barracks and full stores. Call it inside a transaction.
bool bg_game_populate(BgRealm *realm, const char *name, BgPlayerId *player);

// One battle and its forecast, from a JSON request.
bool bg_game_battle(BgRealm *realm, const json_t *request, BgBuffer *reply);
