#include "modules/battle/losses.h"

BgToll bg_toll(const BgBalance *balance, BgFixed ratio, bool won) {
    const BgCurvePoint *low = balance->losses;
    while (ratio > low[1].ratio) {
        low++;
    }
    const BgCurvePoint *high = low + 1;
    BgFixed at_low = won ? low->winner_loses : low->loser_loses;
    BgFixed at_high = won ? high->winner_loses : high->loser_loses;
    return (BgToll){at_low * (high->ratio - ratio) + at_high * (ratio - low->ratio),
                    (high->ratio - low->ratio) * BG_ONE, won};
}

bool bg_curve_is_steady(const BgBalance *balance) {
    const BgCurvePoint *curve = balance->losses;
    for (int point = 1; point < BG_CURVE_POINTS; point++) {
        if (curve[point].winner_loses < curve[point - 1].winner_loses ||
            curve[point].loser_loses > curve[point - 1].loser_loses) {
            return false;
        }
    }
    return curve[BG_CURVE_POINTS - 1].winner_loses < BG_ONE;
}

// A winner of whom all would fall keeps one of its most numerous type.
static BgTroops spare_one(BgToll toll, BgTroops troops, BgTroops losses) {
    int32_t total = bg_troops_total(troops);
    if (toll.won && total > 0 && bg_troops_total(losses) == total) {
        losses.of[bg_most_numerous(troops)]--;
    }
    return losses;
}

BgTroops bg_draw_losses(BgToll toll, BgTroops troops, BgRandom *random) {
    BgTroops losses;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int64_t exact = troops.of[troop] * toll.part;
        bool one_more = bg_random_between(random, 0, toll.whole - 1) < exact % toll.whole;
        losses.of[troop] = (int32_t)(exact / toll.whole) + one_more;
    }
    return spare_one(toll, troops, losses);
}

void bg_loss_bounds(BgToll toll, BgTroops troops, BgTroops *least, BgTroops *most) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int64_t exact = troops.of[troop] * toll.part;
        least->of[troop] = (int32_t)(exact / toll.whole);
        most->of[troop] = (int32_t)bg_divide_up(exact, toll.whole);
    }
    // The spared type can be wiped out only while a soldier of another type may live.
    int spared = bg_most_numerous(troops);
    BgTroops worst_for_spared = *least;
    worst_for_spared.of[spared] = most->of[spared];
    most->of[spared] = spare_one(toll, troops, worst_for_spared).of[spared];
    *least = spare_one(toll, troops, *least);
}
