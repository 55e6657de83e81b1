#include "server/host/admin_request.h"

#include <string.h>

#include "game/json_reader.h"
#include "game/spelling.h"
#include "server/host/names.h"
#include "server/problem.h"

static bool add_player(BgRealm *realm, BgDirectory *directory, const char *typed,
                       json_t *arguments) {
    if (!bg_directory_update(directory, realm)) {
        return false;
    }
    char name[BG_NAME_SIZE];
    bool tidied = bg_tidy_name(typed, name, bg_refusal(realm));
    BgPlayerId player = bg_player_named(directory, tidied ? name : typed);
    if (player.n == 0) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refuse(realm, BG_UNKNOWN_PLAYER,
                         "Nobody is called %s. `bogatyri admin players TEXT` searches the names.",
                         bg_quoted(typed, quoted));
    }
    return json_object_set_new(arguments, "player", json_integer(player.n)) == 0 ||
           bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

static bool obey(BgRealm *realm, BgDirectory *directory, json_t *request, BgAct *act,
                 BgBuffer *reply) {
    json_t *arguments = NULL;
    const char *whom = NULL;
    if (json_unpack(request, "{s:s, s:o, s?s, s?s !}", "act", &act->name, "arguments", &arguments,
                    "whom", &whom, "hash", &act->hash) != 0) {
        return bg_refuse(realm, BG_MALFORMED,
                         "The server does not understand this request. Is it an older release?");
    }
    act->arguments = arguments;
    if (bg_is_oversight(act->name)) {
        return bg_oversee(realm, act, reply);
    }
    return (!whom || add_player(realm, directory, whom, arguments)) && bg_act(realm, act, reply);
}

BgPlayerId bg_run_admin_request(BgRealm *realm, BgDirectory *directory, const char *request,
                                int64_t wall, BgBackupMaker backup, BgBuffer *reply) {
    BgAct act = {.wall = wall, .directory = directory, .backup = backup};
    json_t *parsed = bg_json_parse(request, strlen(request), bg_refusal(realm));
    if (!parsed || !obey(realm, directory, parsed, &act, reply)) {
        bg_problem_json(reply, bg_refusal(realm));
    }
    json_decref(parsed);
    return act.whom;
}
