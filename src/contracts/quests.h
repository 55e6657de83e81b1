// Quests: goals that teach the game, each of which pays once.
#pragma once

#include "contracts/economy.h"

typedef struct {
    BgQuestRule rule;
    int32_t progress; // up to the rule's amount
    bool done;
    bool claimed;
    BgGoods lost_on_claim;
} BgQuest;

typedef struct {
    // Of BgQuest, in scratch memory, in the order of the balance.
    BgList (*list)(BgRealm *realm, BgPlayerId player);
    bool (*claim)(BgRealm *realm, BgPlayerId player, const char *quest, BgReceipt *receipt);
} BgQuests;

static inline const BgQuests *bg_quests(BgRealm *realm) {
    return bg_contract(realm, BG_QUESTS);
}
