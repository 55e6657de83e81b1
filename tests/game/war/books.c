#include "game/war/books.h"

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/economy.h"
#include "contracts/horde.h"
#include "contracts/population.h"
#include "core/players.h"
#include "modules/market/caravans.h"
#include "modules/market/offers.h"
#include "modules/world/marches.h"

#define MOST_CITIES 64

typedef struct {
    int64_t people;
    BgStocks traded; // the stocks, were nothing produced, eaten or cut at a cap
} Account;

static Account accounts[MOST_CITIES];
static int64_t on_the_road[BG_RESOURCES];
// Of the battles so far: what a side lost or a city gave up, less what the companies' owners were
// told was theirs.
static int64_t unclaimed_losses;
static int64_t unclaimed_plunder;
static BgBattleId last_defended;
static bool neighbours_trade;
static int sights[SIGHT_COUNT];

void saw(Sight sight, bool seen) {
    sights[sight] += seen;
}

void assert_saw_everything(void) {
#define SIGHT_NAME(name) #name,
    static const char *const names[] = {SIGHTS(SIGHT_NAME)};
    for (int sight = 0; sight < SIGHT_COUNT; sight++) {
        if (sights[sight] < 3) {
            fail_at(HERE, "%s was met only %d times", names[sight], sights[sight]);
        }
    }
}

static Account *account_of(BgPlayerId player) {
    assert_that(player.n < MOST_CITIES);
    return &accounts[player.n];
}

static Account as_it_stands(BgRealm *realm, BgPlayerId player) {
    const BgPopulation *population = bg_population(realm);
    Account account = {population->total(realm, player) +
                           population->outsiders(realm, player).at_gate,
                       bg_economy(realm)->stocks(realm, player)};
    BgTurnover turnover = bg_economy(realm)->ledger(realm, player).turnover;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        assert_that(account.traded.of[resource] >= 0);
        account.traded.of[resource] += turnover.lost.of[resource] - turnover.produced.of[resource];
    }
    account.traded.of[BG_FOOD] += turnover.eaten;
    return account;
}

void book_city(BgPlayerId player) {
    book_events();
    *account_of(player) = as_it_stands(game.realm, player);
}

void books_open(void) {
    forget_events();
    neighbours_trade = false;
    BG_EACH_PLAYER (player, game.realm) {
        book_city(player);
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        on_the_road[resource] = 0;
    }
}

void let_neighbours_trade(void) {
    neighbours_trade = true;
}

void book_people(BgPlayerId player, int32_t people) {
    account_of(player)->people += people;
}

void book_goods(BgPlayerId player, BgResource resource, int64_t units) {
    account_of(player)->traded.of[resource] += units * BG_GRAINS_PER_UNIT;
}

static void book_attack(BgPlayerId player, const BgFightNews *fight) {
    const BgSideOutcome *attack = &fight->battle.attacker;
    int32_t losses = bg_troops_total(fight->rallied ? fight->own_losses : attack->losses);
    book_people(player, -losses);
    unclaimed_losses +=
        (player.n == fight->attacker.n ? bg_troops_total(attack->losses) : 0) - losses;
    unclaimed_plunder -= fight->target.kind == BG_CITY ? bg_goods_total(fight->loot) : 0;
    saw(SAW_RALLIED, fight->rallied);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        on_the_road[resource] += fight->loot.of[resource];
    }
    saw(fight->battle.winner == BG_ATTACKER ? SAW_WON : SAW_LOST, true);
    saw(SAW_WIPED_OUT, bg_troops_total(attack->survivors) == 0);
    saw(fight->target.kind == BG_CITY ? SAW_PLUNDERED : SAW_CAMP_LOOTED,
        bg_goods_total(fight->loot) > 0);
    saw(SAW_FOUGHT_BLIND, fight->battle.luck == BG_UNTOLD);
    saw(SAW_FOUGHT_STARVING, attack->starving);
    saw(SAW_FOUGHT_TIRED, attack->tired);
}

static void book_defence(BgPlayerId player, const BgFightNews *fight) {
    int32_t wounded = bg_troops_total(fight->wounded);
    int32_t losses = bg_troops_total(fight->own_losses);
    book_people(player, wounded - losses);
    unclaimed_losses -= losses;
    if (fight->battle_id.n != last_defended.n) {
        last_defended = fight->battle_id;
        unclaimed_losses += bg_troops_total(fight->battle.defender.losses);
    }
    saw(SAW_WOUNDED, wounded > 0);
    if (player.n != fight->target.player.n) {
        saw(SAW_GUESTS_BLED, losses > 0);
        return;
    }
    unclaimed_plunder += fight->attacker.n != 0 ? bg_goods_total(fight->loot) : 0;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        book_goods(player, resource, -fight->loot.of[resource]);
    }
    saw(SAW_HUMAN_PLUNDERED,
        !bg_player(game.realm, player)->bot && bg_goods_total(fight->loot) > 0);
}

