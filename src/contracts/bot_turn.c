#include "contracts/bot_turn.h"

#include "contracts/bots.h"
#include "core/transaction.h"

BG_DEFINE_EXTENSION_POINT(bg_behaviours);

static bool unless_fault(BgRealm *realm, bool done) {
    if (!done && bg_refusal(realm)->code == BG_INTERNAL) {
        bg_fault(realm, bg_refusal(realm)->detail);
    }
    return done;
}

bool bg_turn_view(BgTurn *turn, BgTypedCall call) {
    return unless_fault(turn->realm, bg_actions(turn->realm)->view(turn->realm, turn->me, call));
}

bool bg_turn_command(BgTurn *turn, BgTypedCall call) {
    return unless_fault(turn->realm, bg_actions(turn->realm)->command(turn->realm, turn->me, call));
}

void bg_turn_look(BgTurn *turn) {
    bg_require(turn->realm, bg_see(turn, "city", &turn->city));
}

void bg_turn_look_again(BgTurn *turn, BgTime at) {
    bg_bots(turn->realm)->rouse(turn->realm, turn->me, at);
}

BgTroops bg_turn_free_troops(const BgTurn *turn) {
    BgTroops troops;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        troops.of[troop] = turn->city.army[troop].free;
    }
    return troops;
}

BgFixed bg_turn_fullness(const BgTurn *turn, BgResource resource) {
    const BgStockView *stock = &turn->city.resources[resource];
    return bg_min(stock->amount * BG_ONE / stock->cap, BG_ONE);
}
