#include "modules/quests/module.h"

#include <string.h>

#include "core/clock.h"
#include "core/contracts/quests.h"
#include "core/text.h"
#include "core/transaction.h"
#include "modules/quests/progress.h"

// By name, so that a balance may add, drop and reorder quests.
typedef struct {
    BgTime at;
    char quest[BG_QUEST_ID_SIZE];
} Claim;

static const BgField fields[] = {{BG_TIME(Claim, at)}, {BG_TEXT(Claim, quest)}};
static const BgShape shape = BG_SHAPE(Claim, fields);
static const BgTable claims = {110, "claims", &shape, BG_MANY_PER_PLAYER};

static int32_t quest_count(const BgQuestRule *rules) {
    int32_t count = 0;
    while (count < BG_MAX_QUESTS && rules[count].quest[0] != '\0') {
        count++;
    }
    return count;
}

// BG_NONE if the balance has no such quest.
static int32_t position_of(const BgQuestRule *rules, const char *quest) {
    for (int32_t i = quest_count(rules) - 1; i >= 0; i--) {
        if (strcmp(rules[i].quest, quest) == 0) {
            return i;
        }
    }
    return BG_NONE;
}

static BgList list(BgRealm *realm, BgPlayerId player) {
    const BgQuestRule *rules = bg_balance(realm)->quests;
    int32_t count = quest_count(rules);
    BgQuest *quests = bg_scratch(realm, (size_t)count * sizeof *quests);
    BG_EACH (Claim, claim, realm, &claims, player) {
        int32_t position = position_of(rules, claim->quest);
        if (position != BG_NONE) {
            quests[position].claimed = true;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        BgQuest *quest = &quests[i];
        quest->rule = rules[i];
        quest->progress = (int32_t)bg_min(
            quest->claimed ? INT32_MAX : bg_progress(realm, player, &rules[i]), rules[i].amount);
        quest->done = quest->progress == rules[i].amount;
        if (quest->done && !quest->claimed) {
            quest->lost_on_claim =
                bg_economy(realm)->would_add(realm, player, rules[i].reward).lost;
        }
    }
    return (BgList){quests, count};
}

static bool claim(BgRealm *realm, BgPlayerId player, const char *name, BgReceipt *receipt) {
    int32_t position = position_of(bg_balance(realm)->quests, name);
    if (position == BG_NONE) {
        return bg_refuse(realm, BG_UNKNOWN_QUEST, "This realm has no such quest.");
    }
    const BgQuest *quest = (const BgQuest *)list(realm, player).items + position;
    if (quest->claimed) {
        return bg_refuse(realm, BG_QUEST_CLAIMED, "Quest %s has been paid already.", name);
    }
    if (!quest->done) {
        return bg_refuse(realm, BG_QUEST_NOT_DONE, "Quest %s stands at %d of %d.", name,
                         quest->progress, quest->rule.amount);
    }
    Claim row = {bg_now(realm)};
    bg_text_copy(row.quest, sizeof row.quest, name);
    const Claim *last = bg_last(realm, &claims, player);
    bg_put(realm, &claims, player, last ? bg_id_of(last) + 1 : 1, &row);
    *receipt = bg_economy(realm)->add(realm, player, quest->rule.reward);
    bg_announce(realm, BG_REWARD_CLAIMED, player);
    return true;
}

static const BgQuests contract = {list, claim};

static const BgTable *const tables[] = {&claims, &bg_feats_table, NULL};
static const BgSection section = {"quests", 1, tables, .outlives_restart = true};

const BgModule bg_quests_module = {"quests", BG_QUESTS, &contract, &section, bg_feat_subscriptions};
