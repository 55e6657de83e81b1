#include "support/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/population.h"
#include "core/players.h"
#include "game/balance/section.h"
#include "modules/attendance/gone.h"
#include "support/balances.h"

Game game;

BgSettings quiet_settings(void) {
    BgSettings settings = bg_default_settings();
    settings.bots = 0;
    return settings;
}

static void end_step(Place place) {
    if (!game.expects_failures) {
        check_no_failures(place);
    }
}

void game_transact_at(Place place, BgWork *work, void *context) {
    check_outcome(place, bg_transact(game.realm, work, context), bg_refusal(game.realm), BG_OK);
    end_step(place);
}

static void replace_realm(BgSettings settings) {
    bg_realm_destroy(game.realm);
    BgRefusal why;
    game.realm = bg_game_create(&settings, &game.balance, &why);
    check_outcome(HERE, game.realm != NULL, &why, BG_OK);
    if (game.extra) {
        check_outcome(HERE, bg_install(game.realm, game.extra), bg_refusal(game.realm), BG_OK);
    }
    watch_realm(game.realm);
}

// Edits of game.balance pass the save by, and would end with a load.
static bool keep_edits(BgRealm *realm) {
    if (!game.obeys_saved_balance) {
        bg_delete_all(realm, &bg_own_balance_table, BG_REALM);
    }
    return true;
}

static bool restore(BgRealm *realm, void *stored) {
    return bg_save(realm)->restore(realm, stored_rows, stored) && keep_edits(realm);
}

void game_open(BgSettings settings, const BgBalance *balance) {
    game.balance = balance ? *balance : example_balance();
    game.dev = true;
    game.from_query = false;
    game.expects_failures = false;
    replace_realm(settings);
    game_transact(restore, &(Stored){0});
}

int game_set_up(void **state) {
    (void)state;
    game_open(quiet_settings(), NULL);
    return 0;
}

int game_tear_down(void **state) {
    (void)state;
    bg_realm_destroy(game.realm);
    bg_buffer_free(&game.text);
    bg_buffer_free(&game.save);
    json_decref(game.reply);
    game = (Game){0};
    return failures_left();
}

typedef struct {
    const char *name;
    BgPlayerId player;
} Founding;

static bool found(BgRealm *realm, void *context) {
    Founding *founding = context;
    return bg_save(realm)->found_city(realm, founding->name, false, &founding->player);
}

BgPlayerId game_found(const char *name) {
    Founding founding = {name};
    game_transact(found, &founding);
    return founding.player;
}

void game_advance(BgTime seconds) {
    check_outcome(HERE, bg_advance(game.realm, bg_now(game.realm) + seconds),
                  bg_refusal(game.realm), BG_OK);
    end_step(HERE);
}

int64_t game_pending_timers(void) {
    int64_t count = 0;
    for (int number = 0; number < BG_MAX_TABLES; number++) {
        const BgTable *table = bg_table_numbered(game.realm, number);
        if (table && table->fire && table != &bg_watches_table) {
            count += bg_count_all(game.realm, table);
        }
    }
    return count;
}

uint64_t game_hash(void) {
    return bg_state_hash(game.realm);
}

static json_t *parse_arguments(Place place, char *text) {
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_error_t error;
    json_t *arguments = json_loads(text, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (!arguments) {
        fail_at(place, "%s: %s", text, error.text);
    }
    return arguments;
}

static bool note_presence(BgRealm *realm, void *player) {
    bg_population(realm)->note_presence(realm, *(BgPlayerId *)player);
    return true;
}

// What a call does first, whatever comes of it. Returns the hash from which a change counts.
static uint64_t admit(BgPlayerId player) {
    game_advance(0);
    if (bg_player(game.realm, player) &&
        bg_population(game.realm)->presence_is_due(game.realm, player)) {
        game_transact(note_presence, &player);
    }
    return game_hash();
}

const BgCodeEntry ANY_OUTCOME[1] = {{"any"}};

BgCode game_call(Place place, GameEntry *entry, BgCode expected, BgPlayerId player,
                 const char *name, const char *arguments, ...) {
    char text[4096];
    va_list values;
    va_start(values, arguments);
    vsnprintf(text, sizeof text, arguments, values);
    va_end(values);

    uint64_t before = admit(player);
    json_t *parsed = parse_arguments(place, text);
    BgCall call = {player, name, parsed, game.from_query, game.dev};
    bool done = entry(game.realm, &call, &game.text);
    json_decref(parsed);
    json_decref(game.reply);
    game.reply = done ? json_loads(bg_buffer_text(&game.text), JSON_REJECT_DUPLICATES, NULL) : NULL;

    const BgRefusal *why = bg_refusal(game.realm);
    BgCode code = done ? BG_OK : why->code;
    if (expected == ANY_OUTCOME ? code == BG_INTERNAL : code != expected) {
        fail_at(place, "%s %s: %s. %s", name, text, bg_code_name(code),
                done ? bg_buffer_text(&game.text) : why->detail);
    }
    if (done && !json_is_object(game.reply)) {
        fail_at(place, "%s replied with no JSON object: %s", name, bg_buffer_text(&game.text));
    }
    if ((!done || entry == bg_game_view) && game_hash() != before) {
        fail_at(place, "%s %s changed the state", name, text);
    }
    end_step(place);
    return code;
}

static bool write_save(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->write(realm, &game.save);
}

const char *game_save(void) {
    game_transact(write_save, NULL);
    return bg_buffer_text(&game.save);
}

static bool read_save(BgRealm *realm, void *text) {
    return bg_save(realm)->read(realm, text, strlen(text), BG_CARRY_UNKNOWN) && keep_edits(realm);
}

const char *game_save_without(const char *section) {
    json_t *save = json_loads(game_save(), 0, NULL);
    assert_equal(json_object_del(json_object_get(save, "sections"), section), 0);
    char *text = json_dumps(save, JSON_INDENT(2) | JSON_SORT_KEYS);
    json_decref(save);
    bg_buffer_clear(&game.save);
    bg_buffer_add_text(&game.save, text);
    free(text);
    return bg_buffer_text(&game.save);
}

BgCode game_load(const char *text) {
    bool loaded = bg_transact(game.realm, read_save, (void *)text);
    end_step(HERE);
    return loaded ? BG_OK : bg_refusal(game.realm)->code;
}

void game_reload(void) {
    uint64_t hash = game_hash();
    char *first = strdup(game_save());
    assert_that(first);
    replace_realm(bg_default_settings());
    game_transact(read_save, first);
    assert_string_equal(game_save(), first);
    free(first);
    assert_that(game_hash() == hash);
}

void game_restore(Stored *stored) {
    replace_realm(bg_default_settings());
    game_transact(restore, stored);
}

void game_reload_rows(void) {
    Stored stored = {0};
    assert_that(bg_visit_rows(game.realm, stored_put, &stored));
    game_restore(&stored);
    bool same = stored_matches(&stored, game.realm);
    stored_free(&stored);
    assert_that(same);
}

bool check_whole_realm(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->check(realm);
}