// Moves goods from the road into a city or, with a `sign` of -1, out of it.
static void unload(BgPlayerId player, BgGoods goods, int64_t sign) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        on_the_road[resource] -= sign * goods.of[resource];
        book_goods(player, resource, sign * goods.of[resource]);
    }
}

static void book_delivery(BgPlayerId player, const BgVisitNews *visit) {
    if (visit->target.kind != BG_CITY) {
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            on_the_road[resource] -= visit->stored.of[resource];
        }
    } else if (player.n != visit->sender.n) {
        unload(player, visit->stored, 1);
        unload(player, visit->lost, 1);
        saw(SAW_DELIVERED, true);
        saw(SAW_DELIVERY_CUT, bg_goods_total(visit->lost) > 0);
    }
}

static void book_turn(const BgMarchNews *news) {
    if (news->mission == BG_GATHER) {
        on_the_road[news->target.resource] += news->cargo.of[news->target.resource];
        saw(SAW_GATHERED, bg_goods_total(news->cargo) > 0);
    }
    saw(SAW_NODE_RAN_DRY, news->reason == BG_NODE_DRY);
    saw(SAW_FOUND_IT_TAKEN, news->reason == BG_NODE_TAKEN);
    saw(SAW_FOUND_IT_EMPTY, news->reason == BG_CAMP_EMPTY);
    saw(SAW_RECALLED, news->reason == BG_RECALLED);
    saw(SAW_SCOUTED, news->reason == BG_SCOUTED);
    saw(SAW_MATES_PARTED, news->reason == BG_NO_LONGER_MATES);
    saw(SAW_RALLY_CALLED_OFF, news->reason == BG_RALLY_OFF);
    saw(SAW_TARGET_GONE, news->reason == BG_TARGET_GONE);
    saw(SAW_CARGO_TURNED_BACK, news->mission == BG_TRANSPORT && bg_goods_total(news->cargo) > 0);
}

static void book_homecoming(BgPlayerId player, const BgMarchNews *news) {
    unload(player, news->cargo, 1);
    unload(player, news->lost, 1);
    saw(SAW_CUT_AT_THE_CAP, bg_goods_total(news->lost) > 0);
}

// What an offer holds counts as on the road.
static void book_trade(const BgEvent *event) {
    const BgTradeNews *news = BG_NEWS(BgTradeNews, event);
    if (event->kind == BG_EXCHANGED) {
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            book_goods(event->player, resource, news->get.of[resource] - news->give.of[resource]);
        }
    } else if (event->kind == BG_OFFER_MADE || news->taker) {
        unload(event->player, news->give, -1);
    } else {
        unload(event->player, news->stored, 1);
        unload(event->player, news->lost, 1);
    }
}

// Captives leave a city's books when they are led away, and are among those of its camps, which a
// load checks, until they are home or lost.
static void book_raid(BgPlayerId player, const BgRaidNews *news) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t units = news->goods.of[resource] + news->lost.of[resource];
        book_goods(player, resource, news->outcome == BG_TRIBUTE_PAID ? -units : units);
    }
    if (news->outcome == BG_CAPTIVES_TAKEN) {
        book_people(player, -news->captives);
    } else if (news->outcome == BG_CAPTIVES_HOME ||
               (news->outcome == BG_CAPTIVES_FREED && news->other.n == player.n)) {
        book_people(player, news->captives);
    }
}

// Captives of a bandit camp are booked from the battle that freed them.
static void book_newcomers(BgPlayerId player, const BgGateNews *news) {
    book_people(player, news->who == BG_SETTLERS ? news->people : 0);
}

