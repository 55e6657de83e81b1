#include "modules/smithy/bot.h"

#include "modules/smithy/actions.h"

// The character's aim, weighed by how full the stores are that pay for the craft, so that a bot
// spends what piles up. It is 0 beyond the aim, or if too little would be left for soldiers.
static int64_t appeal(const BgTurn *turn, const BgCraftView *craft) {
    int64_t plenty = 0;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t price = craft->next.price.of[resource];
        if (price >
            bg_scale_down(turn->city.resources[resource].amount, turn->character->craft_share)) {
            return 0;
        }
        plenty += price * bg_turn_fullness(turn, resource);
    }
    int32_t aim = turn->character->crafts[craft->craft];
    return craft->level < aim ? aim * (1 + plenty / bg_max(bg_goods_total(craft->next.price), 1))
                              : 0;
}

static bool order_one(BgTurn *turn) {
    BgList crafts = {0};
    bg_see(turn, "crafts", &crafts);
    int32_t best = BG_NONE;
    int64_t most = 0;
    for (int32_t i = 0; i < crafts.count; i++) {
        const BgCraftView *craft = (const BgCraftView *)crafts.items + i;
        int64_t wanted = craft->refusal.code == BG_OK ? appeal(turn, craft) : 0;
        if (wanted > most) {
            most = wanted;
            best = craft->craft;
        }
    }
    return best != BG_NONE && bg_do(turn, "craft", &best);
}

void bg_learn_crafts(BgTurn *turn) {
    while (turn->is_first && order_one(turn)) {
        bg_turn_look(turn);
    }
}
