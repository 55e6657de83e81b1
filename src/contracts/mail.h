// Mail: each player's reports and letters.
#pragma once

#include "contracts/balance.h"
#include "contracts/reports.h"
#include "contracts/script.h"
#include "contracts/words.h"
#include "core/registry.h"

// The sender and the reader each keep a copy.
typedef struct {
    BgPlayerId with; // the other of the two, who may have left the realm
    bool sent;
    bool read;
    BgTime at;
    char text[BG_MESSAGE_SIZE];
} BgLetter;

// What a neighbour can write. Saves hold these by position: add at the end.
typedef enum {
    BG_LETTER_THREAT,
    BG_LETTER_ANSWER,
    BG_LETTER_ANSWER_FOR_MATE,
    BG_LETTER_HELP,
    BG_LETTER_THANKS,
    BG_LETTER_WELCOME,
    BG_LETTER_GREETING,
    BG_LETTER_COMING,
    BG_LETTER_BREAD,
} BgLetterKey;

// The reader's client has the words, in the reader's language.
typedef struct {
    BgLetterKey key;
    BgCharacter character;
    BgPlayerId about; // or 0
} BgKeyedLetter;

extern const BgNames bg_letter_keys;
extern const BgShape bg_keyed_letter_shape;

typedef struct {
    int64_t id;
    const BgLetter *letter;     // only the used part of its text is there
    const BgKeyedLetter *keyed; // NULL for a person's letter
} BgFiledLetter;

typedef struct {
    // `report` starts a row of the kind's table. It takes the place of the player's report of that
    // kind and cause, if there is one and the cause is not 0; with a later time it is new, and
    // comes first. Returns its id; 0 for no such player.
    int64_t (*file)(BgRealm *realm, BgPlayerId player, const BgReportKind *kind,
                    const BgReportHead *report);
    // Of BgFiledReport, in scratch memory: up to `most` with ids below `before`, newest first.
    BgList (*reports)(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most);
    int32_t (*unread)(BgRealm *realm, BgPlayerId player);
    // Refuses an unknown report. 0 stands for all of them.
    bool (*mark_read)(BgRealm *realm, BgPlayerId player, int64_t report);
    // In scratch memory; NULL after a refusal.
    const BgFiledReport *(*report)(BgRealm *realm, BgPlayerId player, int64_t report);

    // Likewise for letters, as BgFiledLetter.
    BgList (*letters)(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most);
    int32_t (*unread_letters)(BgRealm *realm, BgPlayerId player);
    bool (*mark_letter_read)(BgRealm *realm, BgPlayerId player, int64_t letter);
    bool (*send_letter)(BgRealm *realm, BgPlayerId from, BgPlayerId to, const char *text,
                        int64_t *letter);
    // Only the reader keeps a copy. Dropped if they block the sender, or had the same from them
    // within a day. Earlier letters with that key, from anyone, no longer count as unread.
    void (*send_keyed)(BgRealm *realm, BgPlayerId from, BgPlayerId to, BgKeyedLetter letter);
} BgMail;

typedef struct {
    int64_t report;
} BgFiledNews;

extern const BgShape bg_filed_news_shape;

typedef struct {
    int64_t letter;
} BgPostedNews;

extern const BgShape bg_posted_news_shape;

#define BG_MAIL_NAMES(X) \
    X(CODE, BG_UNKNOWN_REPORT, "unknown_report", 404) \
    X(CODE, BG_UNKNOWN_LETTER, "unknown_letter", 404) \
    X(EVENT, BG_REPORT_FILED, "report_filed", bg_filed_news_shape) \
    X(EVENT, BG_LETTER_FILED, "letter_filed", bg_posted_news_shape) \
    X(COUNTER, BG_REPORT_IDS, "report", 6) \
    X(COUNTER, BG_LETTER_IDS, "letter", 9)
BG_DECLARE_CONTRACT(BG_MAIL, BG_MAIL_NAMES);

static inline const BgMail *bg_mail(BgRealm *realm) {
    return bg_contract(realm, BG_MAIL);
}
