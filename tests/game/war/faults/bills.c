#include "game/war/faults/bills.h"

#include <string.h>

#include "contracts/effects.h"
#include "contracts/settlement.h"
#include "contracts/smithy.h"
#include "game/balance/values.h"
#include "game/war/books.h"

static bool is(const Request *request, const char *name) {
    return request->kind == BG_COMMAND && strcmp(request->name, name) == 0;
}

static int64_t argument(const Request *request, const char *name) {
    return json_integer_value(json_object_get(request->arguments, name));
}

static int named(const Request *request, const char *name, const BgNames *names) {
    return bg_names_find(names, json_string_value(json_object_get(request->arguments, name)));
}

static void book_price(const Request *request, BgGoods price, int64_t times) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        book_goods(request->player, resource, -times * price.of[resource]);
    }
}

static BgGoods with_effects(const Request *request, BgGoods price, BgStat stat, int32_t scope) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        price.of[resource] = (int32_t)bg_with_effects_up(game.realm, request->player, stat, scope,
                                                         price.of[resource]);
    }
    return price;
}

static void book_gift(const Request *request, const json_t *goods) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        book_goods(request->player, resource,
                   json_integer_value(json_object_get(goods, bg_resources.names[resource])));
    }
}

bool defies_the_books(const Request *request) {
    return is(request, "restart") || is(request, "dev_set_level") ||
           is(request, "dev_set_resources");
}

void book_command(const Request *request) {
    BgRealm *realm = game.realm;
    const BgSettlement *settlement = bg_settlement(realm);
    if (is(request, "build")) {
        BgBuildingType type = named(request, "type", &bg_building_types);
        book_price(request, settlement->blueprint(realm, request->player, type, 1).price, 1);
    } else if (is(request, "upgrade")) {
        const BgBuilding *building = settlement->building(
            realm, request->player, (BgBuildingId){argument(request, "building")});
        book_price(
            request,
            settlement->blueprint(realm, request->player, building->type, building->level + 1)
                .price,
            1);
    } else if (is(request, "train")) {
        int troop = named(request, "troop", &bg_troop_types);
        book_price(request,
                   with_effects(request, bg_balance(realm)->troops[troop].price,
                                BG_STAT_TRAINING_PRICE, troop),
                   argument(request, "count"));
    } else if (is(request, "craft")) {
        int craft = named(request, "craft", &bg_crafts);
        book_price(request, bg_smithy(realm)->next(realm, request->player, craft).price, 1);
    } else if (is(request, "feast")) {
        BgFile feasts = bg_file_named(bg_balance(realm), "feasts");
        const BgGoods *price =
            bg_file_line(&feasts, settlement->town_hall_level(realm, request->player) - 1);
        book_price(request, with_effects(request, *price, BG_STAT_FEAST_PRICE, BG_NONE), 1);
    } else if (is(request, "hurry")) {
        book_goods(request->player, BG_CRYSTALS, -bg_constants(realm)->hurry_crystals);
    } else if (is(request, "cancel") || is(request, "quest_claim")) {
        book_gift(request, json_at(is(request, "cancel") ? "refunded" : "stored"));
        book_gift(request, json_at("lost"));
    } else if (is(request, "journey_choose")) {
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            const json_t *paid = json_at("paid.%s", bg_resources.names[resource]);
            book_goods(request->player, resource, -json_integer_value(paid));
        }
        book_gift(request, json_at("stored"));
        book_gift(request, json_at("lost"));
    } else if (is(request, "dev_add_troops")) {
        book_people(request->player, (int32_t)argument(request, "count"));
    } else if (defies_the_books(request)) {
        book_events();
        book_city(request->player);
    }
}
