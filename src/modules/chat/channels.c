#include "modules/chat/channels.h"

#include <string.h>

#include "contracts/balance.h"
#include "contracts/circle.h"
#include "contracts/facts.h"
#include "core/clock.h"
#include "core/groups.h"
#include "core/transaction.h"
#include "modules/chat/manners.h"

#define WORLD 0

static const BgField message_fields[] = {
    {BG_ID(BgMessage, number)}, {BG_PLAYER(BgMessage, from), .optional = true},
    {BG_TIME(BgMessage, at)},   {BG_ID(BgMessage, report), .optional = true},
    {BG_TEXT(BgMessage, text)},
};
static const BgShape message_shape = BG_SHAPE(BgMessage, message_fields);

static uint64_t number_of(const void *message) {
    return (uint64_t)((const BgMessage *)message)->number;
}

const BgTable bg_messages_table = {100, "messages", &message_shape, BG_MANY_PER_REALM,
                                   .key = number_of};

typedef struct {
    int64_t read;
} Bookmark;

static const BgField bookmark_fields[] = {{BG_INT(Bookmark, read, 0, BG_MAX_ID)}};
static const BgShape bookmark_shape = BG_SHAPE(Bookmark, bookmark_fields);

// With the BgChannel as id.
const BgTable bg_bookmarks_table = {104, "bookmarks", &bookmark_shape, BG_MANY_PER_PLAYER};

static bool find_group(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t *group) {
    *group = channel == BG_WORLD_CHANNEL ? WORLD : bg_circle(realm)->circle_of(realm, player).n;
    return channel == BG_WORLD_CHANNEL || *group != WORLD ||
           bg_refuse(realm, BG_NOT_ALLOWED, "Only a Circle's members read and write its channel.");
}

bool bg_chat_history(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t after,
                     BgList *messages) {
    int64_t group = WORLD;
    if (!find_group(realm, player, channel, &group)) {
        return false;
    }
    size_t room = (size_t)bg_group_count(realm, &bg_messages_table, group);
    const BgMessage **items = bg_scratch(realm, room * sizeof(const BgMessage *));
    int32_t count = 0;
    BG_EACH_IN_GROUP (BgMessage, message, realm, &bg_messages_table, group) {
        if (message->number > after && !bg_has_blocked(realm, player, message->from)) {
            items[count++] = message;
        }
    }
    *messages = (BgList){items, count};
    return true;
}

bool bg_chat_can_write(BgRealm *realm, BgPlayerId player, BgChannel channel) {
    return find_group(realm, player, channel, &(int64_t){WORLD}) && bg_has_voice(realm, player);
}

// One event for the whole realm, or one for each member of the Circle.
static void tell_readers(BgRealm *realm, BgEventKind kind, int64_t group, int64_t number) {
    if (group == WORLD) {
        bg_publish(realm, &(BgEvent){kind, bg_now(realm), BG_REALM,
                                     .details = &(BgChatNews){BG_WORLD_CHANNEL, number}});
        return;
    }
    BgList members = bg_circle(realm)->members(realm, (BgCircleId){group});
    for (int32_t i = 0; i < members.count; i++) {
        BgPlayerId member = ((const BgSeat *)members.items)[i].player;
        bg_publish(realm, &(BgEvent){kind, bg_now(realm), member,
                                     .details = &(BgChatNews){BG_CIRCLE_CHANNEL, number}});
    }
}

static BgMessage *compose(BgRealm *realm, BgPlayerId from, const char *text, int64_t report) {
    const BgScript *script = bg_script(realm);
    BgMessage *message = bg_scratch(realm, sizeof *message);
    message->from = from;
    message->at = bg_now(realm);
    message->report = report;
    memcpy(message->text, text,
           script->cut(text, bg_constants(realm)->message_characters, sizeof message->text - 1));
    if (report == 0 && script->is_blank(message->text)) {
        bg_refusal_set(bg_refusal(realm), BG_EMPTY_MESSAGE, "A message cannot be empty or blank.");
        return NULL;
    }
    return message;
}

