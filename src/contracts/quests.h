// Quests: goals that teach the game, each of which pays once.
#pragma once

#include "contracts/economy.h"

typedef struct {
    BgQuestRule rule;
    int32_t progress; // up to the rule's amount
    bool done;
    bool claimed;
    BgGoods lost_on_claim;
    // It was claimed, and the city that has started over since has yet to come as far.
    bool again;
    int32_t progress_again;
} BgQuest;

typedef struct {
    // Of BgQuest, in scratch memory, in the order of the balance.
    BgList (*list)(BgRealm *realm, BgPlayerId player);
    bool (*claim)(BgRealm *realm, BgPlayerId player, const char *quest, BgReceipt *receipt);
} BgQuests;

#define BG_QUESTS_NAMES(X) \
    X(CODE, BG_UNKNOWN_QUEST, "unknown_quest", 404) \
    X(CODE, BG_QUEST_NOT_DONE, "quest_not_done", 409) \
    X(CODE, BG_QUEST_CLAIMED, "quest_claimed", 409) \
    X(EVENT, BG_REWARD_CLAIMED, "reward_claimed", bg_nothing)
BG_DECLARE_CONTRACT(BG_QUESTS, BG_QUESTS_NAMES);

static inline const BgQuests *bg_quests(BgRealm *realm) {
    return bg_contract(realm, BG_QUESTS);
}
