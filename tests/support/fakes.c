#include "support/fakes.h"

#include <stdio.h>
#include <string.h>

#include "contracts/facts.h"
#include "core/transaction.h"
#include "support/testing.h"

FakeContracts fakes;

static FakeCity cities[FAKE_CITIES + 1];
static char calls[16384];

FakeCity *fake_city(BgPlayerId player) {
    assert_that(player.n >= 1 && player.n <= FAKE_CITIES);
    return &cities[player.n];
}

int32_t fake_stock(BgPlayerId player, BgResource resource) {
    return (int32_t)(fake_city(player)->stocks.of[resource] / BG_GRAINS_PER_UNIT);
}

void fake_set_stock(BgPlayerId player, BgResource resource, int32_t amount) {
    fake_city(player)->stocks.of[resource] = amount * BG_GRAINS_PER_UNIT;
}

const char *recorded_calls(void) {
    assert_that(strlen(calls) < sizeof calls - 1);
    return calls;
}

void record_call(const char *format, ...) {
    size_t used = strlen(calls);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(calls + used, sizeof calls - used, format, arguments);
    va_end(arguments);
}

void forget_calls(void) {
    calls[0] = '\0';
}

int count_calls(const char *part) {
    int count = 0;
    for (const char *at = strstr(recorded_calls(), part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static void record_goods(const char *name, BgPlayerId player, BgGoods goods) {
    record_call("%s(%d", name, player.n);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (goods.of[resource] != 0) {
            record_call(", %s %d", bg_resources.names[resource], goods.of[resource]);
        }
    }
    record_call(") ");
}

// A contract fixes each signature, and few fakes need the realm.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a parameter cannot be bracketed
#define REALM __attribute__((unused)) BgRealm *realm

static int32_t get(REALM, BgPlayerId player, BgResource resource) {
    return fake_stock(player, resource);
}

static BgStocks stocks(REALM, BgPlayerId player) {
    return fake_city(player)->stocks;
}

static int32_t cap(REALM, BgPlayerId player, BgResource resource) {
    return fake_city(player)->caps.of[resource];
}

static BgFixed yield_at(REALM, BgPlayerId player, BgJob job, int32_t level) {
    (void)player;
    BgFixed factor = BG_ONE + bg_constants(realm)->yield_per_level * bg_max(level - 1, 0);
    return bg_scale_down(bg_balance(realm)->jobs[job].yield, factor);
}

static BgReceipt add(REALM, BgPlayerId player, BgGoods goods) {
    record_goods("add", player, goods);
    BgReceipt receipt;
    for (int i = 0; i < BG_RESOURCES; i++) {
        int32_t room = cap(realm, player, i) - fake_stock(player, i);
        receipt.stored.of[i] = (int32_t)bg_clamp(room, 0, goods.of[i]);
        receipt.lost.of[i] = goods.of[i] - receipt.stored.of[i];
        fake_city(player)->stocks.of[i] += receipt.stored.of[i] * BG_GRAINS_PER_UNIT;
    }
    return receipt;
}

static bool can_afford(REALM, BgPlayerId player, BgGoods price) {
    BgGoods missing;
    for (int i = 0; i < BG_RESOURCES; i++) {
        missing.of[i] = (int32_t)bg_max(price.of[i] - fake_stock(player, i), 0);
    }
    if (bg_goods_total(missing) == 0) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_NOT_ENOUGH, "The fake stores are short.");
    bg_facts(bg_refusal(realm))->missing = missing;
    return false;
}

static bool pay(REALM, BgPlayerId player, BgGoods price) {
    if (!can_afford(realm, player, price)) {
        return false;
    }
    record_goods("pay", player, price);
    for (int i = 0; i < BG_RESOURCES; i++) {
        fake_city(player)->stocks.of[i] -= price.of[i] * BG_GRAINS_PER_UNIT;
    }
    return true;
}

static bool spend(REALM, BgPlayerId player, BgResource resource, int32_t amount) {
    BgGoods price = {0};
    price.of[resource] = amount;
    return pay(realm, player, price);
}

static bool pay_for_hurry(REALM, BgPlayerId player) {
    return spend(realm, player, BG_CRYSTALS, bg_constants(realm)->hurry_crystals);
}

static void set(REALM, BgPlayerId player, BgResource resource, int32_t amount) {
    record_call("set(%d, %s %d) ", player.n, bg_resources.names[resource], amount);
    fake_set_stock(player, resource, (int32_t)bg_min(amount, cap(realm, player, resource)));
}

static void produce(REALM, BgPlayerId player, const BgStocks *after, const BgTurnover *turnover) {
    record_call("produce(%d) ", player.n);
    FakeCity *city = fake_city(player);
    city->stocks = *after;
    city->turnover.eaten += turnover->eaten;
    for (int i = 0; i < BG_RESOURCES; i++) {
        city->turnover.produced.of[i] += turnover->produced.of[i];
        city->turnover.lost.of[i] += turnover->lost.of[i];
    }
}

static int32_t building_level(REALM, BgPlayerId player, BgBuildingType type) {
    return fake_city(player)->levels[type];
}

static int32_t town_hall_level(REALM, BgPlayerId player) {
    return fake_city(player)->levels[BG_TOWN_HALL];
}

static int32_t housing(REALM, BgPlayerId player) {
    return fake_city(player)->housing;
}

static int32_t places(REALM, BgPlayerId player, BgJob job) {
    return fake_city(player)->places[job];
}

static void catch_up(REALM, BgPlayerId player) {
    record_call("catch_up(%d) ", player.n);
    fake_city(player)->behind = false;
}

static void conceal_dead(REALM, BgPlayerId player, int32_t soldiers) {
    record_call("conceal_dead(%d,%d) ", player.n, soldiers);
}

static bool is_current(REALM, BgPlayerId player) {
    return !fake_city(player)->behind;
}

static bool is_starving(REALM, BgPlayerId player) {
    return fake_city(player)->starving;
}

static bool was_starving_at(REALM, BgPlayerId player, BgTime moment) {
    record_call("was_starving_at(%d, %lld) ", player.n, (long long)moment);
    return fake_city(player)->starving;
}

static void places_changed(REALM, BgPlayerId player, BgJob job, int32_t gained) {
    record_call("places_changed(%d, %s %d) ", player.n, bg_jobs.names[job], gained);
}

static bool try_recruit(REALM, BgPlayerId player, int32_t soldiers, int32_t *people) {
    if (soldiers > fake_city(player)->recruitable) {
        return bg_refuse(realm, BG_NOT_ENOUGH_PEOPLE, "The fake city has too few people.");
    }
    record_call("try_recruit(%d, %d) ", player.n, soldiers);
    fake_city(player)->recruitable -= soldiers;
    *people = soldiers;
    return true;
}

static void recruits_trained(REALM, BgPlayerId player, int32_t people) {
    record_call("recruits_trained(%d, %d) ", player.n, people);
}

static void recruits_released(REALM, BgPlayerId player, int32_t people) {
    record_call("recruits_released(%d, %d) ", player.n, people);
    fake_city(player)->recruitable += people;
}

static void soldiers_dismissed(REALM, BgPlayerId player, int32_t soldiers) {
    record_call("soldiers_dismissed(%d, %d) ", player.n, soldiers);
    fake_city(player)->recruitable += soldiers;
}

static BgForces troops(REALM, BgPlayerId player) {
    return fake_city(player)->forces;
}

static int32_t recruits(REALM, BgPlayerId player) {
    return fake_city(player)->recruits;
}

static BgSite site(REALM, BgPlayerId player) {
    return fake_city(player)->site;
}

static bool has_march(REALM, BgPlayerId player, BgMarchId march) {
    (void)march;
    return !fake_city(player)->lost_marches;
}

static int32_t total(REALM, BgPlayerId player) {
    return fake_city(player)->people;
}

static BgRollCall roll_call(REALM, BgPlayerId player) {
    return (BgRollCall){fake_city(player)->people, BG_NEVER};
}

static BgStanding standing(REALM, BgPlayerId player) {
    return fake_city(player)->standing;
}

static bool attack_between(REALM, BgPlayerId a, BgPlayerId b) {
    return fake_city(a)->attacks.n == b.n || fake_city(b)->attacks.n == a.n;
}

static void ties_broken(REALM, BgPlayerId player) {
    record_call("ties_broken(%d) ", player.n);
}

static BgCircleId circle_of(REALM, BgPlayerId player) {
    return fake_city(player)->circle;
}

static bool are_mates(REALM, BgPlayerId a, BgPlayerId b) {
    return fake_city(a)->circle.n != 0 && fake_city(a)->circle.n == fake_city(b)->circle.n;
}

static BgList members(REALM, BgCircleId circle) {
    BgSeat *seats = bg_scratch(realm, FAKE_CITIES * sizeof *seats);
    int32_t count = 0;
    for (BgPlayerId player = {1}; player.n <= FAKE_CITIES; player.n++) {
        if (fake_city(player)->circle.n == circle.n) {
            seats[count++].player = player;
        }
    }
    return (BgList){seats, count};
}

static bool has_voice(REALM, BgPlayerId player) {
    return !fake_city(player)->muted || bg_refuse(realm, BG_MUTED, "The fake city is muted.");
}

static bool address(REALM, BgPlayerId from, BgPlayerId to) {
    record_call("address(%d, %d) ", from.n, to.n);
    return has_voice(realm, from);
}

static BgFixed share(REALM, const BgEffectQuery *query) {
    return query->player.n == 0 ? 0 : fake_city(query->player)->shares[query->stat];
}

static void march_ended(REALM, BgPlayerId player, BgMarchId march) {
    (void)player;
    (void)march;
}

static BgTime never(REALM, BgPlayerId player) {
    (void)player;
    return BG_NEVER;
}

static BgTime never_between(REALM, BgPlayerId one, BgPlayerId other) {
    (void)one, (void)other;
    return BG_NEVER;
}

static void ignore(REALM, BgPlayerId player) {
    (void)player;
}

static BgList nobody(REALM, BgPlayerId player) {
    (void)player;
    return (BgList){0};
}

static BgTroops no_troops(REALM, BgPlayerId player) {
    (void)player;
    return (BgTroops){0};
}

static BgFixed no_output(REALM, BgPlayerId player) {
    (void)player;
    return 0;
}

static bool is_gone(REALM, BgPlayerId player) {
    return fake_city(player)->gone;
}

static const FakeContracts defaults = {
    .attendance = {.vacation_until = never,
                   .is_gone = is_gone,
                   .cancel_notice = ignore,
                   .note_presence = ignore},
    .effects = {.share = share, .march_ended = march_ended},
    .economy = {.get = get,
                .stocks = stocks,
                .cap = cap,
                .yield_at = yield_at,
                .add = add,
                .can_afford = can_afford,
                .pay = pay,
                .spend = spend,
                .pay_for_hurry = pay_for_hurry,
                .set = set,
                .produce = produce},
    .settlement = {.town_hall_level = town_hall_level,
                   .building_level = building_level,
                   .housing = housing,
                   .places = places},
    .population = {.catch_up = catch_up,
                   .total = total,
                   .output = no_output,
                   .roll_call = roll_call,
                   .conceal_dead = conceal_dead,
                   .is_current = is_current,
                   .is_starving = is_starving,
                   .was_starving_at = was_starving_at,
                   .places_changed = places_changed,
                   .try_recruit = try_recruit,
                   .recruits_trained = recruits_trained,
                   .recruits_released = recruits_released,
                   .soldiers_dismissed = soldiers_dismissed},
    .army = {.troops = troops, .seasoned = no_troops, .recruits = recruits},
    .world = {.site = site,
              .has_march = has_march,
              .incoming = nobody,
              .attack_between = attack_between,
              .ties_broken = ties_broken},
    .treaties = {.standing = standing, .struck_until = never_between},
    .circle = {.circle_of = circle_of, .are_mates = are_mates, .members = members},
    .chat = {.has_voice = has_voice, .address = address},
};

void register_fakes(BgRealm *realm) {
    fakes = defaults;
    forget_calls();
    for (BgPlayerId player = {1}; player.n <= FAKE_CITIES; player.n++) {
        *fake_city(player) = (FakeCity){
            .levels = {[BG_TOWN_HALL] = 1, [BG_FARM] = 1, [BG_SAWMILL] = 1, [BG_QUARRY] = 1},
            .housing = 300,
            .places = {100, 100, 80},
            .recruitable = 140,
            .forces.free = TROOPS([BG_INFANTRY] = 30),
            .site = {{128, 128}, 1 << BG_METAL},
        };
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            fake_set_stock(player, resource, 500);
            fake_city(player)->caps.of[resource] = 1000;
        }
    }
    bg_register(realm, BG_ECONOMY, &fakes.economy);
    bg_register(realm, BG_SETTLEMENT, &fakes.settlement);
    bg_register(realm, BG_POPULATION, &fakes.population);
    bg_register(realm, BG_ARMY, &fakes.army);
    bg_register(realm, BG_WORLD, &fakes.world);
    bg_register(realm, BG_TREATIES, &fakes.treaties);
    bg_register(realm, BG_CIRCLE, &fakes.circle);
    bg_register(realm, BG_EFFECTS, &fakes.effects);
    bg_register(realm, BG_ATTENDANCE, &fakes.attendance);
    bg_register(realm, BG_CHAT, &fakes.chat);
}
