#include "fuzz/harness.h"

#include "contracts/population.h"
#include "core/players.h"
#include "game/balance/sense.h"
#include "game/war/faults/requests.h"
#include "game/war/faults/tally.h"
#include "game/war/moves.h"
#include "server/host/script.h"
#include "sheets/encoding.h"
#include "support/balances.h"

static Stored played;
static bool is_open;

static bool greet_everyone(BgRealm *realm, void *context) {
    (void)context;
    BG_EACH_PLAYER (player, realm) {
        bg_population(realm)->note_presence(realm, player);
    }
    return true;
}

// A small realm, as most inputs pay for its size.
static void play_a_while(void) {
    game_open((BgSettings){.seed = 1, .size = 48, .speed = 1, .bots = 1}, NULL);
    for (int i = 0; i < 3; i++) {
        found_armed_city();
    }
    BgRandom random = {1};
    for (int i = 0; i < 300; i++) {
        Request request = draw_request(&random);
        BgCall call = {request.player, request.name, request.arguments, .dev = true};
        GameEntry *entry = request.kind == BG_VIEW ? bg_game_view : bg_game_command;
        tally(request.kind, request.name, entry(game.realm, &call, &game.text));
        json_decref(request.arguments);
        game_advance(5);
    }
}

Stored *played_rows(void) {
    if (played.count == 0) {
        play_a_while();
        // So that no call has a presence to note.
        game_advance(0);
        game_transact(greet_everyone, NULL);
        assert_that(bg_visit_rows(game.realm, stored_put, &played));
    }
    return &played;
}

static bool forget_row(void *context, const BgPackedRow *row) {
    (void)context;
    (void)row;
    return true;
}

BgPlayerId open_played_realm(void) {
    if (!is_open || bg_change_count(game.realm) > 0) {
        game_restore(played_rows());
        bg_unregister(game.realm, BG_SCRIPT);
        bg_register(game.realm, BG_SCRIPT, &bg_unicode_script);
        assert_that(bg_track_changes(game.realm) && bg_take_changes(game.realm, forget_row, NULL));
        is_open = true;
    }
    return bg_player_after(game.realm, BG_REALM);
}

void assert_call_is_safe(GameEntry *entry, const BgCall *call) {
    bool done = entry(game.realm, call, &game.text);
    if (!done && bg_refusal(game.realm)->code == BG_INTERNAL) {
        fail_at(HERE, "%s: %s", call->name, bg_refusal(game.realm)->detail);
    }
    check_no_failures(HERE);
    if (done) {
        json_t *reply = json_loads(bg_buffer_text(&game.text), JSON_REJECT_DUPLICATES, NULL);
        assert_that(json_is_object(reply));
        json_decref(reply);
    }
    if (done && entry == bg_game_command) {
        game_check();
    } else {
        assert_equal(bg_change_count(game.realm), 0);
    }
}

void assert_plays_on(void) {
    is_open = false;
    // The clock may stand at the end of time.
    bg_advance_some(game.realm, bg_now(game.realm) + BG_HOUR, 100);
    check_no_failures(HERE);
    BgPlayerId first = bg_player_after(game.realm, BG_REALM);
    if (first.n != 0 && bg_next_due(game.realm) > bg_now(game.realm)) {
        view(first, "city", "{}");
    }
    game_reload_rows();
}

void open_draft(BgDraft *draft) {
    static BgBalance shipped;
    if (shipped.constants.grid_size == 0) {
        shipped = shipped_balance();
    }
    assert_that(bg_draft_open(draft, &shipped));
}

bool read_sheet(BgDraft *draft, BgFile file, const uint8_t *bytes, size_t size) {
    BgBuffer text = {0};
    BgRefusal why;
    bool read = file.name && bg_decode_sheet((const char *)bytes, size, &text, &why) &&
                bg_balance_read(draft, &file, bg_buffer_text(&text), BG_DESIGNERS_FILE, &why);
    bg_buffer_free(&text);
    return read;
}

bool open_drafted_game(BgDraft *draft) {
    BgFlaws flaws = {0};
    bg_find_nonsense(&draft->balance, &flaws);
    if (flaws.count > 0) {
        return false;
    }
    bg_find_dead_ends(&draft->balance, &flaws);
    game_open((BgSettings){.seed = 1, .size = 48, .speed = 1, .bots = 1}, &draft->balance);
    return true;
}
