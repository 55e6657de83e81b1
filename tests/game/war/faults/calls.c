#include "game/war/faults/calls.h"

#include <string.h>

#include "contracts/population.h"
#include "game/war/books.h"
#include "game/war/faults/bills.h"
#include "game/war/faults/mirror.h"
#include "game/war/faults/scenario.h"
#include "game/war/faults/tally.h"

// Whether the last call was shown to leave the realm just as it is stored.
static bool left_as_stored;

void commit_changes(void) {
    bool shown = left_as_stored && bg_change_count(game.realm) == 0;
    left_as_stored = false;
    mirror_changes();
    if (!shown) {
        assert_as_stored();
    }
}

void assert_as_stored(void) {
    if (!mirror_matches()) {
        fail_at(HERE, "what was stored is not what is in memory");
    }
}

void starve(int32_t allocation) {
    watch.failing_allocation = allocation > 0 ? watch.allocations + allocation : 0;
}

bool feed(void) {
    bool starved = watch.failing_allocation > 0 && watch.allocations >= watch.failing_allocation;
    watch.failing_allocation = 0;
    if (starved) {
        take_failures(); // a subscriber may have been the one to go short
    }
    return starved;
}

static bool send_request(const Request *request) {
    scenario_add(request);
    BgCall call = {request->player, request->name, request->arguments, .dev = true};
    bool done =
        (request->kind == BG_VIEW ? bg_game_view : bg_game_command)(game.realm, &call, &game.text);
    json_decref(game.reply);
    game.reply = done ? json_loads(bg_buffer_text(&game.text), JSON_REJECT_DUPLICATES, NULL) : NULL;
    assert_that(!done || json_is_object(game.reply));
    return done;
}

// Any call may note a presence and run timers that are due, so a harmless one does that first.
static void knock(BgPlayerId player) {
    if (bg_next_due(game.realm) <= bg_now(game.realm) ||
        bg_population(game.realm)->presence_is_due(game.realm, player)) {
        Request request = {player, BG_VIEW, "blocked", json_object()};
        bool done = send_request(&request);
        json_decref(request.arguments);
        assert_that(done);
    }
}

bool make_call(Request request, Hazards hazards) {
    knock(request.player);
    if (!hazards.doomed && defies_the_books(&request)) {
        audit();
    }
    if (!hazards.doomed && bg_change_count(game.realm) > 0) {
        commit_changes();
    }
    // With nothing waiting to be stored, the store is the state from which a change counts.
    bool is_stored = bg_change_count(game.realm) == 0;
    uint64_t before = is_stored ? 0 : game_hash();
    if (hazards.failing_allocation > 0) {
        scenario_add_fault("allocation %d of the next line fails", hazards.failing_allocation);
    }
    starve(hazards.failing_allocation);
    bool done = send_request(&request);
    bool starved = feed();
    const BgRefusal *why = bg_refusal(game.realm);
    if (!done && why->code == BG_INTERNAL && !starved) {
        fail_at(HERE, "%s: %s", request.name, why->detail);
    }
    // Each timer is a transaction of its own, so a jump that is cut short keeps those that ran.
    bool cut_short = starved && strcmp(request.name, "dev_advance") == 0;
    bool idle = (!done || request.kind == BG_VIEW) && !cut_short;
    left_as_stored = idle && is_stored;
    if (idle && (is_stored ? !mirror_matches() : game_hash() != before)) {
        fail_at(HERE, "%s was %s, and changed the state", request.name,
                done ? "only a view" : "refused");
    }
    tally(request.kind, request.name, done);
    if (done && !hazards.doomed) {
        book_command(&request);
    }
    json_decref(request.arguments);
    return starved;
}
