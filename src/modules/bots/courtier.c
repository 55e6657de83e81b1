#include "modules/bots/courtier.h"

#include "contracts/circle.h"
#include "contracts/quests.h"
#include "modules/bots/balance.h"
#include "modules/bots/grudges.h"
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

static bool would_join(const BgTurn *turn, const BgCircleCard *card) {
    int32_t most = bg_is_human(turn->realm, card->leader)
                       ? bg_bot_rules(turn->realm)->bot_people_circle_size
                       : turn->balance->constants.bot_circle_size;
    return card->open && !card->expelled && card->hostile_until == 0 && card->members < most;
}

// Of its own kind, wherever they live.
static bool join_one(BgTurn *turn, BgList cards) {
    bool neighbour = is_marked_as_bot(turn, turn->me);
    for (int32_t i = cards.count - 1; i >= 0; i--) {
        const BgCircleCard *card = (const BgCircleCard *)cards.items + i;
        if (would_join(turn, card) && is_marked_as_bot(turn, card->leader) == neighbour &&
            !bg_resents(turn->realm, turn->me, card->leader) &&
            bg_do(turn, "circle_join", &card->id)) {
            return true;
        }
    }
    return false;
}

// It leaves no person behind, and nobody whom it leads.
static bool is_free_to_move(BgTurn *turn) {
    BgCircleView own;
    bg_ask(turn, "circle", &turn->city.circle, &own);
    bool is_free = own.role != BG_LEADER || own.members.count == 1;
    for (int32_t i = 0; i < own.members.count; i++) {
        is_free = is_free && ((const BgMemberView *)own.members.items)[i].bot;
    }
    return is_free;
}

static bool likes_all(const BgTurn *turn, BgList members) {
    for (int32_t i = 0; i < members.count; i++) {
        const BgMemberView *member = (const BgMemberView *)members.items + i;
        if (bg_resents(turn->realm, turn->me, member->player) ||
            (member->role == BG_LEADER && (member->bot || member->gone))) {
            return false;
        }
    }
    return true;
}

// A neighbour would rather serve with a person who lives near enough to be helped.
static bool join_people(BgTurn *turn) {
    BgList map;
    if (!is_marked_as_bot(turn, turn->me) || !is_free_to_move(turn) ||
        !bg_ask(turn, "map",
                (&(BgSquare){turn->city.tile, turn->balance->constants.bot_sight_tiles}), &map)) {
        return false;
    }
    for (int32_t i = 0; i < map.count; i++) {
        const BgMapObject *city = (const BgMapObject *)map.items + i;
        BgCircleView circle;
        if (city->circle.n != 0 && !city->bot && bg_ask(turn, "circle", &city->circle, &circle) &&
            would_join(turn, &circle.card) && likes_all(turn, circle.members)) {
            bg_turn_command(turn, (BgTypedCall){"circle_leave"});
            return bg_do(turn, "circle_join", &city->circle);
        }
    }
    return false;
}

void bg_seek_company(BgTurn *turn) {
    // One visit in three, so that Circles come together over days.
    if (!turn->is_last || turn->balance->constants.bot_circle_size == 0 ||
        bg_random_between(&turn->random, 0, 2) != 0 || join_people(turn) ||
        turn->city.circle.n != 0) {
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
