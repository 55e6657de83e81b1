#include "modules/mail/letters.h"

#include <string.h>

#include "contracts/alerts.h"
#include "contracts/balance.h"
#include "contracts/chat.h"
#include "contracts/facts.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "core/transaction.h"

static const BgField fields[] = {
    {BG_PLAYER(BgLetter, with)}, {BG_BOOL(BgLetter, sent)}, {BG_BOOL(BgLetter, read)},
    {BG_TIME(BgLetter, at)},     {BG_TEXT(BgLetter, text)},
};
static const BgShape shape = BG_SHAPE(BgLetter, fields);

const BgTable bg_letters_table = {71, "letters", &shape, BG_MANY_PER_PLAYER, true, BG_LETTER_IDS};

// Under the id of a neighbour's letter.
const BgTable bg_keyed_letters_table = {136, "keyed_letters", &bg_keyed_letter_shape,
                                        BG_MANY_PER_PLAYER};

static const BgKeyedLetter *key_of(BgRealm *realm, const BgLetter *letter) {
    return bg_get(realm, &bg_keyed_letters_table, bg_owner_of(letter), bg_id_of(letter));
}

BgList bg_letters_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most) {
    most = (int32_t)bg_clamp(most, 0, bg_count(realm, &bg_letters_table, player));
    BgFiledLetter *items = bg_scratch(realm, (size_t)most * sizeof *items);
    int32_t count = 0;
    for (const BgLetter *letter = bg_before(realm, &bg_letters_table, player, before);
         letter && count < most; letter = bg_previous(realm, letter)) {
        items[count++] = (BgFiledLetter){bg_id_of(letter), letter, key_of(realm, letter)};
    }
    return (BgList){items, count};
}

int32_t bg_letters_unread(BgRealm *realm, BgPlayerId player) {
    int32_t count = 0;
    BG_SCAN (BgLetter, letter, realm, &bg_letters_table, player) {
        count += !letter->read;
    }
    return count;
}

bool bg_letters_mark_read(BgRealm *realm, BgPlayerId player, int64_t id) {
    if (id != 0 && !bg_get(realm, &bg_letters_table, player, id)) {
        return bg_refuse(realm, BG_UNKNOWN_LETTER, "This player has no letter %lld.",
                         (long long)id);
    }
    BgLetter *copy = bg_scratch(realm, sizeof *copy);
    BG_EACH (BgLetter, letter, realm, &bg_letters_table, player) {
        if (!letter->read && (id == 0 || id == bg_id_of(letter))) {
            bg_copy_row(letter, copy);
            copy->read = true;
            bg_put(realm, &bg_letters_table, player, bg_id_of(letter), copy);
        }
    }
    return true;
}

// Neighbours' letters go first. One who has written a quarter of the box pushes out their own
// letters, and nobody else's.
static const BgLetter *first_to_go(BgRealm *realm, BgPlayerId player, BgPlayerId with) {
    const BgKeyedLetter *keyed = bg_first(realm, &bg_keyed_letters_table, player);
    if (keyed) {
        return bg_get(realm, &bg_letters_table, player, bg_id_of(keyed));
    }
    const BgLetter *oldest_with = NULL;
    int32_t count = 0;
    BG_EACH (BgLetter, letter, realm, &bg_letters_table, player) {
        if (letter->with.n == with.n && count++ == 0) {
            oldest_with = letter;
        }
    }
    return 4 * count >= bg_constants(realm)->letters_kept
               ? oldest_with
               : bg_first(realm, &bg_letters_table, player);
}

static void file(BgRealm *realm, BgPlayerId player, int64_t id, const BgLetter *letter) {
    while (bg_count(realm, &bg_letters_table, player) >= bg_constants(realm)->letters_kept) {
        const BgLetter *going = first_to_go(realm, player, letter->with);
        if (key_of(realm, going)) {
            bg_delete(realm, key_of(realm, going));
        }
        bg_delete(realm, going);
    }
    bg_put(realm, &bg_letters_table, player, id, letter);
    bg_publish(realm,
               &(BgEvent){BG_LETTER_FILED, letter->at, player, .details = &(BgPostedNews){id}});
    if (!letter->sent) {
        bg_alert(realm, player, (BgAlert){BG_ALERT_LETTER, .other = letter->with});
    }
}

