// played DB CITIES BALANCE: makes a realm an hour into its season's second act, and prints a token
// a line. Each city has a Town Hall of level 5 and 16 more buildings, a bogatyr on a journey, two
// charters, a craft, the quests that all this earns, a seat in a Circle of ten, five battle reports
// and five idempotency keys. Every tenth has an offer at its Market. If BALANCE, a designer's
// folder, has every raid of a wave set out at once, each city has one on the road.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "contracts/army.h"
#include "contracts/circle.h"
#include "contracts/population.h"
#include "contracts/quests.h"
#include "contracts/season.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "server/host/accounts.h"
#include "server/host/hosted.h"
#include "server/host/receipts.h"
#include "sheets/folder.h"

#define BATTLES 5
#define HOURS_BETWEEN_BATTLES 32
#define CIRCLE_SIZE 10

static void require(bool done, const BgRefusal *why) {
    if (!done) {
        fprintf(stderr, "played: %s\n", why->detail);
        exit(1);
    }
}

static bool build_town(BgRealm *realm, BgPlayerId player) {
    const BgSettlement *settlement = bg_settlement(realm);
    bool metal = bg_world(realm)->site(realm, player).deposits >> BG_METAL & 1;
    const BgBuildingType types[] = {
        BG_HOUSE,    BG_HOUSE,     BG_HOUSE,       BG_FARM, BG_SAWMILL,
        BG_QUARRY,   BG_WAREHOUSE, BG_GRANARY,     BG_WALL, metal ? BG_METAL_MINE : BG_GOLD_MINE,
        BG_BARRACKS, BG_SMITHY,    BG_MARKET_HALL,
    };
    bool built = settlement->grant(realm, player, BG_TOWN_HALL, 5);
    for (int i = 0; built && i < BG_COUNT_OF(types); i++) {
        BgBuildingId id;
        bg_economy(realm)->add(realm, player, (BgGoods){{200, 200, 200, 50, 50}});
        built = settlement->build(realm, player, types[i], (BgPoint){i % 8 * 3, i / 8 * 3}, &id) &&
                settlement->set_level(realm, player, id, 2 + (player.n + i) % 4);
    }
    return built;
}

static bool found(BgRealm *realm, void *context) {
    char *token = context;
    char name[BG_NAME_SIZE];
    snprintf(name, sizeof name, "City %lld", (long long)bg_last_id(realm, BG_PLAYER_IDS) + 1);
    BgPlayerId player;
    if (!bg_save(realm)->found_city(realm, name, false, &player) || !build_town(realm, player) ||
        !bg_army(realm)->add_troops(realm, player, BG_INFANTRY, 40 + player.n % 50) ||
        !bg_army(realm)->add_troops(realm, player, BG_ARCHER, 30)) {
        return false;
    }
    bg_issue_token(realm, player, time(NULL), token);
    BgCircleId circle = {bg_last_id(realm, BG_CIRCLE_IDS)};
    return player.n % CIRCLE_SIZE == 1 ? bg_circle(realm)->found(realm, player, name, true, &circle)
                                       : bg_circle(realm)->join(realm, player, circle);
}

// Takes over `arguments`.
static void command(BgRealm *realm, BgPlayerId player, const char *name, json_t *arguments) {
    static BgBuffer reply;
    require(bg_game_command(realm, &(BgCall){player, name, arguments}, &reply), bg_refusal(realm));
    json_decref(arguments);
}

static bool supply(BgRealm *realm, void *context) {
    BgPlayerId player = *(const BgPlayerId *)context;
    bg_population(realm)->catch_up(realm, player);
    bg_economy(realm)->add(realm, player, (BgGoods){{200, 200, 200, 200, 200}});
    return true;
}

static void take_up_crafts(BgRealm *realm, BgPlayerId player) {
    require(bg_transact(realm, supply, &player), bg_refusal(realm));
    command(realm, player, "bogatyr_choose", json_pack("{ss}", "bogatyr", "ilya"));
    command(realm, player, "charter_choose", json_pack("{ss}", "charter", "ploughland"));
    command(realm, player, "charter_choose", json_pack("{ss}", "charter", "watchtowers"));
    command(realm, player, "craft", json_pack("{ss}", "craft", "ploughshares"));
}

