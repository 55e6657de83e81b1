#include "contracts/actions.h"
#include "contracts/mail.h"
#include "core/page.h"
#include "modules/mail/actions.h"

typedef struct {
    int64_t id;
    BgPlayerId player;
    char name[BG_NAME_SIZE];
    bool sent;
    bool read;
    BgTime at;
    const char *text;
    bool bot;
    int32_t key;
    int32_t character;
    BgPlayerId about;
    char about_name[BG_NAME_SIZE];
    bool about_bot;
} Letter;

static const BgField letter_fields[] = {
    {BG_ID(Letter, id)},
    {BG_PLAYER(Letter, player), .about = "The other of the two."},
    {BG_TEXT(Letter, name), .optional = true, .about = "Absent once they have left the realm."},
    {BG_BOOL(Letter, sent), .about = "Whether this player wrote it."},
    {BG_BOOL(Letter, read)},
    {BG_TIME(Letter, at)},
    {BG_TEXT_POINTER(Letter, text),
     .about = "Of a neighbour's letter, only the name of its `key`."},
    {BG_BOOL(Letter, bot), .optional = true, .about = "A neighbour wrote it, and takes no reply."},
    {BG_ENUM_OR_NONE(Letter, key, bg_letter_keys),
     .about = "What a neighbour says. The client has the words, for each `character`."},
    {BG_ENUM_OR_NONE(Letter, character, bg_voices)},
    {BG_PLAYER(Letter, about), .optional = true, .about = "The raider, in a call for help."},
    {BG_TEXT(Letter, about_name), .optional = true},
    {BG_BOOL(Letter, about_bot), .optional = true},
};
static const BgShape letter_shape = BG_SHAPE_WITH(Letter, letter_fields, .name = "Letter");

static const BgField letters_fields[] = {
    {BG_FIELD_AT(BgListPage, items, "letters", BG_KIND_LIST), .shape = &letter_shape},
    {BG_BOOL(BgListPage, more), .optional = true,
     .about = "Given if the list goes on past this page, which holds at most 512 KiB."},
};
static const BgShape letters_shape = BG_SHAPE(BgListPage, letters_fields);

static bool view_letters(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgMailPage *page = arguments;
    BgList filed = bg_mail(realm)->letters(realm, player, page->before, page->limit + 1);
    Letter *letters = bg_scratch(realm, (size_t)filed.count * sizeof *letters);
    for (int32_t i = 0; i < filed.count; i++) {
        const BgFiledLetter *item = (const BgFiledLetter *)filed.items + i;
        const BgLetter *letter = item->letter;
        letters[i] = (Letter){item->id,     letter->with,   "",
                              letter->sent, letter->read,   letter->at,
                              letter->text, .key = BG_NONE, .character = BG_NONE};
        letters[i].bot = bg_copy_name(realm, letter->with, letters[i].name);
        if (item->keyed) {
            letters[i].text = bg_letter_keys.names[item->keyed->key];
            letters[i].key = item->keyed->key;
            letters[i].character = item->keyed->character;
            letters[i].about = item->keyed->about;
            letters[i].about_bot = bg_copy_name(realm, item->keyed->about, letters[i].about_name);
        }
    }
    return bg_take_page(realm, &letter_shape, (BgList){letters, filed.count}, page->limit, result);
}

typedef struct {
    BgPlayerId player;
    const char *text;
} Draft;

static const BgField draft_fields[] = {{BG_PLAYER(Draft, player)}, {BG_TEXT_POINTER(Draft, text)}};
static const BgShape draft_shape = BG_SHAPE(Draft, draft_fields);
static BG_BARE(sent_shape, int64_t, "letter", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);
static BG_BARE(letter_id_shape, int64_t, "letter", BG_KIND_INT, .min = 1, .max = BG_MAX_ID,
               .optional = true);

static bool send_letter(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const Draft *draft = arguments;
    return bg_mail(realm)->send_letter(realm, player, draft->player, draft->text, result);
}

static bool read_letters(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_mail(realm)->mark_letter_read(realm, player, *(const int64_t *)arguments);
}

static const BgAction commands[] = {
    {"letter_send", &draft_shape, &sent_shape, send_letter, .kind = BG_SPEECH,
     .about = "Sends a letter of up to 2,000 characters to a human player."},
    {"read_letters", &letter_id_shape, &bg_nothing, read_letters, .kind = BG_NOTE,
     .about = "Marks one letter as read or, with none named, all."},
};

static const BgAction views[] = {
    {"letters", &bg_mail_page_shape, &letters_shape, view_letters,
     .about =
         "Letters sent and received, newest first. Up to `limit` letters with ids below `before`."},
};

const BgExtension bg_letter_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
