// The landmark `outpost`: who may go there, who defends it, and what battles and goods do to it.
#include "contracts/attendance.h"
#include "contracts/chronicle.h"
#include "contracts/circle.h"
#include "contracts/missions.h"
#include "contracts/objectives.h"
#include "contracts/treaties.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/outposts/holding.h"

static void outpost_update(BgRealm *realm, BgLandmark *landmark) {
    const BgOutpost *outpost = bg_outpost_at(realm, landmark->tile);
    if (!outpost) {
        return;
    }
    landmark->troops = bg_outpost_defenders(realm, outpost);
    landmark->wall = outpost->wall;
    landmark->circle = outpost->circle;
    if (outpost->circle.n != 0) {
        landmark->warning = (BgTime)bg_outpost_rules(realm)->outpost_warning_hours * BG_HOUR;
    } else if (bg_now(realm) < outpost->horde_back_at &&
               bg_troops_total(bg_horde_at_outpost(realm, outpost->kind, BG_ONE)) > 0) {
        landmark->back_at = outpost->horde_back_at;
    }
}

static BgTurnReason stop(BgRealm *realm, BgTurnReason reason, BgCode code, const char *detail) {
    bg_refusal_set(bg_refusal(realm), code, "%s", detail);
    return reason;
}

// On arrival too, so an outpost passes only to one who may hold it.
static BgTurnReason outpost_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                                     bool setting_out) {
    (void)setting_out;
    const BgOutpost *outpost = bg_outpost_at(realm, landmark->tile);
    if (!outpost) {
        return stop(realm, BG_TARGET_GONE, BG_NO_TARGET, "That outpost lies in ruins.");
    }
    if (player.n == 0) {
        return outpost->circle.n != 0 &&
                       bg_troops_total(bg_horde_at_outpost(realm, outpost->kind, BG_ONE)) > 0
                   ? BG_NOT_TURNED
                   : stop(realm, BG_TARGET_GONE, BG_NO_TARGET,
                          "The Horde has nobody to raid here.");
    }
    if (bg_circle(realm)->circle_of(realm, player).n == 0) {
        return stop(realm, BG_NO_LONGER_MATES, BG_NOT_IN_CIRCLE,
                    "Only a Circle can hold an outpost.");
    }
    return bg_attendance(realm)->is_gone(realm, player)
               ? stop(realm, BG_RECALLED, BG_NOT_ALLOWED, "A player who is gone holds no outpost.")
               : BG_NOT_TURNED;
}

static BgTurnReason admits(BgRealm *realm, BgPlayerId player, BgMission mission,
                           const BgLandmark *landmark) {
    bool own = player.n != 0 && landmark->circle.n == bg_circle(realm)->circle_of(realm, player).n;
    if (mission == BG_ATTACK) {
        return own ? stop(realm, BG_TARGET_PROTECTED, BG_CIRCLE_MATE,
                          "This city's own Circle holds that outpost.")
                   : BG_NOT_TURNED;
    }
    if (!own) {
        return stop(realm, BG_NO_LONGER_MATES, BG_NOT_MATES,
                    "Only the Circle that holds an outpost can transport and reinforce.");
    }
    return mission == BG_TRANSPORT && landmark->wall == BG_MAX_LEVEL
               ? stop(realm, BG_GOODS_NOT_NEEDED, BG_NOT_NEEDED,
                      "That outpost's wall can go no higher.")
               : BG_NOT_TURNED;
}

static int32_t room(BgRealm *realm, const BgLandmark *landmark) {
    (void)realm;
    return BG_MAX_SOLDIERS - bg_troops_total(landmark->troops);
}

