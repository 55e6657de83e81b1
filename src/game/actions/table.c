#include "game/actions/table.h"

#include <string.h>

#include "game/game.h"
#include "game/spelling.h"

static const BgAction *const commands[] = {
    bg_town_commands,    bg_war_commands,  bg_circle_commands,
    bg_chat_commands,    bg_mail_commands, bg_quest_commands,
    bg_absence_commands, bg_dev_commands,  NULL};
static const BgAction *const views[] = {
    bg_city_views,   bg_building_views, bg_map_views,  bg_war_views,
    bg_circle_views, bg_ranking_views,  bg_chat_views, bg_mail_views,
    bg_quest_views,  bg_absence_views,  NULL};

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

static const BgAction *find(const BgAction *const *lists, const char *name) {
    for (; *lists; lists++) {
        for (const BgAction *action = *lists; action->name; action++) {
            if (action->name[0] == name[0] && strcmp(action->name, name) == 0) {
                return action;
            }
        }
    }
    return NULL;
}

BgCommandKind bg_game_command_kind(const char *name) {
    const BgAction *action = find(commands, name);
    return action ? action->kind : BG_MOVE;
}

const BgAction *bg_action_named(BgRealm *realm, BgActionKind kind, const char *name) {
    const BgAction *action = find(kind == BG_VIEW ? views : commands, name);
    if (action) {
        return action;
    }
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(bg_refusal(realm), kind == BG_VIEW ? BG_UNKNOWN_VIEW : BG_UNKNOWN_COMMAND,
                   "There is no %s %s.", kind == BG_VIEW ? "view" : "command",
                   bg_quoted(name, quoted));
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
