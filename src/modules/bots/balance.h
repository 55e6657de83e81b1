// The module's part of the balance, with its ranges and checks.
#pragma once

#include "contracts/balance.h"

typedef struct {
    int32_t bot_alarm_seconds;
    BgFixed bot_guard_share;
    BgFixed bot_wary_guard_share;
    BgFixed bot_wary_army_share;
    int32_t bot_grudge_days;
    BgFixed bot_answer_chance;
    int32_t bot_scout_again_hours;
    int32_t bot_bread;
    int32_t bot_bread_hours;
    int32_t bot_people_circle_size;
    int32_t bot_rally_hours;
    BgFixed bot_rally_share;
    BgFixed bot_keeps_for_outpost;
} BgBotRules;

const BgBotRules *bg_bot_rules(BgRealm *realm);

#define BG_CAST 4

// A line of difficulties.csv.
typedef struct {
    BgCharacter characters[BG_CAST]; // that neighbours take in turn
    BgFixed visits_share;            // of their characters' visits, that they make
} BgCast;

// That of the realm's difficulty.
const BgCast *bg_cast(BgRealm *realm);

extern const BgExtension bg_bots_balance[];
