#include "game/dispatch.h"

#include <string.h>

#include "contracts/attendance.h"
#include "game/game.h"
#include "game/spelling.h"
#include "game/wiring.h"

static const BgAction *find(const BgRealm *realm, BgActionKind kind, const char *name) {
    for (const void *const *at = bg_extensions(realm, kind == BG_VIEW ? &bg_views : &bg_commands);
         *at; at++) {
        const BgAction *action = *at;
        if (action->name[0] == name[0] && strcmp(action->name, name) == 0) {
            return action;
        }
    }
    return NULL;
}

BgCommandKind bg_game_command_kind(const BgRealm *realm, const char *name) {
    const BgAction *action = find(realm, BG_COMMAND, name);
    return action ? action->kind : BG_MOVE;
}

const BgAction *bg_action_named(BgRealm *realm, BgActionKind kind, const char *name) {
    const BgAction *action = find(realm, kind, name);
    if (action) {
        return action;
    }
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(bg_refusal(realm), kind == BG_VIEW ? BG_UNKNOWN_VIEW : BG_UNKNOWN_COMMAND,
                   "There is no %s %s.", kind == BG_VIEW ? "view" : "command",
                   bg_quoted(name, quoted));
    return NULL;
}

bool bg_takes_command(BgRealm *realm, BgPlayerId player, const BgAction *command) {
    return command->kind != BG_MOVE || command->on_vacation || command->dev ||
           !bg_has_contract(realm, BG_ATTENDANCE) || bg_check_not_on_vacation(realm, player);
}

const char *bg_game_command_name(int position) {
    const BgAction *action = bg_extension_at(bg_game_modules, &bg_commands, position);
    return action ? action->name : NULL;
}

const char *bg_game_view_name(int position) {
    const BgAction *action = bg_extension_at(bg_game_modules, &bg_views, position);
    return action ? action->name : NULL;
}
