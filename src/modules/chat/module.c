#include "modules/chat/module.h"

#include "contracts/circle.h"
#include "contracts/save.h"
#include "core/groups.h"
#include "core/players.h"
#include "modules/chat/actions.h"
#include "modules/chat/balance.h"
#include "modules/chat/channels.h"
#include "modules/chat/manners.h"

static const BgChat contract = {
    .history = bg_chat_history,
    .can_write = bg_chat_can_write,
    .send = bg_chat_send,
    .last_read = bg_chat_last_read,
    .mark_read = bg_chat_mark_read,
    .set_blocked = bg_chat_set_blocked,
    .blocked = bg_chat_blocked,
    .can_block_more = bg_chat_can_block_more,
    .has_voice = bg_has_voice,
    .address = bg_chat_address,
    .mute = bg_chat_mute,
    .muted_until = bg_chat_muted_until,
    .find = bg_chat_find,
    .remove = bg_chat_remove,
    .announce = bg_chat_announce,
};

static bool close_channel(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    bg_group_delete(realm, &bg_messages_table, BG_NEWS(BgCircleNews, event)->circle.n);
    return true;
}

// Mutes and blocks are about people, who stay.
static bool forget_talk(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event;
    (void)context;
    bg_delete_all(realm, &bg_messages_table, BG_REALM);
    BG_EACH_PLAYER (player, realm) {
        bg_delete_all(realm, &bg_pace_table, player);
        bg_delete_all(realm, &bg_bookmarks_table, player);
    }
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_CIRCLE_DISSOLVED, close_channel}, {BG_GAME_RESET, forget_talk}, {0}};

static const BgTable *const tables[] = {&bg_messages_table, &bg_mutes_table,     &bg_blocks_table,
                                        &bg_pace_table,     &bg_bookmarks_table, NULL};
static const BgSection section = {
    "chat",
    1,
    tables,
    .outlives_restart = true,
    .outlives_reset = true,
    .check = bg_chat_check,
    .removing = bg_chat_forget,
};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_chat_balance), BG_EXTEND_WITH(bg_chat_actions), {0}};

const BgModule bg_chat_module = {"chat",   BG_CHAT,       &contract,
                                 &section, subscriptions, .extensions = extensions};
