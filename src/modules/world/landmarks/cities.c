#include "modules/world/landmarks/cities.h"

#include "contracts/army.h"
#include "contracts/economy.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/treaties.h"
#include "modules/world/landmarks/defence.h"
#include "modules/world/travel.h"
#include "modules/world/visitors.h"

static BgTroops own_defenders(BgRealm *realm, BgPlayerId player) {
    BgForces forces = bg_army(realm)->troops(realm, player);
    return bg_troops_plus(forces.free, forces.garrison);
}

static BgTroops with_guests(BgRealm *realm, BgPlayerId player) {
    BgTroops defenders = own_defenders(realm, player);
    BgList guests = bg_guest_list(realm, player);
    for (int32_t i = 0; i < guests.count; i++) {
        defenders = bg_troops_plus(defenders, ((const BgGuest *)guests.items)[i].troops);
    }
    return defenders;
}

bool bg_city_has_room(BgRealm *realm, BgPlayerId player, int32_t more) {
    if (bg_troops_total(with_guests(realm, player)) + more <= BG_MAX_SOLDIERS) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_TOO_MANY_SOLDIERS, "A city has at most %d defenders.",
                   BG_MAX_SOLDIERS);
    bg_facts(bg_refusal(realm))->limit = BG_MAX_SOLDIERS;
    return false;
}

static const BgMarchRow *march_of(BgRealm *realm, const BgGuest *guest) {
    return bg_march_row(realm, guest->player, guest->march);
}

void bg_city_make_room(BgRealm *realm, BgPlayerId host) {
    BgList guests = bg_guest_list(realm, host);
    while (guests.count > 0 && !bg_city_has_room(realm, host, 0)) {
        bg_march_turn(realm, march_of(realm, (const BgGuest *)guests.items + --guests.count),
                      BG_HOST_FULL);
    }
}

static int32_t wall_level(BgRealm *realm, BgPlayerId player) {
    return bg_settlement(realm)->building_level(realm, player, BG_WALL);
}

// The seasoned part of the garrison adds its bonus to its type's, by its share of that type.
static BgCompany home_company(BgRealm *realm, BgPlayerId player) {
    BgCompany own = bg_with_bonus(realm, (BgCompany){own_defenders(realm, player), .owner = player},
                                  BG_STAT_DEFENCE);
    BgTroops seasoned = bg_army(realm)->seasoned(realm, player);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        if (seasoned.of[troop] > 0) {
            BgFixed share = bg_effect_factor(realm, player, BG_STAT_GARRISON, troop) - BG_ONE;
            own.bonus[troop] +=
                (int32_t)(share * 100 * seasoned.of[troop] / own.troops.of[troop] / BG_ONE);
        }
    }
    return own;
}

void bg_city_bonus(BgRealm *realm, BgPlayerId player, int32_t bonus[BG_TROOP_TYPES]) {
    BgCompany own = home_company(realm, player);
    memcpy(bonus, own.bonus, sizeof own.bonus);
}

BgIntel bg_city_survey(BgRealm *realm, BgPlayerId player) {
    const BgConstants *constants = bg_constants(realm);
    const BgEconomy *economy = bg_economy(realm);
    bg_population(realm)->catch_up(realm, player);
    BgIntel intel = {bg_now(realm), with_guests(realm, player), wall_level(realm, player),
                     bg_population(realm)->was_starving_at(realm, player, bg_now(realm))};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        intel.stocks.of[resource] = economy->get(realm, player, resource);
        BgFixed safe = economy->cap(realm, player, resource) * constants->plunder_safe_share;
        BgFixed above = bg_max(intel.stocks.of[resource] * BG_ONE - safe, 0);
        if (resource != BG_CRYSTALS) {
            intel.exposed.of[resource] =
                (int32_t)(bg_scale_down(above, constants->plunder_share) / BG_ONE);
        }
    }
    intel.exposed = bg_treaties(realm)->yields(realm, player, intel.exposed);
    bg_city_bonus(realm, player, intel.bonus);
    return intel;
}

