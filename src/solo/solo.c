#include "solo/solo.h"

#include <stdlib.h>
#include <string.h>

#include "contracts/balance.h"
#include "contracts/policy.h"
#include "contracts/script.h"
#include "contracts/season.h"
#include "core/clock.h"
#include "core/json.h"
#include "game/balance/draft.h"
#include "game/game.h"
#include "game/json_reader.h"
#include "library/event_queue.h"
#include "store/batch.h"

#define EVENT_BYTES (1 << 20)

struct BgSolo {
    BgRealm *game;
    BgBalance *balance; // must outlive `game`
    BgPlayerId player;
    BgEventQueue events;
    BgBuffer answer;
};

BgSolo *bg_solo_create(void) {
    return calloc(1, sizeof(BgSolo));
}

void bg_solo_destroy(BgSolo *solo) {
    bg_realm_destroy(solo->game);
    bg_event_queue_free(&solo->events);
    bg_buffer_free(&solo->answer);
    free(solo->balance);
    free(solo);
}

const char *bg_solo_answer(const BgSolo *solo) {
    return solo->answer.bytes;
}

size_t bg_solo_answer_size(const BgSolo *solo) {
    return solo->answer.size;
}

static BgBuffer *new_answer(BgSolo *solo) {
    bg_buffer_clear(&solo->answer);
    return &solo->answer;
}

static bool refuse(BgSolo *solo, const BgRefusal *why) {
    BgBuffer *out = new_answer(solo);
    bg_json_open(out, '{');
    bg_json_key(out, "status");
    bg_json_int(out, bg_code_status(why->code));
    bg_json_members(out, &bg_refusal_shape, why);
    bg_json_close(out, '}');
    return false;
}

static bool outcome(BgSolo *solo, bool done) {
    done = done && (!solo->answer.failed || bg_refuse_for_memory(bg_refusal(solo->game)));
    return done || refuse(solo, bg_refusal(solo->game));
}

// These hours are real ones, so that people on a server can sleep. Here the game waits for its
// player instead, and at a quick pace they would keep the neighbours at peace all season.
static void count_in_game_hours(BgConstants *constants, int32_t speed) {
    int32_t *const hours[] = {&constants->protection_hours, &constants->truce_hours,
                              &constants->bot_rest_hours};
    for (int i = 0; i < BG_COUNT_OF(hours); i++) {
        *hours[i] = (int32_t)bg_divide_up(*hours[i], speed);
    }
}

static bool create_game(BgSolo *solo, const BgSettings *settings) {
    // The chat's limit goes by the game's clock, which may stand still.
    static const BgPolicy policy = {.no_rate_limits = true};
    BgRefusal why;
    solo->balance = bg_default_balance(&why);
    if (solo->balance) {
        count_in_game_hours(&solo->balance->constants, settings->speed);
        solo->game = bg_game_create(settings, solo->balance, &why);
    }
    if (!solo->game) {
        return refuse(solo, &why);
    }
    bg_register(solo->game, BG_POLICY, &policy);
    return outcome(solo, bg_track_changes(solo->game));
}

static bool find_person(BgSolo *solo) {
    int people = 0;
    BG_EACH_PLAYER (id, solo->game) {
        if (!bg_player(solo->game, id)->bot) {
            solo->player = id;
            people++;
        }
    }
    return people == 1 ||
           bg_refuse(solo->game, BG_NOT_ALLOWED,
                     "This save has %d people's towns, and a game played alone has one.", people);
}

static bool fill_game(BgSolo *solo, const BgSettings *settings, BgWork *fill, void *context) {
    if (!create_game(solo, settings) ||
        !outcome(solo, bg_transact(solo->game, fill, context) && find_person(solo))) {
        return false;
    }
    bg_event_queue_attach(&solo->events, solo->game, EVENT_BYTES);
    BgBuffer *out = new_answer(solo);
    bg_json_open(out, '{');
    bg_json_key(out, "player");
    bg_json_int(out, solo->player.n);
    bg_json_key(out, "name");
    bg_json_text(out, bg_player(solo->game, solo->player)->name);
    bg_json_key(out, "speed");
    bg_json_int(out, bg_settings(solo->game)->speed);
    bg_json_close(out, '}');
    return outcome(solo, true);
}

typedef struct {
    const char *name;
    int32_t seed;
    int32_t speed;
    int32_t season_days;
    BgDifficulty difficulty;
} Wishes;

static const BgField wish_fields[] = {
    {BG_TEXT_POINTER(Wishes, name)},
    {BG_INT(Wishes, seed, 0, INT32_MAX)},
    {BG_INT(Wishes, speed, 1, BG_MAX_SPEED)},
    {BG_INT(Wishes, season_days, 1, BG_MAX_SEASON_DAYS)},
    {BG_ENUM(Wishes, difficulty, bg_difficulties), .optional = true}};
static const BgShape wishes_shape = BG_SHAPE(Wishes, wish_fields);

static bool found(BgRealm *game, void *context) {
    const Wishes *wishes = context;
    BgFitName fit;
    BgPlayerId player;
    return bg_script(game)->fit_name(game, wishes->name, &fit) &&
           bg_save(game)->restore(game, NULL, NULL) &&
           bg_save(game)->found_city(game, fit.name, false, &player);
}

