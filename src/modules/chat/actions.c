#include "contracts/actions.h"
#include "contracts/chat.h"
#include "contracts/mail.h"
#include "core/page.h"
#include "modules/chat/actions.h"

typedef struct {
    BgChannel channel;
    int64_t report;
    const char *text;
} Speech;

static const BgField speech_fields[] = {
    {BG_ENUM(Speech, channel, bg_channels)},
    {BG_TEXT_POINTER(Speech, text)},
    {BG_ID(Speech, report), .optional = true},
};
static const BgShape speech_shape = BG_SHAPE(Speech, speech_fields);
static BG_BARE(message_id_shape, int64_t, "message", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);

static bool say(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Speech *speech = arguments;
    return (speech->report == 0 || bg_mail(realm)->report(realm, player, speech->report)) &&
           bg_chat(realm)->send(realm, player, speech->channel, speech->text, speech->report,
                                result);
}

static bool mark_read(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgPost *post = arguments;
    bg_chat(realm)->mark_read(realm, player, post->channel, post->message);
    return true;
}

static bool block(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_chat(realm)->set_blocked(realm, player, *(const BgPlayerId *)arguments, true);
}

static bool unblock(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_chat(realm)->set_blocked(realm, player, *(const BgPlayerId *)arguments, false);
}

static const BgAction commands[] = {
    {"chat_send", &speech_shape, &message_id_shape, say, .kind = BG_SPEECH,
     .about = "Says something, cut to 300 characters. With a report of the player's to share, the "
              "text may be empty."},
    {"chat_read", &bg_post_shape, &bg_nothing, mark_read, .kind = BG_NOTE,
     .about = "Notes that the player has read a channel up to a message."},
    {"block", &bg_player_id_shape, &bg_nothing, block, .kind = BG_NOTE,
     .about = "Hides a player's messages and refuses their letters."},
    {"unblock", &bg_player_id_shape, &bg_nothing, unblock, .kind = BG_NOTE,
     .about = "Undoes `block`."},
};

static const BgField reading_fields[] = {
    {BG_ENUM(BgPost, channel, bg_channels)},
    {BG_FIELD_AT(BgPost, message, "after", BG_KIND_INT), .max = BG_MAX_ID, .optional = true},
};
static const BgShape reading_shape = BG_SHAPE(BgPost, reading_fields);

typedef struct {
    int64_t id;
    char from[BG_NAME_SIZE];
    BgPlayerId player;
    const char *text;
    BgTime at;
    bool shares_report;
} Line;

static const BgField line_fields[] = {
    {BG_ID(Line, id)},
    {BG_TEXT(Line, from)},
    {BG_PLAYER(Line, player), .optional = true},
    {BG_TEXT_POINTER(Line, text)},
    {BG_TIME(Line, at)},
    {BG_BOOL(Line, shares_report), .optional = true},
};
static const BgShape line_shape =
    BG_SHAPE_WITH(Line, line_fields, .name = "Message",
                  .about = "An announcement has no `player`, and an empty `from`.");

typedef struct {
    BgListPage page;
    int64_t read;
    BgRefusal refusal;
} Channel;

static const BgField channel_fields[] = {
    {BG_FIELD_AT(Channel, page.items, "messages", BG_KIND_LIST), .shape = &line_shape},
    {BG_FIELD_AT(Channel, page.more, "more", BG_KIND_BOOL), .optional = true,
     .about = "Given if the list goes on past this page, which holds at most 512 KiB."},
    {BG_INT(Channel, read, 0, BG_MAX_ID),
     .about = "The last message that the player has read here."},
    {BG_REFUSAL(Channel, refusal)},
};
static const BgShape channel_shape = BG_SHAPE_WITH(Channel, channel_fields, .name = "Chat");

static bool view_chat(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgChat *chat = bg_chat(realm);
    const BgPost *after = arguments;
    BgList history;
    if (!chat->history(realm, player, after->channel, after->message, &history)) {
        return false;
    }
    Line *lines = bg_scratch(realm, (size_t)history.count * sizeof *lines);
    for (int32_t i = 0; i < history.count; i++) {
        const BgMessage *message = ((const BgMessage *const *)history.items)[i];
        lines[i] = (Line){message->number, "",          message->from,
                          message->text,   message->at, message->report != 0};
        bg_copy_name(realm, message->from, lines[i].from);
    }
    Channel *channel = result;
    *channel = (Channel){.read = chat->last_read(realm, player, after->channel)};
    bg_note_refusal(realm, chat->can_write(realm, player, after->channel), &channel->refusal);
    return bg_take_page(realm, &line_shape, (BgList){lines, history.count}, INT32_MAX,
                        &channel->page);
}

typedef struct {
    BgPlayerId player;
    char name[BG_NAME_SIZE];
} Person;

static const BgField person_fields[] = {{BG_PLAYER(Person, player)}, {BG_TEXT(Person, name)}};
static const BgShape person_shape = BG_SHAPE_WITH(Person, person_fields, .name = "Person");

typedef struct {
    BgList players;
    bool full;
} Blocked;

static const BgField blocked_fields[] = {
    {BG_LIST(Blocked, players, person_shape)},
    {BG_BOOL(Blocked, full), .optional = true, .about = "There only if no more may be blocked."}};
static const BgShape blocked_shape = BG_SHAPE(Blocked, blocked_fields);

static bool view_blocked(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    BgList blocked = bg_chat(realm)->blocked(realm, player);
    Person *people = bg_scratch(realm, (size_t)blocked.count * sizeof *people);
    for (int32_t i = 0; i < blocked.count; i++) {
        people[i].player = ((const BgPlayerId *)blocked.items)[i];
        bg_copy_name(realm, people[i].player, people[i].name);
    }
    *(Blocked *)result =
        (Blocked){{people, blocked.count}, !bg_chat(realm)->can_block_more(realm, player)};
    return true;
}

static const BgAction views[] = {
    {"chat", &reading_shape, &channel_shape, view_chat,
     .about = "A channel's messages, oldest first, but for those of blocked players. Those with "
              "ids above `after`."},
    {"blocked", &bg_nothing, &blocked_shape, view_blocked,
     .about = "The players whom this one has blocked."},
};

const BgExtension bg_chat_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
