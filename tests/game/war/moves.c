#include "game/war/moves.h"

#include "core/contracts/army.h"
#include "core/contracts/world.h"
#include "game/war/books.h"

typedef void Move(BgRandom *random, BgPlayerId player);

static int32_t draw(BgRandom *random, int32_t low, int32_t high) {
    return (int32_t)bg_random_between(random, low, high);
}

// One near home, so that armies often meet. The player's own tile if there is none.
static BgPoint draw_target(BgRandom *random, BgPlayerId player, BgLandmarkKind kind) {
    const BgWorld *world = bg_world(game.realm);
    BgPoint tile = world->site(game.realm, player).tile;
    bg_begin(game.realm);
    BgList around = world->landmarks(game.realm, tile, kind == BG_CITY ? 14 : 5);
    for (int32_t i = 0, met = 0; i < around.count; i++) {
        const BgLandmark *landmark = (const BgLandmark *)around.items + i;
        if (landmark->target.kind == kind && draw(random, 0, met++) == 0) {
            tile = landmark->tile;
        }
    }
    bg_end(game.realm, false);
    return tile;
}

// A handful, or a good part of the army, or one soldier more than there is.
static void march(BgRandom *random, BgPlayerId player, const char *mission, BgPoint tile) {
    BgTroops troops = bg_army(game.realm)->troops(game.realm, player).free;
    int32_t size = draw(random, 0, 9);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int32_t most = size < 2 ? troops.of[troop] > 0 : troops.of[troop] + (size == 9);
        troops.of[troop] = draw(random, 0, most);
    }
    try_command(player, "march",
                "{'mission':'%s','x':%d,'y':%d,"
                "'troops':{'infantry':%d,'archer':%d,'cavalry':%d,'siege':%d}}",
                mission, tile.x, tile.y, troops.of[0], troops.of[1], troops.of[2], troops.of[3]);
}

static void attack_a_camp(BgRandom *random, BgPlayerId player) {
    march(random, player, "attack", draw_target(random, player, BG_CAMP));
}

static void attack_a_camp_twice(BgRandom *random, BgPlayerId player) {
    BgPoint tile = draw_target(random, player, BG_CAMP);
    march(random, player, "attack", tile);
    march(random, player, "attack", tile);
}

static void attack_a_city(BgRandom *random, BgPlayerId player) {
    march(random, player, "attack", draw_target(random, player, BG_CITY));
}

static void gather_at_a_node(BgRandom *random, BgPlayerId player) {
    march(random, player, "gather", draw_target(random, player, BG_NODE));
}

// Of one of the city's marches or orders, or an id that it does not have.
static int draw_id(BgRandom *random, BgPlayerId player, const char *list) {
    view(player, "city", "{}");
    int count = length_at("%s", list);
    return count == 0 ? draw(random, 1, 50)
                      : (int)number_at("%s.%d.id", list, draw(random, 0, count - 1));
}

static void recall(BgRandom *random, BgPlayerId player) {
    try_command(player, "recall", "{'march':%d}", draw_id(random, player, "marches"));
}

typedef struct {
    BgTroop troop;
    int32_t count;
    bool done;
} Levy;

static Levy levy(BgRandom *random, BgPlayerId player, const char *name, int32_t most) {
    Levy levy = {draw(random, BG_INFANTRY, BG_SIEGE)};
    levy.count = draw(random, 1, most);
    levy.done = try_command(player, name, "{'troop':'%s','count':%d}",
                            bg_troop_types.names[levy.troop], levy.count) == BG_OK;
    return levy;
}

static void train(BgRandom *random, BgPlayerId player) {
    Levy order = levy(random, player, "train", 12);
    for (int resource = 0; order.done && resource < BG_RESOURCES; resource++) {
        book_goods(player, resource,
                   -order.count * game.balance.troops[order.troop].price.of[resource]);
    }
    saw(SAW_TRAINED, order.done);
}

static void cancel(BgRandom *random, BgPlayerId player) {
    bool done =
        try_command(player, "cancel", "{'order':%d}", draw_id(random, player, "orders")) == BG_OK;
    for (int resource = 0; done && resource < BG_RESOURCES; resource++) {
        const char *name = bg_resources.names[resource];
        book_goods(player, resource,
                   json_integer_value(json_at("refunded.%s", name)) +
                       json_integer_value(json_at("lost.%s", name)));
    }
    saw(SAW_CANCELLED, done);
}

static void hurry(BgRandom *random, BgPlayerId player) {
    if (try_command(player, "hurry", "{'order':%d}", draw_id(random, player, "orders")) == BG_OK) {
        book_goods(player, BG_CRYSTALS, -game.balance.constants.hurry_crystals);
    }
}

static void dismiss(BgRandom *random, BgPlayerId player) {
    levy(random, player, "dismiss", 10);
}

static void set_garrison(BgRandom *random, BgPlayerId player) {
    levy(random, player, "set_garrison", 15);
}

static void add_troops(BgRandom *random, BgPlayerId player) {
    Levy gift = levy(random, player, "dev_add_troops", 60);
    book_people(player, gift.done ? gift.count : 0);
}

static void starve(BgRandom *random, BgPlayerId player) {
    int32_t food = draw(random, 0, 5);
    command(player, "set_workers", "{'job':'farmer','count':0}");
    command(player, "dev_set_resources", "{'food':%d}", food);
    book_goods(player, BG_FOOD, food);
}

static void farm(BgRandom *random, BgPlayerId player) {
    command(player, "set_workers", "{'job':'farmer','count':%d}", draw(random, 40, 100));
}

static const struct {
    int32_t weight;
    Move *play;
} moves[] = {
    {4, attack_a_camp}, {2, attack_a_camp_twice},
    {6, attack_a_city}, {5, gather_at_a_node},
    {3, recall},        {5, train},
    {3, cancel},        {1, hurry},
    {1, dismiss},       {1, set_garrison},
    {2, add_troops},    {1, starve},
    {2, farm},
};

void play_random_move(BgRandom *random, BgPlayerId player) {
    Move *chosen = moves[0].play;
    for (int32_t i = 0, weight = 0; i < BG_COUNT_OF(moves); i++) {
        weight += moves[i].weight;
        chosen = draw(random, 1, weight) <= moves[i].weight ? moves[i].play : chosen;
    }
    chosen(random, player);
}
