// library DB [PART]: times the rules in one thread, without HTTP or a disk, on a realm that
// `played` made. Nothing is stored. PART picks the lines whose name holds it.
//
// A figure is this thread's processor time for one call: the median of ROUNDS batches, with players
// drawn at random. Every call must succeed, and every command must change a row.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "contracts/army.h"
#include "contracts/mail.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "core/players.h"
#include "core/random.h"
#include "game/json_reader.h"
#include "server/host/hosted.h"
#include "server/host/receipts.h"

#define ROUNDS 9
#define BATTLES 10000

static BgRealm *realm;
static const char *part = "";
static int32_t cities;
static BgRandom dice;
static BgBuffer reply;
static int64_t battles_reported;

static void require(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "library: %s\n", otherwise);
        exit(1);
    }
}

static void must(bool done) {
    require(done, bg_refusal(realm)->detail);
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void print(const char *name, double value, const char *unit) {
    printf("%-52s %9.2f %s\n", name, value, unit);
}

static BgPlayerId anyone(void) {
    return (BgPlayerId){(int32_t)bg_random_between(&dice, 1, cities)};
}

static bool drop_row(void *context, const BgPackedRow *row) {
    (void)context;
    (void)row;
    return true;
}

// Packs the changed rows, as the server does for its store.
static void take_changes(void) {
    must(bg_take_changes(realm, drop_row, NULL));
}

static void advance(BgTime seconds) {
    must(bg_advance(realm, bg_now(realm) + seconds));
}

static int by_value(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

// With `ticking`, a second passes before each batch, so that every city has to catch up.
static void measure(const char *name, void (*call)(void), int calls, bool ticking) {
    if (!strstr(name, part)) {
        return;
    }
    double costs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        advance(ticking);
        double start = microseconds();
        for (int i = 0; i < calls; i++) {
            call();
        }
        costs[round] = (microseconds() - start) / calls;
    }
    qsort(costs, ROUNDS, sizeof costs[0], by_value);
    print(name, costs[ROUNDS / 2], "us");
}

static void view(BgPlayerId player, const char *name, json_t *arguments) {
    must(bg_game_view(realm, &(BgCall){player, name, arguments}, &reply));
    json_decref(arguments);
}

static void view_city(void) {
    view(anyone(), "city", NULL);
}

static void view_map(void) {
    BgPlayerId player = anyone();
    BgPoint home = bg_world(realm)->site(realm, player).tile;
    view(player, "map", json_pack("{sisisi}", "x", home.x, "y", home.y, "radius", 10));
}

static void view_rankings(void) {
    view(anyone(), "rankings", json_pack("{si}", "offset", anyone().n / 50 * 50));
}

static void view_top(void) {
    view(anyone(), "rankings", NULL);
}

static void view_circle_rankings(void) {
    view(anyone(), "rankings", json_pack("{ss}", "of", "circles"));
}

static void set_workers(const char *key) {
    BgPlayerId player = anyone();
    int farmers = bg_population(realm)->get_workers(realm, player, BG_FARMER);
    char body[64];
    int size = snprintf(body, sizeof body, "{\"job\":\"farmer\",\"count\":%d}",
                        farmers % 2 == 0 ? farmers - 1 : farmers + 1);
    json_t *arguments = bg_json_parse(body, (size_t)size, bg_refusal(realm));
    BgCall call = {player, "set_workers", arguments};
    must(key ? bg_command_once(realm, &call, key, &reply) : bg_game_command(realm, &call, &reply));
    json_decref(arguments);
    require(bg_population(realm)->get_workers(realm, player, BG_FARMER) != farmers,
            "A command changed nothing.");
    take_changes();
}

static void command(void) {
    set_workers(NULL);
}

static void keyed_command(void) {
    char key[20];
    snprintf(key, sizeof key, "%llx", (unsigned long long)bg_random_next(&dice));
    set_workers(key);
}

static bool arrive(BgRealm *in, void *context) {
    bg_population(in)->note_presence(in, *(const BgPlayerId *)context);
    return true;
}

static void everyone_arrives(void) {
    BG_EACH_PLAYER (player, realm) {
        must(bg_transact(realm, arrive, &player));
    }
    take_changes();
}

typedef struct {
    BgPlayerId player;
    BgLandmarkKind kind;
    BgMarchPlan plan;
    BgTime seconds; // on the road
} Raid;

static bool find_target(BgRealm *in, void *context) {
    Raid *raid = context;
    const BgWorld *world = bg_world(in);
    BgList around = world->landmarks(in, world->site(in, raid->player).tile, 9);
    raid->plan = (BgMarchPlan){BG_ATTACK, .troops = {{20, 10}}};
    for (int32_t i = 0; i < around.count; i++) {
        const BgLandmark *landmark = (const BgLandmark *)around.items + i;
        raid->plan.tile = landmark->tile;
        // A strong camp outlasts several raids in one second, so that each finds a battle.
        bool suits = landmark->target.kind == raid->kind &&
                     (raid->kind == BG_CITY || landmark->target.level >= 5);
        if (suits && landmark->target.player.n != raid->player.n) {
            return true;
        }
    }
    return bg_refuse(in, BG_NO_TARGET, "No target is near.");
}

static bool time_road(Raid *raid) {
    BgPoint tile = raid->plan.tile;
    json_t *arguments =
        json_pack("{sisisisi}", "x", tile.x, "y", tile.y, "infantry", 20, "archer", 10);
    bool open = bg_game_view(realm, &(BgCall){raid->player, "route", arguments}, &reply);
    json_t *route = open ? json_loadb(reply.bytes, reply.size, 0, NULL) : NULL;
    raid->seconds = json_integer_value(json_object_get(route, "seconds"));
    json_decref(route);
    json_decref(arguments);
    return open;
}

static Raid find_raid(BgLandmarkKind kind, bool *busy) {
    for (;;) {
        Raid raid = {anyone(), kind};
        if (!busy[raid.player.n] && bg_rehearse(realm, find_target, &raid) && time_road(&raid)) {
            busy[raid.player.n] = true;
            return raid;
        }
    }
}

static bool send_raid(BgRealm *in, void *context) {
    const Raid *raid = context;
    bg_population(in)->catch_up(in, raid->player);
    return bg_world(in)->start_march(in, raid->player, &raid->plan, &(BgMarchId){0});
}

static void count_reports(void *context, const BgEvent *event) {
    (void)context;
    battles_reported += event->kind == BG_REPORT_FILED;
}

// The armies leave at different times, so that all arrive in one second.
static void measure_battles(const char *name, BgLandmarkKind kind) {
    if (!strstr(name, part)) {
        return;
    }
    static Raid raids[BATTLES];
    int count = (int)bg_min(BATTLES, cities / 2);
    bool *busy = calloc((size_t)cities + 1, sizeof *busy);
    require(busy != NULL, "Memory ran out.");
    BgTime longest = 0;
    for (int i = 0; i < count; i++) {
        raids[i] = find_raid(kind, busy);
        longest = bg_max(longest, raids[i].seconds);
    }
    free(busy);
    for (BgTime left = longest; left > 0; left--) {
        for (int i = 0; i < count; i++) {
            must(raids[i].seconds != left || bg_transact(realm, send_raid, &raids[i]));
        }
        advance(left > 1);
    }
    take_changes();
    int64_t fought = bg_last_id(realm, BG_BATTLE_IDS);
    battles_reported = 0;
    double start = microseconds();
    advance(1);
    take_changes();
    double cost = microseconds() - start;
    fought = bg_last_id(realm, BG_BATTLE_IDS) - fought;
    require(fought > count * 9 / 10 && battles_reported >= fought * (kind == BG_CITY ? 2 : 1),
            "Too few battles were fought or reported.");
    print(name, cost / (double)fought, "us");
    advance(BG_HOUR);
}

static bool give_orders(BgRealm *in, void *context) {
    BgPlayerId player = *(const BgPlayerId *)context;
    bg_population(in)->note_presence(in, player);
    bg_population(in)->free_for_recruiting(in, player, 2);
    bg_economy(in)->add(in, player, (BgGoods){{500, 500, 500, 500, 500}});
    const BgPlacedBuilding *buildings = bg_settlement(in)->buildings(in, player).items;
    return bg_settlement(in)->upgrade(in, player, buildings[1].id, &(BgOrderId){0}) &&
           bg_army(in)->train(in, player, BG_INFANTRY, 2, &(BgOrderId){0});
}

static void measure_downtime(const char *name) {
    if (!strstr(name, part)) {
        return;
    }
    BG_EACH_PLAYER (player, realm) {
        must(bg_transact(realm, give_orders, &player));
    }
    take_changes();
    double start = microseconds();
    advance((BgTime)7 * BG_DAY);
    take_changes();
    print(name, (microseconds() - start) / 1e6, "s");
}

static Raid forecast_of;

static void view_forecast(void) {
    BgPoint tile = forecast_of.plan.tile;
    view(forecast_of.player, "forecast",
         json_pack("{sisisisi}", "x", tile.x, "y", tile.y, "infantry", 50, "archer", 25));
}

static void forecast(void) {
    int32_t more = (int32_t)bg_random_between(&dice, 0, 40);
    BgBattleRequest request = {{&(BgCompany){{{300 + more, 120, 40, 10}}}, 1},
                               {&(BgCompany){{{280, 150, 30}}}, 1, .wall = 3}};
    must(bg_battle(realm)->forecast(realm, &request, &(BgForecast){0}));
}

// City 1 has nothing left to grow into. City 2 grows for a day and a half, with its wood and stone
// reaching their caps, and then starves.
static bool stage_absence(BgRealm *in, void *context) {
    (void)context;
    BgPlayerId full = {1};
    BgPlayerId busy = {2};
    bg_population(in)->note_presence(in, full);
    bg_population(in)->note_presence(in, busy);
    bg_population(in)->set_workers(in, busy, BG_FARMER, 0);
    bg_economy(in)->set(in, busy, BG_FOOD, 2400);
    return bg_settlement(in)->grant(in, busy, BG_HOUSE, 10) &&
           bg_army(in)->add_troops(in, full, BG_INFANTRY, 1000);
}

static bool catch_up(BgRealm *in, void *context) {
    BgPlayerId player = *(const BgPlayerId *)context;
    BgLifeTotals before = bg_population(in)->totals(in, player);
    bg_population(in)->catch_up(in, player);
    BgLifeTotals after = bg_population(in)->totals(in, player);
    return player.n == 1 ||
           (after.born > before.born + 60 && after.seconds_starved > before.seconds_starved) ||
           bg_refuse(in, BG_INTERNAL, "The busy city did not both grow and starve.");
}

static void catch_up_full(void) {
    must(bg_rehearse(realm, catch_up, &(BgPlayerId){1}));
}

static void catch_up_busy(void) {
    must(bg_rehearse(realm, catch_up, &(BgPlayerId){2}));
}

static void measure_all(void) {
    everyone_arrives();
    double start = microseconds();
    while (bg_game_tidy(realm, 256)) {
    }
    print("scoring everyone, once after loading", (microseconds() - start) / 1e6, "s");
    measure("city view", view_city, 5000, true);
    measure("map view, radius 10", view_map, 1000, true);
    measure("ranking, the first 50", view_top, 500, true);
    measure("ranking, any 50", view_rankings, 500, true);
    measure("ranking of Circles, the first 50", view_circle_rankings, 500, true);
    measure("command", command, 5000, true);
    measure("command with a key", keyed_command, 5000, true);
    measure("forecast", forecast, 5000, false);
    bool *busy = calloc((size_t)cities + 1, sizeof *busy);
    require(busy != NULL, "Memory ran out.");
    forecast_of = find_raid(BG_CAMP, busy);
    free(busy);
    measure("forecast view", view_forecast, 2000, true);
    measure_battles("battle at a camp, with its report", BG_CAMP);
    measure_battles("battle at a city, with its two reports", BG_CITY);
    measure_downtime("a week's downtime, with two orders in every city");
    must(bg_transact(realm, stage_absence, NULL));
    advance((BgTime)48 * BG_HOUR);
    measure("catching up 48 hours, no births", catch_up_full, 5000, false);
    measure("catching up 48 hours, births, caps and famine", catch_up_busy, 5000, false);
}

int main(int count, char **words) {
    if (count < 2 || count > 3) {
        fputs("Usage: library DB [PART]\n", stderr);
        return 2;
    }
    part = count == 3 ? words[2] : "";
    BgRefusal why;
    BgBalance *balance = bg_default_balance(&why);
    BgStore *store = balance ? bg_store_open(words[1], BG_TO_READ, &why) : NULL;
    realm = store ? bg_hosted_load(store, balance, &BG_NO_WISHES, false, &why) : NULL;
    require(realm != NULL, why.detail);
    store->close(store);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    print("loading", microseconds() / 1e6, "s");
    print("resident once loaded", (double)usage.ru_maxrss * 1024 / 1e6, "MB");
    bg_set_host(realm, (BgHost){.happened = count_reports, .failed = bg_log_failure});
    cities = (int32_t)bg_last_id(realm, BG_PLAYER_IDS);
    measure_all();
    bg_realm_destroy(realm);
    free(balance);
    return 0;
}