static bool can_be_sent(BgRealm *realm, BgPlayerId from, BgPlayerId to, const char *text) {
    int32_t limit = bg_constants(realm)->letter_characters;
    if (bg_script(realm)->is_blank(text)) {
        return bg_refuse(realm, BG_EMPTY_MESSAGE, "A letter cannot be empty or blank.");
    }
    if (bg_script(realm)->cut(text, limit, BG_MESSAGE_SIZE - 1) < strlen(text)) {
        bg_refusal_set(bg_refusal(realm), BG_TOO_LONG,
                       "A letter has at most %d characters and %d bytes.", limit,
                       BG_MESSAGE_SIZE - 1);
        bg_facts(bg_refusal(realm))->limit = limit;
        return false;
    }
    if (!bg_check_player(realm, to)) {
        return false;
    }
    if (to.n == from.n || bg_player(realm, to)->bot) {
        return bg_refuse(realm, BG_NO_TARGET, "A letter goes to another human player.");
    }
    return bg_chat(realm)->address(realm, from, to);
}

bool bg_letters_send(BgRealm *realm, BgPlayerId from, BgPlayerId to, const char *text,
                     int64_t *letter) {
    if (!can_be_sent(realm, from, to, text)) {
        return false;
    }
    BgLetter *copy = bg_scratch(realm, sizeof *copy);
    memcpy(copy->text, text, strlen(text) + 1);
    copy->at = bg_now(realm);
    copy->with = from;
    *letter = bg_next_id(realm, BG_LETTER_IDS);
    file(realm, to, *letter, copy);
    copy->with = to;
    copy->sent = copy->read = true;
    file(realm, from, *letter, copy);
    return true;
}

static bool is_unwanted(BgRealm *realm, BgPlayerId from, BgPlayerId to, BgLetterKey key) {
    BgList blocked = bg_chat(realm)->blocked(realm, to);
    for (int32_t i = 0; i < blocked.count; i++) {
        if (((const BgPlayerId *)blocked.items)[i].n == from.n) {
            return true;
        }
    }
    for (const BgLetter *letter = bg_last(realm, &bg_letters_table, to);
         letter && bg_now(realm) - letter->at < BG_DAY; letter = bg_previous(realm, letter)) {
        if (letter->with.n == from.n && key_of(realm, letter) &&
            key_of(realm, letter)->key == key) {
            return true;
        }
    }
    return false;
}

void bg_letters_send_keyed(BgRealm *realm, BgPlayerId from, BgPlayerId to, BgKeyedLetter letter) {
    if (is_unwanted(realm, from, to, letter.key)) {
        return;
    }
    BG_EACH (BgKeyedLetter, earlier, realm, &bg_keyed_letters_table, to) {
        const BgLetter *its = bg_get(realm, &bg_letters_table, to, bg_id_of(earlier));
        if (earlier->key == letter.key && !its->read) {
            bg_letters_mark_read(realm, to, bg_id_of(earlier));
        }
    }
    BgLetter *copy = bg_scratch(realm, sizeof *copy);
    copy->with = from;
    copy->at = bg_now(realm);
    int64_t id = bg_next_id(realm, BG_LETTER_IDS);
    file(realm, to, id, copy);
    bg_put(realm, &bg_keyed_letters_table, to, id, &letter);
}

bool bg_letters_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgKeyedLetter, keyed, realm, &bg_keyed_letters_table, owner) {
        if (!bg_get(realm, &bg_letters_table, owner, bg_id_of(keyed))) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Key %lld belongs to no letter.",
                             (long long)bg_id_of(keyed));
        }
    }
    BG_EACH (BgLetter, letter, realm, &bg_letters_table, owner) {
        if (letter->with.n == owner.n || letter->with.n > bg_last_id(realm, BG_PLAYER_IDS)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Letter %lld has no known correspondent.",
                             (long long)bg_id_of(letter));
        }
    }
    return true;
}
