// Mail: each player's reports and letters.
#pragma once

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

typedef struct {
    int64_t id;
    const BgLetter *letter; // only the used part of its text is there
} BgFiledLetter;

typedef struct {
    // `report` starts a row of the kind's table. It takes the place of the player's report of that
    // kind and cause, if there is one and the cause is not 0. Returns its id; 0 for no such player.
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