static BgGoods raise_wall(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark) {
    const BgOutpost *outpost = bg_outpost_at(realm, landmark->tile);
    BgOutpost raised = *outpost;
    int64_t left = bg_goods_total(march->plan.cargo);
    while (left > 0 && raised.wall < BG_MAX_LEVEL) {
        int64_t missing = bg_max(bg_outpost_wall_price(realm, raised.wall) - raised.wall_goods, 0);
        raised.wall += left >= missing;
        raised.wall_goods = left >= missing ? 0 : raised.wall_goods + (int32_t)left;
        left -= bg_min(left, missing);
    }
    bg_outpost_store(realm, outpost, &raised);
    BgGoods taken;
    bg_apportion(bg_goods_total(march->plan.cargo) - left, march->plan.cargo.of, BG_RESOURCES,
                 taken.of);
    return taken;
}

// The soldiers and the wall, which anyone can see.
static BgDefence as_seen(BgRealm *realm, const BgLandmark *landmark) {
    BgCompany *company = bg_scratch(realm, sizeof *company);
    company->troops = landmark->troops;
    return (BgDefence){{company, 1, (int32_t)bg_max(landmark->wall, 0)}};
}

static BgDefence muster(BgRealm *realm, const BgLandmark *landmark) {
    return landmark->circle.n == 0
               ? as_seen(realm, landmark)
               : (BgDefence){bg_outpost_side(realm, bg_outpost_at(realm, landmark->tile))};
}

// A garrison's hunger and bonuses are its secret.
static bool estimate(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                     BgDefence *defence, BgProspect *prospect) {
    (void)player;
    *defence = as_seen(realm, landmark);
    prospect->may_change |= (landmark->circle.n != 0) << BG_DEFENDERS;
    return true;
}

static bool garrison_suffers(BgRealm *realm, const BgFightNews *fight) {
    if (!bg_world(realm)->defenders_suffer(realm, fight)) {
        return false;
    }
    BgList garrison = bg_outpost_garrison(realm, bg_outpost_at(realm, fight->tile));
    for (int32_t i = 0; fight->battle.winner == BG_ATTACKER && i < garrison.count; i++) {
        const BgMarch *march = (const BgMarch *)garrison.items + i;
        bg_world(realm)->turn(realm, march->owner, march->id, BG_FOUGHT);
    }
    return true;
}

// Walking into an empty outpost is no deed.
static void write_down(BgRealm *realm, const BgLandmark *landmark, const BgFightNews *fight) {
    if (fight->battle.winner != BG_ATTACKER || bg_troops_total(landmark->troops) == 0) {
        return;
    }
    BgEntry entry = {BG_DEED_OUTPOST_LOST, .circle = landmark->circle, .tile = landmark->tile};
    if (fight->attacker.n != 0) {
        entry.deed = BG_DEED_OUTPOST_TAKEN;
        entry.player = fight->attacker;
        entry.circle = bg_circle(realm)->circle_of(realm, fight->attacker);
    }
    bg_chronicle(realm)->write(realm, BG_EVERY_TIME, &entry);
}

static bool suffer(BgRealm *realm, const BgLandmark *landmark, const BgFightNews *fight) {
    write_down(realm, landmark, fight);
    if (landmark->circle.n != 0 && !garrison_suffers(realm, fight)) {
        return false;
    }
    const BgOutpost *outpost = bg_outpost_at(realm, landmark->tile);
    if (outpost->circle.n == 0) {
        bool horde_stands = landmark->circle.n == 0 && fight->battle.winner == BG_DEFENDER;
        BgTime away = (BgTime)bg_outpost_rules(realm)->outpost_horde_return_hours * BG_HOUR;
        BgOutpost after = *outpost;
        after.horde_left = horde_stands ? fight->battle.defender.survivors : (BgTroops){0};
        after.horde_back_at = fight->attacker.n == 0 ? 0 : bg_now(realm) + away;
        bg_outpost_store(realm, outpost, &after);
    }
    return true;
}

static const BgDefenceRule defence_rule = {muster, estimate, .suffer = suffer};

BG_LANDMARK_RULE(BG_OUTPOST, outpost, &defence_rule, admits, room, raise_wall, bg_outpost_note);
