// Chat: the world's channel and each Circle's, and who may speak to whom.
#pragma once

#include "contracts/script.h"
#include "contracts/words.h"

typedef struct {
    int64_t number;  // rises through all channels
    BgPlayerId from; // BG_REALM for an announcement
    BgTime at;
    int64_t report; // one of the sender's that it shares, or 0
    char text[BG_MESSAGE_SIZE];
} BgMessage;

typedef struct {
    // Of `const BgMessage *`, in scratch memory, oldest first: those after a number, but for the
    // ones of blocked players. Only the used part of each text is there.
    bool (*history)(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t after,
                    BgList *messages);
    bool (*can_write)(BgRealm *realm, BgPlayerId player, BgChannel channel);
    // With a `report`, the text may be empty.
    bool (*send)(BgRealm *realm, BgPlayerId player, BgChannel channel, const char *text,
                 int64_t report, int64_t *number);

    // The number of the last message that the player has read there.
    int64_t (*last_read)(BgRealm *realm, BgPlayerId player, BgChannel channel);
    void (*mark_read)(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t number);

    bool (*set_blocked)(BgRealm *realm, BgPlayerId player, BgPlayerId other, bool blocked);
    // Of BgPlayerId, in scratch memory.
    BgList (*blocked)(BgRealm *realm, BgPlayerId player);
    bool (*can_block_more)(BgRealm *realm, BgPlayerId player);

    // For any words that others will read: refuses a player who is muted.
    bool (*has_voice)(BgRealm *realm, BgPlayerId player);
    // For a letter: refuses a sender who is muted or too quick, or a block either way, and counts
    // the letter.
    bool (*address)(BgRealm *realm, BgPlayerId from, BgPlayerId to);

    // For those who keep order; the caller decides who does. A time in the past lifts a mute.
    bool (*mute)(BgRealm *realm, BgPlayerId player, BgTime until);
    BgTime (*muted_until)(BgRealm *realm, BgPlayerId player); // 0 if not muted
    // A message in a channel of the reader's, even a blocked player's; BG_REALM reads all channels.
    // NULL after refusing.
    const BgMessage *(*find)(BgRealm *realm, BgPlayerId reader, int64_t number, BgChannel *channel);
    bool (*remove)(BgRealm *realm, int64_t number);
    bool (*announce)(BgRealm *realm, const char *text, int64_t *number);
} BgChat;

typedef struct {
    BgChannel channel;
    int64_t message; // 0 in chat_changed, after which the channel is to be read afresh
} BgChatNews;

extern const BgShape bg_chat_news_shape;

#define BG_CHAT_NAMES(X) \
    X(CODE, BG_EMPTY_MESSAGE, "empty_message", 400) \
    X(CODE, BG_MUTED, "muted", 403) \
    X(CODE, BG_BLOCKED, "blocked", 409) \
    X(CODE, BG_UNKNOWN_MESSAGE, "unknown_message", 404) \
    X(EVENT, BG_CHAT_MESSAGE, "chat_message", bg_chat_news_shape) \
    X(EVENT, BG_CHAT_CHANGED, "chat_changed", bg_chat_news_shape) \
    X(COUNTER, BG_MESSAGE_IDS, "message", 8)
BG_DECLARE_CONTRACT(BG_CHAT, BG_CHAT_NAMES);

static inline const BgChat *bg_chat(BgRealm *realm) {
    return bg_contract(realm, BG_CHAT);
}
