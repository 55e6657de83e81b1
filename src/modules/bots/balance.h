// The module's part of the balance, with its ranges and checks.
#pragma once

#include "core/extensions.h"
#include "core/fixed.h"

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
    BgFixed bot_lone_loss_share;
    BgFixed bot_keeps_for_outpost;
    BgFixed bot_keeps_for_kiev;
} BgBotRules;

const BgBotRules *bg_bot_rules(BgRealm *realm);

extern const BgExtension bg_bots_balance[];
