// How far a player has come towards each goal. What the city shows is asked of its contracts;
// what leaves no trace there is noted from events, as feats.
#pragma once

#include "contracts/balance.h"

extern const BgTable bg_feats_table;
extern const BgSubscription bg_feat_subscriptions[];

int64_t bg_progress(BgRealm *realm, BgPlayerId player, const BgQuestRule *rule);

// Whether its progress is read from the city alone, and so begins anew when the player starts over.
bool bg_goal_is_the_citys(BgGoal goal);
