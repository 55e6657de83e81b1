#include "modules/treaties/permits.h"

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/facts.h"
#include "contracts/settlement.h"
#include "modules/treaties/answers.h"
#include "modules/treaties/standing.h"

static bool has_passed(BgRealm *realm, BgTime until, BgCode code, const char *detail) {
    if (until == BG_NEVER) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), code, "%s", detail);
    bg_facts(bg_refusal(realm))->available_at = until;
    return false;
}

static bool is_past_protection(BgRealm *realm, BgPlayerId player, const char *detail) {
    return has_passed(realm, bg_standing(realm, player).protected_until, BG_PROTECTED, detail);
}

static int32_t town_hall(BgRealm *realm, BgPlayerId player) {
    return bg_settlement(realm)->town_hall_level(realm, player);
}

bool bg_is_too_small(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    return player.n != 0 && bg_is_human(realm, other) &&
           town_hall(realm, player) - town_hall(realm, other) >=
               bg_constants(realm)->size_gap_levels;
}

static bool may_approach(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    if (bg_circle(realm)->are_mates(realm, player, other)) {
        return bg_refuse(realm, BG_CIRCLE_MATE, "A Circle-mate cannot be attacked or scouted.");
    }
    return is_past_protection(realm, other, "That city is new and still protected.");
}

static bool may_strike(BgRealm *realm, BgPlayerId player, BgPlayerId other, bool setting_out) {
    if (setting_out && bg_may_answer(realm, player, other)) {
        return true;
    }
    if (bg_is_too_small(realm, player, other) &&
        (setting_out || !bg_may_be_answering(realm, player, other))) {
        int32_t gap = bg_constants(realm)->size_gap_levels;
        bg_refusal_set(bg_refusal(realm), BG_TOO_SMALL,
                       "That city's Town Hall is %d or more levels below this one's.", gap);
        bg_facts(bg_refusal(realm))->limit = gap;
        return false;
    }
    return !setting_out ||
           has_passed(realm, bg_standing(realm, other).truce_until, BG_TRUCE,
                      "That city has just been defeated and cannot be attacked yet.");
}

static bool may_aid(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    if (!bg_circle(realm)->are_mates(realm, player, other)) {
        return bg_refuse(realm, BG_NOT_MATES, "Only Circle-mates can transport and reinforce.");
    }
    int32_t needed = bg_constants(realm)->aid_town_hall_level;
    if (bg_min(town_hall(realm, player), town_hall(realm, other)) < needed) {
        bg_refusal_set(bg_refusal(realm), BG_TOWN_HALL_TOO_LOW,
                       "Both cities need Town Hall level %d to transport or reinforce.", needed);
        bg_facts(bg_refusal(realm))->town_hall_level = needed;
        return false;
    }
    const char *detail =
        "Both cities must be past their first protection to transport or reinforce.";
    return is_past_protection(realm, player, detail) && is_past_protection(realm, other, detail);
}

bool bg_treaties_allow(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other,
                       bool setting_out) {
    if (purpose == BG_TO_AID) {
        return may_aid(realm, player, other);
    }
    if (setting_out && !bg_check_not_on_vacation(realm, other)) {
        return false;
    }
    return player.n == 0 ||
           (may_approach(realm, player, other) &&
            (purpose == BG_TO_SPY || may_strike(realm, player, other, setting_out)));
}
