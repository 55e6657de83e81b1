#include "cli/files.h"
#include "cli/subcommands.h"
#include "game/json_reader.h"

#define MAX_REQUEST_SIZE (64 * 1024)

bool bg_run_battle(BgRun *run) {
    if (!bg_read_whole(run->options.file, MAX_REQUEST_SIZE, &run->text, &run->why) ||
        !bg_begin_in_memory(run)) {
        return false;
    }
    json_t *request = bg_json_parse(bg_buffer_text(&run->text), run->text.size, &run->why);
    bool fought =
        request && (bg_game_battle(run->realm, request, &run->text) || bg_realm_refused(run));
    json_decref(request);
    if (fought) {
        puts(bg_buffer_text(&run->text));
    }
    return fought;
}
