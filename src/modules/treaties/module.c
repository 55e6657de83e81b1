#include "modules/treaties/module.h"

#include "contracts/actions.h"
#include "modules/treaties/answers.h"
#include "modules/treaties/balance.h"
#include "modules/treaties/permits.h"
#include "modules/treaties/plunder.h"
#include "modules/treaties/rivals.h"
#include "modules/treaties/standing.h"

static void army_sent(BgRealm *realm, BgPlayerId player, BgPurpose purpose, BgPlayerId other) {
    if (player.n == 0 || other.n == 0 || purpose == BG_TO_AID) {
        return;
    }
    if (bg_is_human(realm, other)) {
        bg_standing_forfeit(realm, player, purpose);
    }
    if (purpose == BG_TO_STRIKE) {
        bg_attack_sent(realm, player, other);
    }
}

static const BgTreaties contract = {
    .standing = bg_standing,
    .newcomer_seconds = bg_newcomer_seconds,
    .allow = bg_treaties_allow,
    .answer_until = bg_answer_until,
    .struck_until = bg_struck_until,
    .army_sent = army_sent,
    .yields = bg_yields,
    .may_take = bg_may_take,
    .city_attacked = bg_city_attacked,
    .tally = bg_standing_tally,
    .sees_enough = bg_sees_enough,
    .learn = bg_learn,
    .intel = bg_intel,
};

// A city from before this section keeps what it had.
static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    if (kit == BG_WITH_KIT) {
        bg_standing_start(realm, player);
    } else {
        bg_answers_adopt(realm, player);
    }
    return true;
}

static const BgTable *const tables[] = {&bg_standings_table, &bg_rivals_table, &bg_plunder_table,
                                        NULL};
static const BgSection section = {"treaties", 1, tables, .outlives_restart = true, .start = start};

static bool view_intel(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_intel(realm, player, *(const BgPlayerId *)arguments, result);
}

static const BgAction views[] = {
    {"intel", &bg_player_id_shape, &bg_intel_shape, view_intel,
     .about =
         "The last thing learned of a player's city, by scouts or in battle; 409 with nothing."}};

static BG_BARE(member_shape, BgTime, "no_plunder_until", BG_KIND_INT, .max = BG_NEVER,
               .optional = true, .absent = BG_NEVER,
               .about = "A new city yields no plunder until then, whatever it has done.");

static BgTime fill_city(BgRealm *realm, BgPlayerId player, void *members) {
    *(BgTime *)members = bg_standing(realm, player).no_plunder_until;
    return BG_NEVER;
}

static const BgCityMembers city_members = {&member_shape, fill_city};

static const BgExtension extensions[] = {BG_EXTEND_ONE(bg_city_members, &city_members),
                                         BG_EXTEND_WITH(bg_treaties_balance),
                                         BG_EXTEND(bg_views, views),
                                         {0}};

const BgModule bg_treaties_module = {"treaties", BG_TREATIES, &contract, &section,
                                     .extensions = extensions};
