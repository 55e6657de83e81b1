#include "modules/bots/courtier.h"

#include "contracts/circle.h"
#include "contracts/quests.h"
#include "modules/bots/names.h"

#define PAGE 200

void bg_claim_rewards(BgTurn *turn) {
    BgList quests = {0};
    if (turn->is_first || turn->is_last) {
        bg_see(turn, "quests", &quests);
    }
    bool claimed = false;
    for (int32_t i = 0; i < quests.count; i++) {
        const BgQuest *quest = (const BgQuest *)quests.items + i;
        const char *name = quest->rule.quest;
        if (quest->done && !quest->claimed &&
            2 * bg_goods_total(quest->lost_on_claim) <= bg_goods_total(quest->rule.reward)) {
            claimed = bg_do(turn, "quest_claim", &name) || claimed;
        }
    }
    if (claimed) {
        bg_turn_look(turn);
    }
}

static bool is_marked_as_bot(BgTurn *turn, BgPlayerId player) {
    BgMapObject city;
    return bg_ask(turn, "player", &player, &city) && city.bot;
}

// Neighbours do not walk into the Circles that people have founded for their friends.
static bool join_one(BgTurn *turn, BgList cards) {
    bool neighbour = is_marked_as_bot(turn, turn->me);
    for (int32_t i = cards.count - 1; i >= 0; i--) {
        const BgCircleCard *card = (const BgCircleCard *)cards.items + i;
        if (card->open && card->members < turn->balance->constants.bot_circle_size &&
            is_marked_as_bot(turn, card->leader) == neighbour &&
            bg_do(turn, "circle_join", &card->id)) {
            return true;
        }
    }
    return false;
}

void bg_seek_company(BgTurn *turn) {
    // One visit in three, so that Circles come together over days.
    if (!turn->is_last || turn->city.circle.n != 0 ||
        turn->balance->constants.bot_circle_size == 0 ||
        bg_random_between(&turn->random, 0, 2) != 0) {
        return;
    }
    BgCirclePage page;
    bg_ask(turn, "circles", (&(BgPage){0, 1}), &page);
    bg_ask(turn, "circles", (&(BgPage){(int32_t)bg_max(page.total - PAGE, 0), PAGE}), &page);
    if (!join_one(turn, page.circles)) {
        BgCharter charter = {true};
        bg_fellowship_name(page.total + (int32_t)bg_random_between(&turn->random, 0, 2),
                           charter.name);
        bg_do(turn, "circle_found", &charter);
    }
}