static void ride_and_trade(BgRealm *realm, BgPlayerId player) {
    static BgBuffer reply;
    require(bg_game_view(realm, &(BgCall){player, "journeys"}, &reply), bg_refusal(realm));
    json_t *stone = json_loadb(reply.bytes, reply.size, 0, NULL);
    json_t *journey =
        json_object_get(json_array_get(json_object_get(stone, "offers"), 0), "journey");
    command(realm, player, "journey_start",
            json_pack("{sOss}", "journey", journey, "bogatyr", "ilya"));
    json_decref(stone);
    if (player.n % 10 == 0) {
        command(realm, player, "offer",
                json_pack("{s{si}s{si}}", "give", "wood", 100, "get", "stone", 100));
    }
}

static bool claim_quests(BgRealm *realm, void *context) {
    BgPlayerId player = *(const BgPlayerId *)context;
    bg_population(realm)->note_presence(realm, player);
    BgList quests = bg_quests(realm)->list(realm, player);
    for (int32_t i = 0; i < quests.count; i++) {
        const BgQuest *quest = (const BgQuest *)quests.items + i;
        if (quest->done &&
            !bg_quests(realm)->claim(realm, player, quest->rule.quest, &(BgReceipt){0})) {
            return false;
        }
    }
    return true;
}

static bool find_own_camp(BgRealm *realm, void *context) {
    BgLandmark *camp = context;
    BgPlayerId player = camp->claimed;
    BgList around = bg_world(realm)->landmarks(realm, bg_world(realm)->site(realm, player).tile,
                                               bg_constants(realm)->home_camp_tiles);
    for (int32_t i = 0; i < around.count; i++) {
        *camp = ((const BgLandmark *)around.items)[i];
        if (camp->claimed.n == player.n) {
            return true;
        }
    }
    return bg_refuse(realm, BG_NO_TARGET, "City %d has no camp of its own.", player.n);
}

static void fight(BgRealm *realm, int cities) {
    BgPoint *camps = calloc((size_t)cities + 1, sizeof *camps);
    require(camps != NULL, &(BgRefusal){.detail = "Memory ran out."});
    for (int n = 1; n <= cities; n++) {
        BgLandmark camp = {.claimed = {n}};
        require(bg_rehearse(realm, find_own_camp, &camp), bg_refusal(realm));
        camps[n] = camp.tile;
    }
    BgBuffer reply = {0};
    for (int round = 0; round < BATTLES; round++) {
        for (int n = 1; n <= cities; n++) {
            json_t *march = json_pack("{sssisis{sisi}}", "mission", "attack", "x", camps[n].x, "y",
                                      camps[n].y, "troops", "infantry", 30, "archer", 10);
            require(bg_command_once(realm, &(BgCall){{n}, "march", march},
                                    (char[]){(char)('a' + round), '\0'}, &reply),
                    bg_refusal(realm));
            json_decref(march);
        }
        require(bg_advance(realm, bg_now(realm) + (BgTime)HOURS_BETWEEN_BATTLES * BG_HOUR),
                bg_refusal(realm));
    }
    bg_buffer_free(&reply);
    free(camps);
}

int main(int count, char **words) {
    int cities = count == 4 ? (int)strtol(words[2], NULL, 10) : 0;
    if (cities < 1) {
        fputs("Usage: played DB CITIES BALANCE\n", stderr);
        return 2;
    }
    BgRefusal why;
    BgBalance *balance = bg_read_balance(words[3], &why);
    BgStore *store = balance ? bg_store_open(words[1], BG_TO_CREATE, &why) : NULL;
    BgWishes wishes = {.seed = 1,
                       .size = cities > 400000 ? 8192
                               : cities > 1000 ? 4096
                                               : 256,
                       .speed = 1,
                       .bots = 0,
                       .season = 42};
    BgRealm *realm = store ? bg_hosted_load(store, balance, &wishes, true, &why) : NULL;
    require(realm != NULL, &why);
    for (int n = 1; n <= cities; n++) {
        char token[BG_TOKEN_SIZE];
        require(bg_transact(realm, found, token), bg_refusal(realm));
        take_up_crafts(realm, (BgPlayerId){n});
        puts(token);
    }
    fight(realm, cities);
    for (BgPlayerId player = {1}; player.n <= cities; player.n++) {
        ride_and_trade(realm, player);
        command(realm, player, "read_absence", NULL);
        require(bg_transact(realm, claim_quests, &player), bg_refusal(realm));
    }
    require(bg_advance(realm, bg_calendar(realm).raids_at + BG_HOUR), bg_refusal(realm));
    require(bg_hosted_store(realm, store, true, &why), &why);
    store->close(store);
    bg_realm_destroy(realm);
    free(balance);
    return 0;
}
