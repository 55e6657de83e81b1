#include "cli/simulation/observer.h"

#include "contracts/actions.h"
#include "contracts/army.h"
#include "contracts/bogatyrs.h"
#include "contracts/glory.h"
#include "contracts/horde.h"
#include "contracts/population.h"
#include "contracts/quests.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/clock.h"

static BgCompany company_of(const BgSideOutcome *side) {
    return bg_plain_company(side->troops, side->bonus, side->starving, side->tired);
}

static bool would_win_if_fed(BgRealm *realm, const BgOutcome *battle, BgWinner side) {
    BgCompany sides[] = {company_of(&battle->attacker), company_of(&battle->defender)};
    sides[side].starving = false;
    BgBattleRequest request = {{&sides[BG_ATTACKER], 1},
                               {&sides[BG_DEFENDER], 1, battle->defender.wall}};
    BgForecast forecast;
    return bg_battle(realm)->forecast(realm, &request, &forecast) &&
           (2 * forecast.win_chance > BG_ONE) == (side == BG_ATTACKER);
}

static void count_side(BgSubject *city, BgRealm *realm, const BgFightNews *fight, BgWinner side) {
    if (!city) {
        return;
    }
    int64_t *figures = city->figures.of;
    const BgOutcome *battle = &fight->battle;
    const BgSideOutcome *own = side == BG_ATTACKER ? &battle->attacker : &battle->defender;
    bool won = battle->winner == side;
    if (side == BG_DEFENDER) {
        figures[won ? BG_DEFENCES_WON : BG_DEFENCES_LOST]++;
        figures[BG_PLUNDERED] += bg_goods_total(fight->loot);
    } else if (won) {
        figures[fight->target.kind == BG_CAMP ? BG_CAMPS_BEATEN : BG_RAIDS_WON]++;
    } else {
        figures[BG_ATTACKS_LOST]++;
    }
    if (bg_troops_total(own->troops) > 0) {
        figures[BG_BATTLES_LED + 2 * bg_most_numerous(own->troops) + !won]++;
    }
    if (own->starving && won) {
        figures[BG_HUNGRY_WON]++;
    } else if (own->starving) {
        figures[would_win_if_fed(realm, battle, side) ? BG_LOST_TO_HUNGER
                                                      : BG_HUNGRY_LOST_ANYWAY]++;
    }
}

// An attacker may not be told the whole of a battle for a city, but its owner is.
static void count_battle(BgStudy *study, BgRealm *realm, const BgEvent *event) {
    const BgFightNews *fight = BG_NEWS(BgFightNews, event);
    BgPlayerId told = fight->target.kind == BG_CITY ? fight->target.player : fight->attacker;
    if (event->player.n == told.n) {
        count_side(bg_subject(study, fight->attacker), realm, fight, BG_ATTACKER);
        count_side(bg_subject(study, fight->target.player), realm, fight, BG_DEFENDER);
    }
}

static void count_raid(int64_t *figures, const BgRaidNews *news) {
    figures[BG_HORDE_REPELLED] += news->outcome == BG_RAID_REPELLED;
    figures[BG_TRIBUTES] += news->outcome == BG_TRIBUTE_PAID;
    figures[BG_LED_AWAY] += news->outcome == BG_CAPTIVES_TAKEN ? news->captives : 0;
    figures[BG_NEVER_FREED] += news->outcome == BG_CAPTIVES_LOST ? news->captives : 0;
}

void bg_observe_event(BgStudy *study, BgRealm *realm, const BgEvent *event) {
    static const BgFigure sources[] = {[BG_CITY] = BG_EARNED_RAIDING,
                                       [BG_CAMP] = BG_EARNED_AT_CAMPS,
                                       [BG_NODE] = BG_EARNED_GATHERING};
    BgSubject *city = bg_subject(study, event->player);
    if (event->kind == BG_BATTLE_FOUGHT) {
        count_battle(study, realm, event);
    } else if (city && event->kind == BG_RAID_NEWS) {
        count_raid(city->figures.of, BG_NEWS(BgRaidNews, event));
    } else if (city && event->kind == BG_TOWN_HALL_LEVEL_CHANGED) {
        city->reached_at[BG_NEWS(BgBuildingNews, event)->level - 1] = event->at;
    } else if (city && event->kind == BG_MARCH_RETURNED &&
               BG_NEWS(BgMarchNews, event)->target.kind <= BG_NODE) {
        city->figures.of[sources[BG_NEWS(BgMarchNews, event)->target.kind]] +=
            bg_goods_total(BG_NEWS(BgMarchNews, event)->cargo) +
            bg_goods_total(BG_NEWS(BgMarchNews, event)->lost);
    }
}

