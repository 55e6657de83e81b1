#include "contracts/actions.h"
#include "contracts/circle.h"
#include "contracts/effects.h"
#include "contracts/mail.h"
#include "contracts/population.h"
#include "contracts/save.h"
#include "contracts/settlement.h"
#include "contracts/treaties.h"
#include "modules/city/actions.h"
#include "modules/city/shape.h"

static void expect(BgCityView *city, BgTime change) {
    city->changes_at = bg_min(city->changes_at, change);
}

static BgPeopleView view_people(BgRealm *realm, BgPlayerId player, const BgOutlook *outlook) {
    const BgPopulation *population = bg_population(realm);
    return (BgPeopleView){
        .total = population->total(realm, player),
        .civilians = population->civilians(realm, player),
        .workers = population->workers(realm, player),
        .idle = population->idle(realm, player),
        .free_workers = population->free_workers(realm, player),
        .in_training = population->in_training(realm, player),
        .soldiers = population->soldiers(realm, player),
        .housing_cap = population->housing_cap(realm, player),
        .reserve = population->civilian_reserve(realm, player),
        .recruitable = population->recruitable(realm, player),
        .food_per_hour = population->food_per_hour(realm, player),
        .growth_per_hour = outlook->growth,
        .starving = outlook->starving_since != BG_NEVER,
        .farmers_needed = outlook->farmers_needed,
        .starving_since = outlook->starving_since,
        .famine_at = outlook->famine_at,
        .next_birth_at = outlook->next_birth_at,
        .full_at = outlook->full_at,
        .famine = outlook->famine,
        .at_gate = population->outsiders(realm, player).at_gate,
        .led_away = population->outsiders(realm, player).led_away,
        .smiths = population->smiths(realm, player),
    };
}

static void view_livelihood(BgRealm *realm, BgPlayerId player, BgCityView *city) {
    BgOutlook outlook = bg_population(realm)->outlook(realm, player);
    BgStocks stocks = bg_economy(realm)->stocks(realm, player);
    city->population = view_people(realm, player, &outlook);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        BgGrains grains = stocks.of[resource];
        city->resources[resource] = (BgStockView){
            (int32_t)(grains / BG_GRAINS_PER_UNIT), grains % BG_GRAINS_PER_UNIT / BG_HOUR,
            bg_economy(realm)->cap(realm, player, resource), outlook.net[resource]};
    }
    for (int job = 0; job < BG_JOBS; job++) {
        int32_t workers = bg_population(realm)->get_workers(realm, player, job);
        city->jobs[job] = (BgWorkView){workers, bg_settlement(realm)->places(realm, player, job),
                                       outlook.per_worker[job], workers * outlook.per_worker[job]};
    }
    expect(city, outlook.famine_at);
    expect(city, outlook.next_birth_at);
    expect(city, bg_effects(realm)->next_end(realm, player));
}

static BgOrderView view_order(BgRealm *realm, BgPlayerId player, const BgOrder *order) {
    BgReceipt refund = bg_economy(realm)->would_add(realm, player, order->terms.paid);
    BgOrderView view = {*order, refund.stored, refund.lost};
    if (order->running) {
        view.hurry = bg_economy(realm)->hurry_terms(realm, player, order->terms.done_at);
    }
    return view;
}

static void view_orders(BgRealm *realm, BgPlayerId player, BgCityView *city) {
    BG_EACH_EXTENSION (realm, bg_order_queues, queue) {
        BgOrder orders[BG_MAX_QUEUE];
        int count = queue->orders->list(realm, player, orders);
        if (count == 0) {
            continue;
        }
        BgList before = city->orders;
        BgOrderView *items = bg_scratch(realm, (size_t)(before.count + count) * sizeof *items);
        for (int i = 0; i < before.count; i++) {
            items[i] = ((const BgOrderView *)before.items)[i];
        }
        for (int i = 0; i < count; i++) {
            orders[i].kind = queue->kind;
            items[before.count + i] = view_order(realm, player, &orders[i]);
            expect(city, orders[i].terms.done_at);
        }
        city->orders = (BgList){items, before.count + count};
    }
}

static void view_more(BgRealm *realm, BgPlayerId player, BgCityView *city) {
    BgPart *parts =
        bg_scratch(realm, (size_t)bg_extension_count(realm, &bg_city_members) * sizeof *parts);
    city->more.items = parts;
    BG_EACH_EXTENSION (realm, bg_city_members, members) {
        void *record = bg_scratch(realm, members->shape->size);
        bg_shape_clear(members->shape, record);
        expect(city, members->fill(realm, player, record));
        parts[city->more.count++] = (BgPart){members->shape, record};
    }
}

