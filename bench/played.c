// played DB CITIES: makes a realm that has been played for four days, and prints a token a line.
// Each city has a Town Hall of level 5 and 14 more buildings, has claimed the quests that this
// earns, sits in a Circle of ten, and has five battle reports and five idempotency keys.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "contracts/army.h"
#include "contracts/circle.h"
#include "contracts/population.h"
#include "contracts/quests.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "server/host/accounts.h"
#include "server/host/hosted.h"
#include "server/host/receipts.h"

#define BATTLES 5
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
        BG_HOUSE,    BG_HOUSE,     BG_HOUSE,   BG_FARM, BG_SAWMILL,
        BG_QUARRY,   BG_WAREHOUSE, BG_GRANARY, BG_WALL, metal ? BG_METAL_MINE : BG_GOLD_MINE,
        BG_BARRACKS,
    };
    bool built = settlement->grant(realm, player, BG_TOWN_HALL, 5);
    for (int i = 0; built && i < BG_COUNT_OF(types); i++) {
        BgBuildingId id;
        bg_economy(realm)->add(realm, player, (BgGoods){{200, 200, 200}});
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
        require(bg_advance(realm, bg_now(realm) + (BgTime)19 * BG_HOUR), bg_refusal(realm));
    }
    bg_buffer_free(&reply);
    free(camps);
}

int main(int count, char **words) {
    int cities = count == 3 ? (int)strtol(words[2], NULL, 10) : 0;
    if (cities < 1) {
        fputs("Usage: played DB CITIES\n", stderr);
        return 2;
    }
    BgRefusal why;
    BgBalance *balance = bg_default_balance(&why);
    BgStore *store = balance ? bg_store_open(words[1], BG_TO_CREATE, &why) : NULL;
    BgWishes wishes = {.seed = 1, .size = 4096, .speed = 1, .bots = 0};
    BgRealm *realm = store ? bg_hosted_load(store, balance, &wishes, true, &why) : NULL;
    require(realm != NULL, &why);
    for (int n = 1; n <= cities; n++) {
        char token[BG_TOKEN_SIZE];
        require(bg_transact(realm, found, token), bg_refusal(realm));
        puts(token);
    }
    fight(realm, cities);
    for (BgPlayerId player = {1}; player.n <= cities; player.n++) {
        require(bg_transact(realm, claim_quests, &player), bg_refusal(realm));
    }
    require(bg_hosted_store(realm, store, true, &why), &why);
    store->close(store);
    bg_realm_destroy(realm);
    free(balance);
    return 0;
}
