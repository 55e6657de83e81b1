#include "server/host/directory.h"

#include <sodium.h>
#include <stdlib.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include "core/players.h"
#include "game/spelling.h"
#include "server/host/reserved_names.h"

// One character can decompose into eighteen.
#define ROOM (BG_NAME_SIZE * 18)

// Folding makes Latin "BOB" and its Cyrillic twin unlike, and "B0b" is like "Bob" only in
// capitals, so looks are compared all three ways.
typedef enum {
    FOLDED,
    LOOKS,
    FOLDED_LOOKS,
    CAPITAL_LOOKS,
    FORMS
} Form;

// A slot whose player has left stays taken, so that those after it are still found.
#define GONE (-1)

typedef struct __attribute__((packed)) {
    uint64_t key;
    BgPlayerId player; // BG_REALM in a free slot; or GONE
} Slot;

struct BgDirectory {
    USpoofChecker *checker;
    unsigned char salt[crypto_shorthash_KEYBYTES];
    Slot *slots;
    size_t capacity; // a power of two
    size_t count;
    BgPlayerId last;
    // The skeleton of each ASCII character, if that is ASCII too; otherwise empty. Such characters
    // do not combine, so a text of them has their skeletons in a row, and ICU need not be asked.
    char plain_looks[128][4];
};

typedef struct {
    UChar units[ROOM];
    int32_t size;
} Text;

static uint64_t key_of(const BgDirectory *directory, const Text *text, Form form) {
    uint64_t key = 0;
    crypto_shorthash((unsigned char *)&key, (const unsigned char *)text->units,
                     (size_t)text->size * sizeof(UChar), directory->salt);
    return key + form;
}

static void normalize(const UNormalizer2 *how, const Text *from, Text *to, UErrorCode *error) {
    to->size = unorm2_normalize(how, from->units, from->size, to->units, ROOM, error);
}

static void learn_plain_looks(BgDirectory *directory) {
    for (UChar unit = ' '; unit < 0x7F; unit++) {
        UErrorCode error = U_ZERO_ERROR;
        UChar looks[sizeof directory->plain_looks[0]];
        int32_t size =
            uspoof_getSkeleton(directory->checker, 0, &unit, 1, looks, BG_COUNT_OF(looks), &error);
        bool plain = U_SUCCESS(error) && size < BG_COUNT_OF(looks);
        for (int32_t i = 0; plain && i < size; i++) {
            plain = looks[i] < 0x80;
        }
        for (int32_t i = 0; plain && i < size; i++) {
            directory->plain_looks[unit][i] = (char)looks[i];
        }
    }
}

static bool has_plain_looks(const BgDirectory *directory, const Text *text, Text *skeleton) {
    skeleton->size = 0;
    for (int32_t i = 0; i < text->size; i++) {
        const char *looks = text->units[i] < 0x80 ? directory->plain_looks[text->units[i]] : "";
        if (*looks == '\0' || i >= BG_NAME_SIZE) {
            return false;
        }
        for (; *looks; looks++) {
            skeleton->units[skeleton->size++] = (UChar)*looks;
        }
    }
    return true;
}

static uint64_t looks_of(const BgDirectory *directory, const Text *text, Form form,
                         UErrorCode *error) {
    Text skeleton;
    if (U_SUCCESS(*error) && !has_plain_looks(directory, text, &skeleton)) {
        skeleton.size = uspoof_getSkeleton(directory->checker, 0, text->units, text->size,
                                           skeleton.units, ROOM, error);
    }
    return U_SUCCESS(*error) ? key_of(directory, &skeleton, form) : 0;
}

static void capitalise(const Text *from, Text *to, UErrorCode *error) {
    to->size = u_strToUpper(to->units, ROOM, from->units, from->size, "", error);
    // Russians write one name with either letter.
    for (int32_t i = 0; U_SUCCESS(*error) && i < to->size; i++) {
        to->units[i] = to->units[i] == u'Ё' ? u'Е' : to->units[i];
    }
}

