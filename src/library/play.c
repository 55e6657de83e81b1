// Playing in a realm: players, time, commands, views, events and battles.
#include "contracts/script.h"
#include "core/clock.h"
#include "core/json.h"
#include "core/text.h"
#include "game/json_reader.h"
#include "library/handle.h"

#define MAX_REQUEST_SIZE (64 * 1024)
#define MAX_ADVANCE (30 * BG_DAY)

typedef struct {
    const char *name;
    BgPlayerId player;
} Founder;

static bool found(BgRealm *game, void *context) {
    Founder *founder = context;
    if (bg_script(game)->is_blank(founder->name)) {
        return bg_refuse(game, BG_BAD_NAME, "A name needs a character that can be seen.");
    }
    return bg_save(game)->found_city(game, founder->name, false, &founder->player);
}

int32_t bogatyri_add_player(BogatyriRealm *realm, const char *name, BogatyriError *error) {
    Founder founder = {name};
    bool done = bg_is_given(realm, "realm", error) && bg_is_given(name, "name", error) &&
                bg_outcome(realm, bg_transact(realm->game, found, &founder), error);
    return done ? founder.player.n : -1;
}

const char *bogatyri_players(BogatyriRealm *realm, BogatyriError *error) {
    if (!bg_is_given(realm, "realm", error)) {
        return NULL;
    }
    BgBuffer *out = &realm->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "players");
    bg_json_open(out, '[');
    BG_EACH_PLAYER (id, realm->game) {
        const BgPlayer *player = bg_player(realm->game, id);
        bg_json_open(out, '{');
        bg_json_key(out, "player");
        bg_json_int(out, id.n);
        bg_json_key(out, "name");
        bg_json_text(out, player->name);
        bg_json_key(out, "bot");
        bg_json_bool(out, player->bot);
        bg_json_close(out, '}');
    }
    bg_json_close(out, ']');
    bg_json_close(out, '}');
    return bg_text_outcome(realm, true, error);
}

int64_t bogatyri_now(BogatyriRealm *realm, BogatyriError *error) {
    return bg_is_given(realm, "realm", error) ? bg_now(realm->game) : -1;
}

static bool advance(BgRealm *game, int64_t seconds) {
    if (seconds < 0 || seconds > MAX_ADVANCE) {
        return bg_refuse(game, BG_OUT_OF_RANGE, "`seconds` must be from 0 to %lld, not %lld.",
                         (long long)MAX_ADVANCE, (long long)seconds);
    }
    return bg_advance(game, bg_now(game) + seconds);
}

int64_t bogatyri_advance(BogatyriRealm *realm, int64_t seconds, BogatyriError *error) {
    bool done = bg_is_given(realm, "realm", error) &&
                bg_outcome(realm, advance(realm->game, seconds), error);
    return done ? bg_now(realm->game) : -1;
}

// NULL after a refusal.
static json_t *parse_request(BgRealm *game, const char *text) {
    size_t size = bg_text_size(text, MAX_REQUEST_SIZE + 1);
    if (size > MAX_REQUEST_SIZE) {
        bg_refusal_set(bg_refusal(game), BG_TOO_LARGE, "A request may have %d bytes.",
                       MAX_REQUEST_SIZE);
        return NULL;
    }
    return bg_json_parse(text, size, bg_refusal(game));
}

typedef bool Perform(BgRealm *game, const BgCall *call, BgBuffer *reply);

static const char *ask(BogatyriRealm *realm, Perform *perform, int32_t player, const char *name,
                       const char *arguments, BogatyriError *error) {
    if (!bg_is_given(realm, "realm", error) || !bg_is_given(name, "name", error)) {
        return NULL;
    }
    json_t *parsed = arguments ? parse_request(realm->game, arguments) : NULL;
    BgCall call = {{player}, name, parsed, .dev = realm->dev};
    bool done = (parsed || !arguments) && perform(realm->game, &call, &realm->text);
    json_decref(parsed);
    return bg_text_outcome(realm, done, error);
}

const char *bogatyri_command(BogatyriRealm *realm, int32_t player, const char *name,
                             const char *arguments, BogatyriError *error) {
    return ask(realm, bg_game_command, player, name, arguments, error);
}

const char *bogatyri_view(BogatyriRealm *realm, int32_t player, const char *name,
                          const char *arguments, BogatyriError *error) {
    return ask(realm, bg_game_view, player, name, arguments, error);
}

int32_t bogatyri_next_event(BogatyriRealm *realm, BogatyriEvent *event, BogatyriError *error) {
    if (!bg_is_given(realm, "realm", error) || !bg_is_given(event, "event", error)) {
        return -1;
    }
    return bg_event_queue_take(&realm->events, event);
}

typedef struct {
    const json_t *request;
    BgBuffer *reply;
} Fight;

static bool fight(BgRealm *game, void *context) {
    const Fight *asked = context;
    return bg_game_battle(game, asked->request, asked->reply);
}

const char *bogatyri_battle(BogatyriRealm *realm, const char *request, BogatyriError *error) {
    if (!bg_is_given(realm, "realm", error) || !bg_is_given(request, "request", error)) {
        return NULL;
    }
    json_t *parsed = parse_request(realm->game, request);
    // Outside a transaction, a fault would end the program.
    bool done = parsed && bg_rehearse(realm->game, fight, &(Fight){parsed, &realm->text});
    json_decref(parsed);
    return bg_text_outcome(realm, done, error);
}
