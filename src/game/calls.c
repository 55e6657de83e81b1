// The one table of commands and views, and the steps that every call takes.
#include <stdalign.h>
#include <string.h>

#include "core/clock.h"
#include "core/contracts/population.h"
#include "core/json.h"
#include "core/players.h"
#include "game/actions/action.h"
#include "game/game.h"
#include "game/json_reader.h"
#include "game/spelling.h"

static const BgAction *const commands[] = {bg_town_commands,
                                           bg_war_commands,
                                           bg_circle_commands,
                                           bg_chat_commands,
                                           bg_mail_commands,
                                           bg_dev_commands,
                                           NULL};
static const BgAction *const views[] = {
    bg_city_views,   bg_building_views, bg_map_views,  bg_war_views,
    bg_circle_views, bg_chat_views,     bg_mail_views, NULL};

static const BgAction *action_at(const BgAction *const *lists, int position) {
    for (; *lists; lists++) {
        for (const BgAction *action = *lists; action->name; action++) {
            if (position-- == 0) {
                return action;
            }
        }
    }
    return NULL;
}

static const BgAction *action_named(const BgAction *const *lists, const char *name) {
    for (; *lists; lists++) {
        for (const BgAction *action = *lists; action->name; action++) {
            if (strcmp(action->name, name) == 0) {
                return action;
            }
        }
    }
    return NULL;
}

const char *bg_game_command_name(int position) {
    const BgAction *action = action_at(commands, position);
    return action ? action->name : NULL;
}

const char *bg_game_view_name(int position) {
    const BgAction *action = action_at(views, position);
    return action ? action->name : NULL;
}

typedef struct {
    const BgCall *call;
    const BgAction *action;
    BgBuffer *reply;
    alignas(max_align_t) char arguments[BG_MAX_ARGUMENTS_SIZE];
} Request;

static bool note_presence(BgRealm *realm, void *context) {
    const Request *request = context;
    bg_population(realm)->note_presence(realm, request->call->player);
    return true;
}

static bool admit(BgRealm *realm, Request *request) {
    const BgCall *call = request->call;
    if (request->action->dev && !call->dev) {
        return bg_refuse(realm, BG_DEV_ONLY, "%s needs a server started with --dev.", call->name);
    }
    if (!bg_check_player(realm, call->player) ||
        !(call->from_query ? bg_json_decode_query : bg_json_decode)(
            call->arguments, request->action->arguments, request->arguments, bg_refusal(realm))) {
        return false;
    }
    // An earlier command may have left something due in this very second.
    return bg_advance(realm, bg_now(realm)) &&
           (!bg_population(realm)->presence_is_due(realm, call->player) ||
            bg_transact(realm, note_presence, request));
}

static bool answer(BgRealm *realm, void *context) {
    const Request *request = context;
    const BgAction *action = request->action;
    void *result = bg_scratch(realm, action->result->size);
    bg_shape_clear(action->result, result);
    bg_population(realm)->catch_up(realm, request->call->player);
    if (!action->run(realm, request->call->player, request->arguments, result)) {
        return false;
    }
    bg_buffer_clear(request->reply);
    bg_json_object(request->reply, action->result, result);
    return !request->reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

static bool obey(BgRealm *realm, void *context) {
    const BgCall *call = ((const Request *)context)->call;
    return answer(realm, context) && (!call->then || call->then(realm, call->context));
}

static bool prepare(BgRealm *realm, const BgAction *const *lists, Request *request) {
    request->action = action_named(lists, request->call->name);
    if (!request->action) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refuse(realm, lists == views ? BG_UNKNOWN_VIEW : BG_UNKNOWN_COMMAND,
                         "There is no %s %s.", lists == views ? "view" : "command",
                         bg_quoted(request->call->name, quoted));
    }
    return admit(realm, request) &&
           (!request->action->before || request->action->before(realm, request->arguments));
}

bool bg_game_command(BgRealm *realm, const BgCall *call, BgBuffer *reply) {
    Request request;
    request.call = call;
    request.reply = reply;
    return prepare(realm, commands, &request) && bg_transact(realm, obey, &request);
}

bool bg_game_view(BgRealm *realm, const BgCall *call, BgBuffer *reply) {
    Request request;
    request.call = call;
    request.reply = reply;
    return prepare(realm, views, &request) && bg_rehearse(realm, answer, &request);
}
