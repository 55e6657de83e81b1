#include "modules/treaties/module.h"

#include "contracts/actions.h"
#include "modules/treaties/balance.h"
#include "modules/treaties/permits.h"
#include "modules/treaties/rivals.h"
#include "modules/treaties/standing.h"

static void army_sent(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other) {
    if (player.n == 0 || purpose == BG_TO_AID || !bg_is_human(realm, other)) {
        return;
    }
    bg_standing_strikes(realm, player, purpose);
    if (purpose == BG_TO_STRIKE) {
        bg_note_attacked(realm, other, player);
    }
}

static void city_attacked(BgRealm *realm, BgPlayerId city, BgPlayerId by, BgWinner winner) {
    if (by.n == 0) {
        return;
    }
    bg_note_attacked(realm, city, by);
    if (winner == BG_ATTACKER && bg_is_human(realm, city)) {
        bg_standing_lost_defence(realm, city);
    }
}

static const BgTreaties contract = {
    .standing = bg_standing,
    .allow = bg_treaties_allow,
    .answer_until = bg_answer_until,
    .army_sent = army_sent,
    .city_attacked = city_attacked,
    .tally = bg_standing_tally,
    .sees_enough = bg_sees_enough,
    .learn = bg_learn,
    .intel = bg_intel,
};

// A city from before this section keeps what it had.
static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    if (kit == BG_WITH_KIT) {
        bg_standing_start(realm, player);
    }
    return true;
}

static const BgTable *const tables[] = {&bg_standings_table, &bg_rivals_table, NULL};
static const BgSection section = {"treaties", 1, tables, .outlives_restart = true, .start = start};

static bool view_intel(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_intel(realm, player, *(const BgPlayerId *)arguments, result);
}

static const BgAction views[] = {
    {"intel", &bg_player_id_shape, &bg_intel_shape, view_intel,
     .about =
         "The last thing learned of a player's city, by scouts or in battle; 409 with nothing."}};
static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_treaties_balance), BG_EXTEND(bg_views, views), {0}};

const BgModule bg_treaties_module = {"treaties", BG_TREATIES, &contract, &section,
                                     .extensions = extensions};