bool bg_solo_begin(BgSolo *solo, const char *wishes, const uint8_t *secret) {
    BgRefusal why;
    Wishes read;
    json_t *parsed = bg_json_parse(wishes, strlen(wishes), &why);
    bool begun =
        (parsed && bg_json_decode(parsed, &wishes_shape, &read, &why)) || refuse(solo, &why);
    if (begun) {
        BgSettings settings = bg_default_settings();
        settings.seed = read.seed;
        settings.speed = read.speed;
        settings.season_days = read.season_days;
        settings.difficulty = read.difficulty;
        memcpy(settings.secret, secret, sizeof settings.secret);
        begun = fill_game(solo, &settings, found, &read);
    }
    json_decref(parsed);
    return begun;
}

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

static bool read_save(BgRealm *game, void *context) {
    const Bytes *save = context;
    return bg_save(game)->read(game, save->bytes, save->size, BG_CARRY_UNKNOWN);
}

bool bg_solo_import(BgSolo *solo, const char *save, size_t size) {
    BgSettings settings = bg_default_settings();
    return fill_game(solo, &settings, read_save, &(Bytes){save, size});
}

typedef struct {
    BgRowVisitor *visit;
    void *context;
} Visitor;

static bool skip_deleted(void *context, const BgPackedRow *row) {
    const Visitor *next = context;
    return !row->bytes || next->visit(next->context, row);
}

static bool latest_rows(BgRealm *game, void *source, BgRowVisitor *visit, void *context) {
    const Bytes *rows = source;
    BgBatch batch = {0};
    // Unless something that follows gives a cause of its own.
    bg_refuse_for_memory(bg_refusal(game));
    bool whole = rows->size > 0 && bg_batch_unpack(rows->bytes, rows->size, bg_batch_add, &batch);
    if (!whole && !batch.packed.failed) {
        bg_refusal_set(bg_refusal(game), BG_DAMAGED_SAVE, "The stored game is cut short.");
    }
    bool read = whole && bg_batch_visit(&batch, skip_deleted, &(Visitor){visit, context});
    bg_batch_free(&batch);
    return read;
}

static bool restore(BgRealm *game, void *rows) {
    return bg_save(game)->restore(game, latest_rows, rows);
}

bool bg_solo_open(BgSolo *solo, const char *rows, size_t size) {
    BgSettings settings = bg_default_settings();
    return fill_game(solo, &settings, restore, &(Bytes){rows, size});
}

static bool write_save(BgRealm *game, void *text) {
    return bg_save(game)->write(game, text);
}

bool bg_solo_export(BgSolo *solo) {
    return outcome(solo, bg_rehearse(solo->game, write_save, new_answer(solo)));
}

static bool pack(BgSolo *solo, bool (*give)(BgRealm *, BgRowVisitor *, void *)) {
    BgBatch batch = {.packed = *new_answer(solo)};
    bool packed = give(solo->game, bg_batch_add, &batch);
    solo->answer = batch.packed;
    return outcome(solo, packed || bg_refuse_for_memory(bg_refusal(solo->game)));
}

bool bg_solo_rows(BgSolo *solo) {
    return pack(solo, bg_visit_rows);
}

bool bg_solo_changes(BgSolo *solo) {
    return pack(solo, bg_take_changes);
}

static bool ask(BgSolo *solo, bool is_view, const char *name, const char *arguments) {
    json_t *parsed = bg_json_parse(arguments, strlen(arguments), bg_refusal(solo->game));
    BgCall call = {solo->player, name, parsed, .from_query = is_view};
    bool done =
        parsed && (is_view ? bg_game_view : bg_game_command)(solo->game, &call, new_answer(solo));
    json_decref(parsed);
    return outcome(solo, done);
}

bool bg_solo_command(BgSolo *solo, const char *name, const char *arguments) {
    return ask(solo, false, name, arguments);
}

bool bg_solo_view(BgSolo *solo, const char *name, const char *arguments) {
    return ask(solo, true, name, arguments);
}

static bool next_season(BgRealm *game, void *context) {
    (void)context;
    return bg_season(game)->next(game);
}

bool bg_solo_next_season(BgSolo *solo) {
    bg_buffer_add_text(new_answer(solo), "{}");
    return outcome(solo, bg_transact(solo->game, next_season, NULL));
}

int32_t bg_solo_now(const BgSolo *solo) {
    return (int32_t)bg_min(bg_now(solo->game), INT32_MAX);
}

int32_t bg_solo_next_due(const BgSolo *solo) {
    return (int32_t)bg_min(bg_next_due(solo->game), INT32_MAX);
}

bool bg_solo_advance(BgSolo *solo, int32_t to, int32_t most) {
    new_answer(solo);
    return outcome(solo, bg_advance_some(solo->game, to, most));
}

bool bg_solo_events(BgSolo *solo) {
    BgBuffer *out = new_answer(solo);
    BogatyriEvent event;
    bg_buffer_add_byte(out, '[');
    while (bg_event_queue_take(&solo->events, &event)) {
        bg_buffer_add_text(out, out->size > 1 ? ",[\"" : "[\"");
        bg_buffer_add_text(out, event.name);
        bg_buffer_add_text(out, "\",");
        bg_buffer_add_text(out, event.json);
        bg_buffer_add_byte(out, ']');
    }
    bg_buffer_add_byte(out, ']');
    return outcome(solo, true);
}