static void view_army(BgRealm *realm, BgPlayerId player, BgCityView *city) {
    BgForces forces = bg_army(realm)->troops(realm, player);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        city->army[troop] = (BgSoldiersView){forces.free.of[troop], forces.garrison.of[troop],
                                             forces.marching.of[troop], forces.wounded.of[troop]};
    }
    int32_t barracks_level = bg_settlement(realm)->building_level(realm, player, BG_BARRACKS);
    city->trains = bg_army(realm)->drill_at(realm, barracks_level).trains;
    city->healed_at = bg_army(realm)->healed_at(realm, player);
    expect(city, city->healed_at);
}

static void view_marches(BgRealm *realm, BgPlayerId player, BgCityView *city) {
    BgList out = bg_world(realm)->marches(realm, player);
    BgMarchView *marches = bg_scratch(realm, (size_t)out.count * sizeof *marches);
    for (int32_t i = 0; i < out.count; i++) {
        marches[i].march = ((const BgMarch *)out.items)[i];
        marches[i].bot = bg_copy_name(realm, marches[i].march.target.player, marches[i].name);
        expect(city, marches[i].march.arrives_at);
    }
    BgList coming = bg_world(realm)->incoming(realm, player);
    BgIncomingView *incoming = bg_scratch(realm, (size_t)coming.count * sizeof *incoming);
    for (int32_t i = 0; i < coming.count; i++) {
        incoming[i].incoming = ((const BgIncoming *)coming.items)[i];
        incoming[i].bot = bg_copy_name(realm, incoming[i].incoming.player, incoming[i].from);
        expect(city, incoming[i].incoming.arrives_at);
    }
    city->march_slots = bg_world(realm)->march_slots(realm, player);
    city->marches = (BgList){marches, out.count};
    city->incoming = (BgList){incoming, coming.count};
}

static void view_ties(BgRealm *realm, BgPlayerId player, BgCityView *city) {
    BgList stationed = bg_world(realm)->guests(realm, player);
    BgGuestView *guests = bg_scratch(realm, (size_t)stationed.count * sizeof *guests);
    for (int32_t i = 0; i < stationed.count; i++) {
        guests[i].guest = ((const BgGuest *)stationed.items)[i];
        guests[i].bot = bg_copy_name(realm, guests[i].guest.player, guests[i].from);
    }
    BgStanding standing = bg_treaties(realm)->standing(realm, player);
    city->guests = (BgList){guests, stationed.count};
    city->protected_until = standing.protected_until;
    city->truce_until = standing.truce_until;
    city->circle = bg_circle(realm)->circle_of(realm, player);
}

static bool view_city(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    BgCityView *city = result;
    BgSite site = bg_world(realm)->site(realm, player);
    BgTime restart_at = bg_save(realm)->restart_at(realm, player);
    int32_t side = bg_constants(realm)->grid_size;
    *city = (BgCityView){
        .now = bg_now(realm),
        .player = player,
        .tile = site.tile,
        .deposits = site.deposits,
        .town_hall_level = bg_settlement(realm)->town_hall_level(realm, player),
        .changes_at = BG_NEVER,
        .restart_at = restart_at > bg_now(realm) ? restart_at : BG_NEVER,
        .restarted_at = bg_save(realm)->restarted_at(realm, player),
        .grid = {side, side},
        .buildings = bg_settlement(realm)->buildings(realm, player),
        .unread_reports = bg_mail(realm)->unread(realm, player),
        .unread_letters = bg_mail(realm)->unread_letters(realm, player),
    };
    bg_copy_name(realm, player, city->name);
    view_livelihood(realm, player, city);
    view_orders(realm, player, city);
    view_army(realm, player, city);
    view_marches(realm, player, city);
    view_ties(realm, player, city);
    view_more(realm, player, city);
    return true;
}

static const BgAction views[] = {
    {"city", &bg_nothing, &bg_city_shape, view_city, .about = "The player's city, as of now."},
    {"glance", &bg_nothing, &bg_city_shape, view_city, .without_presence = true,
     .about = "The same as `city`, but no presence. It neither keeps the city awake nor ends an "
              "absence."},
};

const BgExtension bg_city_views[] = {BG_EXTEND(bg_views, views), {0}};