static void book_event(const BgEvent *event) {
    if (event->kind == BG_POPULATION_CHANGED) {
        book_people(event->player, BG_NEWS(BgPeopleNews, event)->born);
        saw(SAW_BORN, BG_NEWS(BgPeopleNews, event)->born > 0);
    } else if (event->kind == BG_NEWCOMERS_ARRIVED) {
        book_newcomers(event->player, BG_NEWS(BgGateNews, event));
    } else if (event->kind == BG_BATTLE_FOUGHT) {
        book_people(event->player, BG_NEWS(BgFightNews, event)->captives);
        if (bg_fought_as_attacker(BG_NEWS(BgFightNews, event), event->player)) {
            book_attack(event->player, BG_NEWS(BgFightNews, event));
        } else {
            book_defence(event->player, BG_NEWS(BgFightNews, event));
        }
    } else if (event->kind == BG_RAID_NEWS) {
        book_raid(event->player, BG_NEWS(BgRaidNews, event));
    } else if (event->kind == BG_MARCH_TURNED) {
        book_turn(BG_NEWS(BgMarchNews, event));
    } else if (event->kind == BG_MARCH_RETURNED) {
        book_homecoming(event->player, BG_NEWS(BgMarchNews, event));
    } else if (event->kind == BG_MARCH_STARTED) {
        unload(event->player, BG_NEWS(BgMarchNews, event)->cargo, -1);
    } else if (event->kind->details == &bg_trade_news_shape) {
        book_trade(event);
    } else if (event->kind == BG_CARGO_DELIVERED) {
        book_delivery(event->player, BG_NEWS(BgVisitNews, event));
    } else {
        saw(SAW_JOINED, event->kind == BG_CIRCLE_JOINED);
        saw(SAW_DISSOLVED, event->kind == BG_CIRCLE_DISSOLVED);
    }
}

void book_events(void) {
    assert_that(watch.event_count < WATCHED_EVENTS);
    for (int i = 0; i < watch.event_count; i++) {
        book_event(&watch.events[i]);
    }
    last_defended.n = 0;
    forget_events();
}

static bool catch_up_all(BgRealm *realm, void *context) {
    (void)context;
    BG_EACH_PLAYER (player, realm) {
        bg_population(realm)->catch_up(realm, player);
    }
    return true;
}

void catch_everyone_up(void) {
    game_transact(catch_up_all, NULL);
}

static int64_t carried_by(BgRealm *realm, BgPlayerId player, BgResource resource) {
    BgList marches = bg_world(realm)->marches(realm, player);
    int64_t carried = 0;
    for (int32_t i = 0; i < marches.count; i++) {
        const BgMarch *march = (const BgMarch *)marches.items + i;
        carried += march->state != BG_GATHERING ? march->plan.cargo.of[resource] : 0;
    }
    BG_EACH (BgOpenOffer, offer, realm, &bg_offers_table, player) {
        carried += offer->terms.give.of[resource];
    }
    BG_EACH (BgCaravan, caravan, realm, &bg_caravans_table, player) {
        carried += caravan->terms.get.of[resource];
    }
    return carried;
}

void book_departure(BgPlayerId player) {
    bg_begin(game.realm);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        on_the_road[resource] -= carried_by(game.realm, player, resource);
    }
    bg_end(game.realm, false);
    saw(SAW_REMOVED, true);
    saw(SAW_REMOVED_ON_THE_MARCH, bg_march_count(game.realm, player) > 0);
}

static bool compare(BgRealm *realm, void *context) {
    int64_t carried[BG_RESOURCES] = {0};
    BG_EACH_PLAYER (player, realm) {
        Account actual = as_it_stands(realm, player);
        if (neighbours_trade && bg_player(realm, player)->bot) {
            account_of(player)->traded = actual.traded;
        }
        // Nobody waits while there is housing.
        const BgPopulation *population = bg_population(realm);
        BgOutsiders outside = population->outsiders(realm, player);
        assert_that(outside.at_gate == 0 || population->total(realm, player) + outside.led_away >=
                                                population->housing_cap(realm, player));
        if (bg_is_on_vacation(realm, player)) {
            assert_equal(
                bg_march_count(realm, player) + bg_world(realm)->guests(realm, player).count, 0);
            assert_equal(bg_population(realm)->outlook(realm, player).growth, 0);
        }
        assert_equal(actual.people, account_of(player)->people);
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            assert_equal(actual.traded.of[resource], account_of(player)->traded.of[resource]);
            carried[resource] += carried_by(realm, player, resource);
        }
    }
    assert_memory_equal(carried, on_the_road, sizeof carried);
    assert_equal(unclaimed_losses, 0);
    assert_equal(unclaimed_plunder, 0);
    return check_whole_realm(realm, context);
}

void audit(void) {
    catch_everyone_up();
    book_events();
    game_transact(compare, NULL);
}
