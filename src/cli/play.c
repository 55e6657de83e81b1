#include <string.h>

#include "cli/files.h"
#include "cli/subcommands.h"
#include "contracts/policy.h"
#include "core/players.h"
#include "game/json_reader.h"
#include "game/spelling.h"
#include "server/host/directory.h"
#include "server/host/names.h"
#include "server/problem.h"

#define MAX_LINE_SIZE (64 * 1024)

// Keeps at most one byte more than a line may have. False at the end of the input. `ending` is the
// byte that ended the line before: looking past a CR for its LF could block a reply.
static bool read_line(FILE *input, BgBuffer *line, int *ending) {
    bg_buffer_clear(line);
    int byte = getc_unlocked(input);
    if (byte == '\n' && *ending == '\r') {
        byte = getc_unlocked(input);
    }
    if (byte == EOF) {
        return false;
    }
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc_unlocked(input)) {
        if (line->size <= MAX_LINE_SIZE) {
            bg_buffer_add_byte(line, (char)byte);
        }
    }
    *ending = byte;
    return true;
}

static bool is_blank(BgBuffer *line) {
    const char *text = bg_buffer_text(line);
    size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return mark + strspn(text + mark, " \t") == line->size && line->size <= MAX_LINE_SIZE;
}

typedef struct {
    char name[BG_NAME_SIZE];
    BgPlayerId player;
} Actor;

static bool found(BgRealm *realm, void *context) {
    Actor *actor = context;
    return bg_save(realm)->found_city(realm, actor->name, false, &actor->player);
}

// A scenario's names are labels: any will do that the roster can hold, however short or alike.
static bool find_actor(BgRealm *realm, BgDirectory *directory, const char *name, Actor *actor) {
    if (strlen(name) >= sizeof actor->name) {
        return bg_refuse(realm, BG_BAD_NAME, "A name has at most %d bytes.", BG_NAME_SIZE - 1);
    }
    if (!bg_directory_update(directory, realm)) {
        return false;
    }
    if (!bg_tidy_name(name, actor->name, bg_refusal(realm))) {
        snprintf(actor->name, sizeof actor->name, "%s", name);
    }
    actor->player = bg_player_named(directory, actor->name);
    return actor->player.n != 0 || bg_transact(realm, found, actor);
}

static bool is_step(BgRealm *realm, const json_t *step) {
    if (!json_is_object(step)) {
        return bg_refuse(realm, BG_WRONG_TYPE, "A line must be a JSON object.");
    }
    const json_t *who = json_object_get(step, "as");
    const json_t *command = json_object_get(step, "do");
    const json_t *view = json_object_get(step, "view");
    if (command && view) {
        return bg_refuse(realm, BG_MALFORMED, "A line has \"do\" or \"view\", not both.");
    }
    if (!who || (!command && !view)) {
        return bg_refuse(realm, BG_MISSING_FIELD, "A line needs \"as\", and \"do\" or \"view\".");
    }
    return (json_is_string(who) && json_is_string(command ? command : view)) ||
           bg_refuse(realm, BG_WRONG_TYPE, "Fields \"as\", \"do\" and \"view\" must be text.");
}

static bool take_step(BgRun *run, BgDirectory *directory, json_t *step) {
    BgRealm *realm = run->realm;
    Actor actor;
    if (!is_step(realm, step) ||
        !find_actor(realm, directory, json_string_value(json_object_get(step, "as")), &actor)) {
        return false;
    }
    bool is_command = json_object_get(step, "do") != NULL;
    const char *key = is_command ? "do" : "view";
    json_t *name = json_incref(json_object_get(step, key));
    json_object_del(step, "as");
    json_object_del(step, key);
    BgCall call = {actor.player, json_string_value(name), step, .dev = true};
    bool done = (is_command ? bg_game_command : bg_game_view)(realm, &call, &run->text);
    json_decref(name);
    return done;
}

// As the first line of a list, or of an object that an editor has laid out over several.
static bool opens_a_document(BgBuffer *line) {
    const char *text = bg_buffer_text(line);
    text += bg_mark_size(text, line->size);
    return text[0] == '[' || strcmp(text, "{") == 0;
}

static void play_line(BgRun *run, BgDirectory *directory, BgBuffer *line, long long number) {
    BgRefusal *why = bg_refusal(run->realm);
    json_t *step = NULL;
    if (line->size > MAX_LINE_SIZE) {
        bg_refusal_set(why, BG_TOO_LARGE, "A line may have %d bytes.", MAX_LINE_SIZE);
    } else {
        step = bg_json_parse(bg_buffer_text(line), line->size, why);
        if (!step && opens_a_document(line)) {
            bg_refusal_set(why, BG_MALFORMED,
                           "Write each step as one object on one line, with no list around them.");
        }
    }
    if (!step) {
        bg_refusal_within(why, why->code, "Line %lld of the scenario", number);
    }
    if (!step || !take_step(run, directory, step)) {
        bg_problem_json(&run->text, why);
    }
    json_decref(step);
    puts(bg_buffer_text(&run->text));
    // Whoever feeds the input may be waiting for this reply.
    fflush(stdout);
}

static bool play_all(BgRun *run, FILE *input) {
    BgDirectory *directory = bg_directory_create();
    BgBuffer line = {0};
    int ending = EOF;
    bool going = directory || bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    for (long long number = 1; going && !ferror(stdout) && read_line(input, &line, &ending);
         number++) {
        going = number > 1 || bg_input_is_narrow(&line, &run->why);
        if (going && !is_blank(&line)) {
            play_line(run, directory, &line, number);
        }
    }
    bg_buffer_free(&line);
    bg_directory_destroy(directory);
    return going;
}

bool bg_run_play(BgRun *run) {
    FILE *input = bg_begin_in_memory(run) ? bg_input_open(run->options.file, &run->why) : NULL;
    if (!input) {
        return false;
    }
    static const BgPolicy unlimited = {.no_rate_limits = true};
    if (run->options.rate_limit == 0) {
        bg_register(run->realm, BG_POLICY, &unlimited);
    }
    bool played = play_all(run, input);
    return bg_input_close(input, run->options.file, &run->why) && played;
}
