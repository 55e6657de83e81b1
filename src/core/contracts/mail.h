// Mail: each player's reports, one for each march that has something to tell.
#pragma once

#include "core/contracts/march.h"
#include "core/registry.h"

// Saves hold these by position: add at the end.
typedef enum {
    BG_BATTLE_REPORT,
    BG_GATHERED_REPORT,
    BG_TURNED_BACK_REPORT
} BgReportKind;

typedef struct {
    BgBattleId battle_id; // 0 with no battle
    BgPlayerId attacker;
    BgOutcome battle;
    BgGoods loot;
    BgTroops wounded;
} BgReportedFight;

typedef struct {
    BgTime at; // 0 until the army is home
    BgTroops troops;
    BgGoods stored;
    BgGoods lost;
} BgHomecoming;

typedef struct {
    BgReportKind kind;
    BgTime at;
    BgMarchId march;
    BgPoint tile;
    BgTarget target;
    bool read;
    BgTurnReason reason;
    BgGoods cargo; // what was gathered
    BgReportedFight fight;
    BgHomecoming home;
} BgReport;

typedef struct {
    int64_t id;
    BgReport report;
} BgFiledReport;

extern const BgShape bg_report_shape;

typedef struct {
    // Of BgFiledReport, in scratch memory: up to `most` with ids below `before`, newest first.
    BgList (*reports)(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most);
    int32_t (*unread)(BgRealm *realm, BgPlayerId player);
    // Refuses an unknown report. 0 stands for all of them.
    bool (*mark_read)(BgRealm *realm, BgPlayerId player, int64_t report);
} BgMail;

static inline const BgMail *bg_mail(BgRealm *realm) {
    return bg_contract(realm, BG_MAIL);
}
