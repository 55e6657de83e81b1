#include "support/balances.h"

#include <stdlib.h>

#include "game/game.h"
#include "support/testing.h"

BgBalance shipped_balance(void) {
    BgRefusal why;
    BgBalance *built_in = bg_default_balance(&why);
    if (!built_in) {
        fail_at(HERE, "%s", why.detail);
    }
    BgBalance balance = *built_in;
    free(built_in);
    return balance;
}

BgBalance example_balance(void) {
    static const int yields[BG_JOBS] = {100, 100, 80, 30, 25};
    static const int gathered[BG_RESOURCES] = {150, 150, 150, 40, 40};
    BgBalance balance = shipped_balance();
    for (int job = 0; job < BG_JOBS; job++) {
        balance.jobs[job].yield = yields[job] * BG_ONE / 100;
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        balance.resources[resource].gather_per_hour = gathered[resource] * BG_ONE / 100;
    }
    return balance;
}
