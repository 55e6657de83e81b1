#include "modules/quests/module.h"

#include "contracts/quests.h"
#include "contracts/save.h"
#include "contracts/season.h"
#include "core/transaction.h"
#include "modules/quests/actions.h"
#include "modules/quests/balance.h"
#include "modules/quests/claims.h"
#include "modules/quests/progress.h"

// Those before the last that the new city has met count as passed, as some goals can be undone.
static void mark_repeats(BgRealm *realm, BgPlayerId player, BgQuest *quests, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        BgQuest *quest = &quests[i];
        if (!quest->claimed || !bg_goal_is_the_citys(quest->rule.goal)) {
            continue;
        }
        int64_t progress = bg_progress(realm, player, &quest->rule);
        if (progress >= quest->rule.amount) {
            return;
        }
        quest->again = true;
        quest->progress_again = (int32_t)progress;
    }
}

// A season's quest comes with its act. After the end it stays only if it was done.
static bool is_listed(const BgQuest *quest, BgSeasonAct act) {
    return quest->rule.act == 0 || (act != BG_ACT_ENDLESS && (int32_t)act >= quest->rule.act - 1 &&
                                    (act != BG_ACT_OVER || quest->done));
}

static BgList list(BgRealm *realm, BgPlayerId player) {
    BgList lines = bg_lines(bg_balance(realm), &bg_quest_rules);
    const BgQuestRule *rules = lines.items;
    BgSeasonAct act = bg_calendar(realm).act;
    BgQuest *quests = bg_scratch(realm, (size_t)lines.count * sizeof *quests);
    int32_t count = 0;
    for (int32_t i = 0; i < lines.count; i++) {
        BgQuest *quest = &quests[count];
        *quest = (BgQuest){.rule = rules[i]};
        quest->claimed = bg_has_claimed(realm, player, rules[i].quest);
        quest->progress = (int32_t)bg_min(
            quest->claimed ? INT32_MAX : bg_progress(realm, player, &rules[i]), rules[i].amount);
        quest->done = quest->progress == rules[i].amount;
        if (quest->done && !quest->claimed) {
            quest->lost_on_claim =
                bg_economy(realm)->would_add(realm, player, rules[i].reward).lost;
        }
        count += is_listed(quest, act);
    }
    if (bg_save(realm)->restarted_at(realm, player) != BG_NEVER) {
        mark_repeats(realm, player, quests, count);
    }
    return (BgList){quests, count};
}

static bool claim(BgRealm *realm, BgPlayerId player, const char *name, BgReceipt *receipt) {
    BgList quests = list(realm, player);
    const BgQuest *quest = quests.items;
    const BgQuest *end = quest + quests.count;
    while (quest < end && strcmp(quest->rule.quest, name) != 0) {
        quest++;
    }
    if (quest == end) {
        return bg_refuse(realm, BG_UNKNOWN_QUEST, "This realm has no such quest now.");
    }
    if (quest->claimed) {
        return bg_refuse(realm, BG_QUEST_CLAIMED, "Quest %s has been paid already.", name);
    }
    if (!quest->done) {
        return bg_refuse(realm, BG_QUEST_NOT_DONE, "Quest %s stands at %d of %d.", name,
                         quest->progress, quest->rule.amount);
    }
    bg_note_claim(realm, player, name);
    *receipt = bg_economy(realm)->add(realm, player, quest->rule.reward);
    bg_announce(realm, BG_REWARD_CLAIMED, player);
    return true;
}

static const BgQuests contract = {list, claim};

static const BgTable *const tables[] = {&bg_feats_table, &bg_claims_table, NULL};
static const BgSection section = {"quests", 2, tables, .outlives_restart = true};

static const BgExtension extensions[] = {
    BG_EXTEND_ONE(bg_balance_tables, &bg_quest_rules), BG_EXTEND_WITH(bg_quest_actions), {0}};

const BgModule bg_quests_module = {
    "quests", BG_QUESTS, &contract, &section, bg_feat_subscriptions, .extensions = extensions};