static int64_t post(BgRealm *realm, int64_t group, BgMessage *message) {
    int32_t surplus =
        bg_group_count(realm, &bg_messages_table, group) - bg_constants(realm)->messages_kept;
    for (; surplus >= 0; surplus--) {
        bg_delete(realm, bg_group_first(realm, &bg_messages_table, group));
    }
    message->number = bg_next_id(realm, BG_MESSAGE_IDS);
    bg_group_add(realm, &bg_messages_table, group, message);
    tell_readers(realm, BG_CHAT_MESSAGE, group, message->number);
    return message->number;
}

bool bg_chat_send(BgRealm *realm, BgPlayerId player, BgChannel channel, const char *text,
                  int64_t report, int64_t *number) {
    int64_t group = WORLD;
    BgMessage *message = compose(realm, player, text, report);
    if (!message || !find_group(realm, player, channel, &group) || !bg_has_voice(realm, player) ||
        !bg_keep_pace(realm, player)) {
        return false;
    }
    *number = post(realm, group, message);
    return true;
}

bool bg_chat_announce(BgRealm *realm, const char *text, int64_t *number) {
    BgMessage *message = compose(realm, BG_REALM, text, 0);
    if (!message) {
        return false;
    }
    if (strcmp(message->text, text) != 0) {
        int32_t limit = bg_constants(realm)->message_characters;
        bg_refusal_set(bg_refusal(realm), BG_TOO_LONG, "An announcement has at most %d characters.",
                       limit);
        bg_facts(bg_refusal(realm))->limit = limit;
        return false;
    }
    *number = post(realm, WORLD, message);
    return true;
}

const BgMessage *bg_chat_find(BgRealm *realm, BgPlayerId reader, int64_t number,
                              BgChannel *channel) {
    const BgMessage *message = bg_find(realm, &bg_messages_table, (uint64_t)number);
    int64_t group = message ? bg_group_of(message) : WORLD;
    if (!message || (group != WORLD && reader.n != 0 &&
                     group != bg_circle(realm)->circle_of(realm, reader).n)) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_MESSAGE, "There is no message %lld.",
                       (long long)number);
        return NULL;
    }
    *channel = group == WORLD ? BG_WORLD_CHANNEL : BG_CIRCLE_CHANNEL;
    return message;
}

bool bg_chat_remove(BgRealm *realm, int64_t number) {
    const BgMessage *message = bg_chat_find(realm, BG_REALM, number, &(BgChannel){0});
    if (!message) {
        return false;
    }
    bg_delete(realm, message);
    tell_readers(realm, BG_CHAT_CHANGED, bg_group_of(message), 0);
    return true;
}

int64_t bg_chat_last_read(BgRealm *realm, BgPlayerId player, BgChannel channel) {
    const Bookmark *bookmark = bg_get(realm, &bg_bookmarks_table, player, channel);
    return bookmark ? bookmark->read : 0;
}

void bg_chat_mark_read(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t number) {
    int64_t read = bg_clamp(number, bg_chat_last_read(realm, player, channel),
                            bg_last_id(realm, BG_MESSAGE_IDS));
    bg_put(realm, &bg_bookmarks_table, player, channel, &(Bookmark){read});
}

bool bg_chat_forget(BgRealm *realm, BgPlayerId player) {
    int64_t told = BG_NONE;
    BG_EACH (BgMessage, message, realm, &bg_messages_table, BG_REALM) {
        if (message->from.n != player.n) {
            continue;
        }
        bg_delete(realm, message);
        if (told != bg_group_of(message)) {
            told = bg_group_of(message);
            tell_readers(realm, BG_CHAT_CHANGED, told, 0);
        }
    }
    return true;
}

bool bg_chat_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgMessage, message, realm, &bg_messages_table, owner) {
        if (message->number > bg_last_id(realm, BG_MESSAGE_IDS) ||
            bg_group_of(message) > bg_last_id(realm, BG_CIRCLE_IDS) ||
            (message->from.n != 0 && !bg_player(realm, message->from))) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Message %lld has a number, a Circle or a sender that is unknown.",
                             (long long)message->number);
        }
    }
    return true;
}
