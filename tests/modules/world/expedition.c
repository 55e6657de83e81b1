#include "modules/world/expedition.h"

#include <string.h>

#include "core/players.h"
#include "modules/battle/module.h"
#include "modules/treaties/module.h"
#include "modules/world/module.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): a parameter cannot be bracketed
#define REALM __attribute__((unused)) BgRealm *realm
#define MARCHES 64

Script script;

static BgTroops detachments[MARCHES];

static BgTroops *detachment(BgMarchId march) {
    assert_that(march.n < MARCHES);
    return &detachments[march.n];
}

static bool take_for_march(REALM, BgPlayerId player, BgMarchId march, BgTroops troops) {
    record_call("take_for_march(%d, %d) ", player.n, bg_troops_total(troops));
    *detachment(march) = troops;
    return !script.army_refuses || bg_refuse(realm, BG_NOT_ENOUGH_TROOPS, "The script says so.");
}

static bool march_units(REALM, BgPlayerId player, BgMarchId march, BgTroops *troops) {
    *troops = *detachment(march);
    return !fake_city(player)->lost_marches || bg_refuse(realm, BG_UNKNOWN_MARCH, "It is lost.");
}

static bool lose_on_march(REALM, BgPlayerId player, BgMarchId march, BgTroops losses) {
    record_call("lose_on_march(%d, %d) ", player.n, bg_troops_total(losses));
    *detachment(march) = bg_troops_minus(*detachment(march), losses);
    return true;
}

static bool return_units(REALM, BgPlayerId player, BgMarchId march, BgTroops survivors) {
    record_call("return_units(%d, %d) ", player.n, bg_troops_total(survivors));
    *detachment(march) = TROOPS(0);
    return true;
}

static bool lose_defenders(REALM, BgPlayerId player, BgTroops losses, BgTroops *wounded) {
    record_call("lose_defenders(%d, %d) ", player.n, bg_troops_total(losses));
    *wounded = TROOPS(losses.of[BG_INFANTRY] / 2);
    return true;
}

static bool lose_guests(REALM, BgPlayerId player, BgMarchId march, BgTroops losses,
                        BgTroops *wounded) {
    record_call("lose_guests(%d, %d) ", player.n, bg_troops_total(losses));
    *detachment(march) = bg_troops_minus(*detachment(march), losses);
    *wounded = TROOPS(losses.of[BG_INFANTRY] / 2);
    return true;
}

static BgReceipt would_add(REALM, BgPlayerId player, BgGoods goods) {
    (void)player;
    return (BgReceipt){goods};
}

static BgSideOutcome suffer(BgTroops troops, BgTroops losses) {
    return (BgSideOutcome){troops, losses, bg_troops_minus(troops, losses)};
}

static void note(const BgBattleRequest *request) {
    script.attacker = *request->attacker.companies;
    script.attacker.troops = bg_side_troops(&request->attacker);
    script.defender = *request->defender.companies;
    script.defender.troops = bg_side_troops(&request->defender);
    script.wall = request->defender.wall;
}

static bool resolve(REALM, const BgBattleRequest *request, uint64_t seed, BgOutcome *outcome) {
    note(request);
    script.seed = seed;
    script.battles++;
    *outcome = (BgOutcome){script.winner, .attacker = suffer(script.attacker.troops, script.losses),
                           .defender = suffer(script.defender.troops, script.enemy_losses)};
    return true;
}

static bool foresee(REALM, const BgBattleRequest *request, BgForecast *forecast) {
    note(request);
    *forecast = (BgForecast){.winning_steps = script.winner == BG_ATTACKER, .luck_steps = 1};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        forecast->losses[troop] =
            (BgLossRange){script.losses.of[troop], script.attacker.troops.of[troop]};
    }
    return true;
}

int expedition_set_up(void **state) {
    (void)state;
    static BgBattle battle = {resolve, foresee};
    battle.companies = ((const BgBattle *)bg_battle_module.contract)->companies;
    script = (Script){0};
    memset(detachments, 0, sizeof detachments);
    bench_open(&bg_world_module);
    bench_install(&bg_treaties_module);
    fakes.economy.would_add = would_add;
    bg_register(bench.realm, BG_BATTLE, &battle);
    fakes.army.take_for_march = take_for_march;
    fakes.army.march_units = march_units;
    fakes.army.lose_on_march = lose_on_march;
    fakes.army.return_units = return_units;
    fakes.army.lose_defenders = lose_defenders;
    fakes.army.lose_guests = lose_guests;
    bench_city(BG_WITH_KIT);
    assert_done(bg_add_player(bench.realm, "Ratibor", true, &(BgPlayerId){0}) &&
                bg_world_module.section->start(bench.realm, NEIGHBOUR, BG_WITH_KIT));
    return 0;
}

BgMarchId dispatch(BgPlayerId player, BgMission mission, BgPoint tile, BgTroops troops) {
    BgMarchId march = {0};
    assert_done(WORLD(start_march, player, &(BgMarchPlan){mission, tile, troops}, &march));
    return march;
}

BgProspect weigh(BgMission mission, BgPoint tile, BgTroops troops) {
    BgProspect prospect = {0};
    assert_done(bg_prospect(bench.realm, ILYA, &(BgMarchPlan){mission, tile, troops}, &prospect));
    return prospect;
}

static void copy_first(BgList list, void *to, size_t size) {
    assert_that(list.count > 0);
    memcpy(to, list.items, size);
}

BgLandmark landmark_at(BgPoint tile) {
    BgLandmark landmark;
    TRANSACT(copy_first(WORLD(landmarks, tile, 0), &landmark, sizeof landmark));
    return landmark;
}

BgMarch first_march(BgPlayerId player) {
    BgMarch march;
    TRANSACT(copy_first(WORLD(marches, player), &march, sizeof march));
    return march;
}

void run_leg(BgPlayerId player) {
    bench_advance(first_march(player).arrives_at - bg_now(bench.realm));
    assert_done(bench_check());
}

void assert_tile(BgPoint actual, BgPoint expected) {
    assert_equal(actual.x, expected.x);
    assert_equal(actual.y, expected.y);
}