// What the city's workers would make in an hour if fed, less what they do make.
static double shortfall(BgRealm *realm, BgPlayerId player) {
    BgOutlook outlook = bg_population(realm)->outlook(realm, player);
    double missing = 0;
    for (int job = 0; job < BG_JOBS; job++) {
        int32_t workers = bg_population(realm)->get_workers(realm, player, job);
        if (workers > 0) {
            int32_t level = bg_settlement(realm)->building_level(
                realm, player, bg_balance(realm)->jobs[job].building);
            BgFixed fed = bg_economy(realm)->yield_at(realm, player, job, level);
            missing += (double)(fed - outlook.per_worker[job]) * workers / BG_ONE;
        }
    }
    return missing;
}

bool bg_observe_hunger(BgRealm *realm, void *context) {
    BgStudy *study = context;
    const BgPopulation *population = bg_population(realm);
    for (BgPlayerId player = {1}; player.n <= study->players; player.n++) {
        BgSubject *city = &study->subjects[player.n - 1];
        population->catch_up(realm, player);
        if (population->is_starving(realm, player)) {
            city->shortfall = shortfall(realm, player);
        }
        int64_t seconds = population->totals(realm, player).seconds_starved;
        city->output_starved +=
            city->shortfall * (double)(seconds - city->seconds_starved) / BG_HOUR;
        city->seconds_starved = seconds;
    }
    return true;
}

static void count_people(BgRealm *realm, BgPlayerId player, int64_t *figures) {
    const BgPopulation *population = bg_population(realm);
    figures[BG_SEEN_TOWN_HALL] = bg_settlement(realm)->town_hall_level(realm, player);
    figures[BG_SEEN_PEOPLE] = population->total(realm, player);
    figures[BG_SEEN_HOUSING] = population->housing_cap(realm, player);
    figures[BG_SEEN_WORKERS] = population->workers(realm, player);
    figures[BG_SEEN_IDLE] = population->idle(realm, player);
    figures[BG_SEEN_SOLDIERS] = population->soldiers(realm, player);
    figures[BG_SEEN_RECRUITABLE] = population->recruitable(realm, player);
    figures[BG_SEEN_RECRUITABLE_WITH_WORKERS] = population->recruitable_with_workers(realm, player);
    figures[BG_SEEN_PLACES] = 0;
    for (int job = 0; job < BG_JOBS; job++) {
        figures[BG_SEEN_PLACES] += bg_settlement(realm)->places(realm, player, job);
    }
    BgForces forces = bg_army(realm)->troops(realm, player);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        figures[BG_SEEN_ARMY + troop] = forces.free.of[troop] + forces.garrison.of[troop] +
                                        forces.marching.of[troop] + forces.wounded.of[troop];
    }
    figures[BG_CAME_IN] = population->totals(realm, player).came_in;
    figures[BG_FALLEN] = bg_army(realm)->totals(realm, player).fallen;
}

static void count_goods(BgRealm *realm, BgPlayerId player, int64_t *figures) {
    BgTurnover turnover = bg_economy(realm)->ledger(realm, player).turnover;
    figures[BG_EARNED_AT_WORK] = figures[BG_EARNED_BY_QUESTS] = 0;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        figures[BG_SEEN_STOCK + resource] = bg_economy(realm)->get(realm, player, resource);
        figures[BG_SEEN_CAP + resource] = bg_economy(realm)->cap(realm, player, resource);
        figures[BG_WASTED + resource] = turnover.lost.of[resource] / BG_GRAINS_PER_UNIT;
        figures[BG_EARNED_AT_WORK] += turnover.produced.of[resource] / BG_GRAINS_PER_UNIT;
    }
    BgList quests = bg_quests(realm)->list(realm, player);
    for (int32_t i = 0; i < quests.count; i++) {
        const BgQuest *quest = (const BgQuest *)quests.items + i;
        figures[BG_EARNED_BY_QUESTS] += quest->claimed ? bg_goods_total(quest->rule.reward) : 0;
    }
}