void bg_city_tell_visit(BgRealm *realm, BgEventKind kind, const BgVisitNews *visit) {
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), visit->sender, visit});
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), visit->target.player, visit});
}

// A human city's troops and wall are its secret.
static void city_update(BgRealm *realm, BgLandmark *city) {
    BgPlayerId player = city->target.player;
    city->town_hall = bg_settlement(realm)->town_hall_level(realm, player);
    if (!bg_is_human(realm, player)) {
        city->troops = with_guests(realm, player);
        city->wall = wall_level(realm, player);
    }
}

// Each mission asks Treaties for itself.
static BgTurnReason city_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *city,
                                  bool setting_out) {
    (void)realm, (void)player, (void)city, (void)setting_out;
    return BG_NOT_TURNED;
}

// The city's own soldiers lead. Each guest is as hungry as its own city.
static BgDefence muster(BgRealm *realm, const BgLandmark *city) {
    BgPlayerId host = city->target.player;
    bg_city_make_room(realm, host);
    BgIntel intel = bg_city_survey(realm, host);
    BgList guests = bg_guest_list(realm, host);
    BgCompany *companies = bg_scratch(realm, (size_t)(guests.count + 1) * sizeof *companies);
    companies[0] = home_company(realm, host);
    companies[0].starving = intel.starving;
    for (int32_t i = 0; i < guests.count; i++) {
        const BgGuest *guest = (const BgGuest *)guests.items + i;
        companies[i + 1] = bg_stationed_company(realm, guest->player, guest->march);
    }
    return (BgDefence){{companies, guests.count + 1, intel.wall}, intel.exposed};
}

// The map shows a neighbour's troops, wall and bonus, and the rest has to be learned. Neighbours
// know one another.
static bool recall_city(BgRealm *realm, BgPlayerId player, const BgLandmark *city, BgIntel *known) {
    BgPlayerId other = city->target.player;
    if (bg_is_human(realm, other)) {
        return bg_treaties(realm)->intel(realm, player, other, known);
    }
    if (!bg_is_human(realm, player)) {
        *known = bg_city_survey(realm, other);
    } else if (!bg_treaties(realm)->intel(realm, player, other, known)) {
        *known = (BgIntel){0};
    }
    known->troops = with_guests(realm, other);
    known->wall = wall_level(realm, other);
    bg_city_bonus(realm, other, known->bonus);
    return true;
}

static bool estimate(BgRealm *realm, BgPlayerId player, const BgLandmark *city, BgDefence *defence,
                     BgProspect *prospect) {
    BgIntel known;
    if (!recall_city(realm, player, city, &known)) {
        return false;
    }
    BgCompany *defenders = bg_scratch(realm, sizeof *defenders);
    *defenders =
        (BgCompany){known.troops, .starving = known.starving, .owner = city->target.player};
    memcpy(defenders->bonus, known.bonus, sizeof known.bonus);
    *defence = (BgDefence){
        {defenders, 1, known.wall},
        bg_treaties(realm)->may_take(realm, player, city->target.player, known.exposed)};
    prospect->learned_at = bg_is_human(realm, city->target.player) ? known.at : 0;
    prospect->may_change |= 1 << BG_DEFENDERS | (bg_goods_total(known.stocks) == 0) << BG_STORES;
    return true;
}

static BgGoods plunder(BgRealm *realm, const BgLandmark *city, const BgDefence *defence,
                       int32_t carries) {
    (void)realm, (void)city;
    BgGoods goods;
    bg_deal(carries, defence->exposed.of, BG_RESOURCES, goods.of);
    return goods;
}

static const BgDefenceRule defence_rule = {muster, estimate, plunder, bg_city_suffer};

BG_LANDMARK_RULE(BG_CITY, city, &defence_rule);