static bool keys_of(const BgDirectory *directory, const char *name, uint64_t keys[FORMS]) {
    UErrorCode error = U_ZERO_ERROR;
    Text typed;
    u_strFromUTF8(typed.units, ROOM, &typed.size, name, -1, &error);
    int32_t seen = 0;
    for (int32_t i = 0; U_SUCCESS(error) && i < typed.size; i++) {
        if (!u_hasBinaryProperty(typed.units[i], UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
            typed.units[seen++] = typed.units[i];
        }
    }
    typed.size = seen;
    Text plain;
    Text folded;
    normalize(unorm2_getNFKCInstance(&error), &typed, &plain, &error);
    normalize(unorm2_getNFKCCasefoldInstance(&error), &typed, &folded, &error);
    keys[LOOKS] = looks_of(directory, &plain, LOOKS, &error);
    keys[FOLDED_LOOKS] = looks_of(directory, &folded, FOLDED_LOOKS, &error);
    capitalise(&folded, &plain, &error);
    keys[CAPITAL_LOOKS] = looks_of(directory, &plain, CAPITAL_LOOKS, &error);
    keys[FOLDED] = U_SUCCESS(error) ? key_of(directory, &folded, FOLDED) : 0;
    return U_SUCCESS(error);
}

// The slot that holds `key`, or the free one where it would go.
static Slot *slot_for(const BgDirectory *directory, uint64_t key) {
    size_t at = key & (directory->capacity - 1);
    while (directory->slots[at].player.n != 0 && directory->slots[at].key != key) {
        at = (at + 1) & (directory->capacity - 1);
    }
    return &directory->slots[at];
}

static bool make_room(BgDirectory *directory) {
    if (directory->count + FORMS < directory->capacity / 5 * 4) {
        return true;
    }
    BgDirectory old = *directory;
    directory->capacity = old.capacity ? old.capacity * 2 : 64;
    directory->slots = calloc(directory->capacity, sizeof(Slot));
    if (!directory->slots) {
        *directory = old;
        return false;
    }
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].player.n != 0) {
            *slot_for(directory, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
    return true;
}

BgDirectory *bg_directory_create(void) {
    BgDirectory *directory = calloc(1, sizeof *directory);
    if (!directory) {
        return NULL;
    }
    UErrorCode error = U_ZERO_ERROR;
    directory->checker = uspoof_open(&error);
    randombytes_buf(directory->salt, sizeof directory->salt);
    if (U_FAILURE(error) || !make_room(directory)) {
        bg_directory_destroy(directory);
        return NULL;
    }
    learn_plain_looks(directory);
    return directory;
}

void bg_directory_destroy(BgDirectory *directory) {
    if (directory) {
        uspoof_close(directory->checker);
        free(directory->slots);
        free(directory);
    }
}

// Under its forms from `first` on. False if memory is short.
static bool index_name(BgDirectory *directory, BgPlayerId player, const char *name, Form first) {
    uint64_t keys[FORMS];
    if (!make_room(directory) || !keys_of(directory, name, keys)) {
        return false;
    }
    for (int form = first; form < FORMS; form++) {
        Slot *slot = slot_for(directory, keys[form]);
        if (slot->player.n == 0 || slot->player.n == GONE) {
            directory->count += slot->player.n == 0;
            *slot = (Slot){keys[form], player};
        }
    }
    return true;
}

static bool index_player(BgDirectory *directory, const BgRealm *realm, BgPlayerId player) {
    const BgPlayer *row = bg_player(realm, player);
    char latin[2 * BG_NAME_SIZE];
    if (row->bot) {
        bg_latin_name(row->name, latin);
    }
    return index_name(directory, player, row->name, FOLDED) &&
           (!row->bot || index_name(directory, player, latin, LOOKS));
}

bool bg_directory_update(BgDirectory *directory, BgRealm *realm) {
    for (BgPlayerId player = bg_player_after(realm, directory->last); player.n != 0;
         player = bg_player_after(realm, player)) {
        if (!index_player(directory, realm, player)) {
            return bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
        }
        directory->last = player;
    }
    return true;
}

static BgPlayerId first_match(const BgDirectory *directory, const char *name, int forms,
                              BgPlayerId except) {
    uint64_t keys[FORMS];
    BgPlayerId player = BG_REALM;
    if (keys_of(directory, name, keys)) {
        for (int form = 0; form < forms && player.n == 0; form++) {
            BgPlayerId found = slot_for(directory, keys[form])->player;
            player = found.n == GONE || found.n == except.n ? BG_REALM : found;
        }
    }
    return player;
}

BgPlayerId bg_player_named(const BgDirectory *directory, const char *name) {
    return first_match(directory, name, FOLDED + 1, BG_REALM);
}

BgPlayerId bg_player_like(const BgDirectory *directory, const char *name) {
    return first_match(directory, name, FORMS, BG_REALM);
}

static bool is_like_a_voice(const BgDirectory *directory, const char *name) {
    char bare[BG_NAME_SIZE];
    bg_bare_name(name, bare);
    uint64_t keys[FORMS];
    uint64_t reserved[FORMS];
    bool known = keys_of(directory, bare, keys);
    for (const char *const *voice = bg_realm_voices;
         known && *voice && keys_of(directory, *voice, reserved); voice++) {
        for (int form = 0; form < FORMS; form++) {
            if (keys[form] == reserved[form]) {
                return true;
            }
        }
    }
    return false;
}

bool bg_name_is_free(BgDirectory *directory, BgRealm *realm, const char *name, BgPlayerId bearer) {
    if (is_like_a_voice(directory, name)) {
        return bg_refuse(realm, BG_NAME_TAKEN,
                         "This name is reserved, or looks like one that is: the game shows it for "
                         "announcements, moderators or the host.");
    }
    if (!bg_directory_update(directory, realm)) {
        return false;
    }
    BgPlayerId rival = first_match(directory, name, FORMS, bearer);
    char quoted[BG_QUOTED_SIZE];
    return rival.n == 0 ||
           bg_refuse(realm, BG_NAME_TAKEN,
                     "The name %s is taken, and this one is the same or looks like it.",
                     bg_quoted(bg_player(realm, rival)->name, quoted));
}

static void forget(BgDirectory *directory, BgPlayerId player, const char *name) {
    uint64_t keys[FORMS];
    if (keys_of(directory, name, keys)) {
        for (int form = 0; form < FORMS; form++) {
            Slot *slot = slot_for(directory, keys[form]);
            slot->player.n = slot->player.n == player.n ? GONE : slot->player.n;
        }
    }
}

void bg_directory_relist(BgDirectory *directory, const BgRealm *realm, BgPlayerId player,
                         const char *old_name) {
    forget(directory, player, old_name);
    if (bg_player(realm, player) && !index_player(directory, realm, player)) {
        directory->last = BG_REALM; // so the next update tries again
    }
}

bool bg_name_looks(const char *name, uint64_t keys[BG_NAME_KEYS]) {
    UErrorCode error = U_ZERO_ERROR;
    BgDirectory unsalted = {uspoof_open(&error)};
    uint64_t all[FORMS] = {0};
    bool found = U_SUCCESS(error) && keys_of(&unsalted, name, all);
    uspoof_close(unsalted.checker);
    keys[0] = all[LOOKS];
    keys[1] = all[FOLDED_LOOKS];
    keys[2] = all[CAPITAL_LOOKS];
    return found;
}