static void count_choices(BgRealm *realm, BgPlayerId player, int64_t *figures) {
    int32_t charters = bg_veche(realm)->charters(realm, player);
    for (int charter = 0; charter < BG_CHARTERS; charter++) {
        figures[BG_SEEN_CHARTER + charter] = charters >> charter & 1;
    }
    for (int craft = 0; craft < BG_CRAFTS; craft++) {
        figures[BG_SEEN_CRAFT + craft] = bg_smithy(realm)->level(realm, player, craft);
    }
    for (int type = 0; type < BG_BUILDING_TYPES; type++) {
        figures[BG_SEEN_BUILDING + type] =
            bg_settlement(realm)->building_level(realm, player, type);
    }
    for (int bogatyr = 1; bogatyr < BG_BOGATYRS_END; bogatyr++) {
        figures[BG_SEEN_BOGATYR + bogatyr - 1] =
            bg_bogatyrs(realm)->is_kept(realm, player, bogatyr);
    }
}

bool bg_observe_cities(BgRealm *realm, void *context) {
    BgStudy *study = context;
    BgCensus *census = &study->censuses[bg_now(realm) / BG_DAY];
    for (BgPlayerId player = {1}; player.n <= study->players; player.n++) {
        BgSubject *city = &study->subjects[player.n - 1];
        int64_t *figures = city->figures.of;
        bg_population(realm)->catch_up(realm, player);
        count_people(realm, player, figures);
        count_goods(realm, player, figures);
        figures[BG_GLORY_SO_FAR] = bg_glory(realm)->total(realm, player);
        for (int source = 0; source < BG_GLORY_SOURCES; source++) {
            figures[BG_GLORY_FROM + source] = bg_glory(realm)->from(realm, player, source);
        }
        count_choices(realm, player, figures);
        city->circle = bg_circle(realm)->circle_of(realm, player);
        figures[BG_HOURS_STARVED] = bg_divide_up(city->seconds_starved, BG_HOUR);
        figures[BG_OUTPUT_STARVED] = (int64_t)city->output_starved;
        for (int figure = 0; figure < BG_FIGURES; figure++) {
            bg_accrue(&census->of[city->character][city->habit].of[figure], figures[figure]);
        }
    }
    return true;
}

static bool look(BgRealm *realm, BgPlayerId player, const char *view, void *result, size_t size) {
    return bg_actions(realm)->view(realm, player, (BgTypedCall){view, NULL, 0, result, size});
}

static void rank_circle(BgStudy *study, BgSeenCircle circle) {
    for (int32_t i = 0; i < bg_min(study->circle_count + 1, BG_CIRCLES_SHOWN); i++) {
        if (i == study->circle_count || circle.glory > study->circles[i].glory) {
            BgSeenCircle passed = study->circles[i];
            study->circles[i] = circle;
            circle = passed;
        }
    }
    study->circle_count++;
}

bool bg_observe_outcome(BgRealm *realm, void *context) {
    BgStudy *study = context;
    BgList cards = bg_circle(realm)->list(realm, BG_REALM, 0, bg_circle(realm)->count(realm));
    for (int32_t i = 0; i < cards.count; i++) {
        const BgCircleCard *card = (const BgCircleCard *)cards.items + i;
        BgSeenCircle circle = {*card, .glory = bg_glory(realm)->of_circle(realm, card->id)};
        BgList outposts;
        if (!look(realm, card->leader, "outposts", &outposts, sizeof outposts)) {
            return false;
        }
        for (int32_t at = 0; at < outposts.count; at++) {
            circle.outposts += ((const BgOutpostView *)outposts.items)[at].own;
        }
        rank_circle(study, circle);
    }
    return look(realm, (BgPlayerId){1}, "kiev", &study->kiev, sizeof study->kiev);
}
