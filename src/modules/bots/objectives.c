#include "modules/bots/objectives.h"

#include "contracts/objective_forms.h"
#include "modules/bots/balance.h"
#include "modules/bots/rallies.h"

static bool is_in_danger(const BgOutpostView *outpost) {
    const BgOutpostArmy *attacks = outpost->attacks.items;
    bool in_danger = outpost->raid.winning_steps > 0;
    for (int32_t i = 0; i < outpost->attacks.count; i++) {
        in_danger |= attacks[i].player.n != 0;
    }
    return in_danger;
}

static int32_t armies_in(const BgTurn *turn, const BgOutpostView *outpost) {
    int32_t own = 0;
    for (int32_t i = 0; i < outpost->garrison.count; i++) {
        own += ((const BgOutpostArmy *)outpost->garrison.items)[i].player.n == turn->me.n;
    }
    return own;
}

// With one army at most, so that it keeps slots and soldiers for its own town.
static void look_after(BgTurn *turn, const BgOutpostView *outpost) {
    BgMarchPlan plan = {BG_REINFORCE, outpost->tile,
                        bg_spare_for(turn, bg_turn_free_troops(turn), BG_OUTPOST)};
    bool needed = turn->character->mans_outposts || is_in_danger(outpost);
    if (needed && armies_in(turn, outpost) == 0 && bg_do(turn, "march", &plan)) {
        bg_turn_look(turn);
    }
    if (turn->is_first && outpost->wall_needs > 0) {
        bg_send_spare_goods(turn, outpost->tile, bg_bot_rules(turn->realm)->bot_keeps_for_outpost,
                            outpost->wall_needs);
    }
}

// Only raiders turn on another Circle.
void bg_hold_outposts(BgTurn *turn) {
    BgList list;
    if (turn->city.circle.n == 0 || (!turn->is_first && !turn->is_alarm) ||
        !bg_see(turn, "outposts", &list)) {
        return;
    }
    const BgOutpostView *outposts = list.items;
    int32_t held = 0;
    for (; held < list.count && outposts[held].own; held++) {
        look_after(turn, &outposts[held]);
    }
    for (int pass = 0; held < turn->character->outposts && pass <= turn->character->raids; pass++) {
        for (int32_t i = held; i < list.count; i++) {
            if ((outposts[i].circle.n != 0) == pass && outposts[i].glory_per_hour > 0 &&
                bg_strike_or_rally(turn, BG_OUTPOST, outposts[i].tile)) {
                return;
            }
        }
    }
}

void bg_help_kiev(BgTurn *turn) {
    BgKievView kiev;
    if (!bg_see(turn, "kiev", &kiev) || kiev.state != BG_KIEV_BESIEGED) {
        return;
    }
    int64_t missing = kiev.siege.goods_needed - kiev.siege.goods;
    if (turn->is_first && missing > 0) {
        bg_send_spare_goods(turn, kiev.tile, turn->character->kiev_keeps, missing);
    }
    bg_strike_or_rally(turn, BG_KIEV, kiev.tile);
}
