#include "game/war/moves.h"

#include <stdio.h>

#include "contracts/army.h"
#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "game/war/books.h"

typedef void Move(BgRandom *random, BgPlayerId player);

static int32_t draw(BgRandom *random, int32_t low, int32_t high) {
    return (int32_t)bg_random_between(random, low, high);
}

static bool arm(BgRealm *realm, void *context) {
    BgPlayerId player = *(BgPlayerId *)context;
    bool armed = bg_settlement(realm)->grant(realm, player, BG_TOWN_HALL, 5) &&
                 bg_settlement(realm)->grant(realm, player, BG_BARRACKS, 5);
    for (int troop = 0; armed && troop < BG_SIEGE; troop++) {
        armed = bg_army(realm)->add_troops(realm, player, troop, 30);
    }
    return armed;
}

BgPlayerId found_armed_city(void) {
    BgPlayerId player = game_found("Ilya");
    game_transact(arm, &player);
    return player;
}

BgPlayerId draw_other(BgRandom *random, BgPlayerId player, bool mate) {
    BgPlayerId drawn = player;
    int32_t met = 0;
    BG_EACH_PLAYER (other, game.realm) {
        if (other.n != player.n && !bg_player(game.realm, other)->bot &&
            bg_circle(game.realm)->are_mates(game.realm, player, other) == mate &&
            draw(random, 0, met++) == 0) {
            drawn = other;
        }
    }
    return drawn;
}

static BgPoint draw_human_city(BgRandom *random, BgPlayerId player, bool mate) {
    return bg_world(game.realm)->site(game.realm, draw_other(random, player, mate)).tile;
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
bool march_at_random(BgRandom *random, BgPlayerId player, const char *mission, BgPoint tile,
                     const char *more) {
    BgTroops troops = bg_army(game.realm)->troops(game.realm, player).free;
    int32_t size = draw(random, 0, 9);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int32_t most = size < 2 ? troops.of[troop] > 0 : troops.of[troop] + (size == 9);
        troops.of[troop] = draw(random, 0, most);
    }
    return try_command(player, "march",
                       "{'mission':'%s','x':%d,'y':%d,"
                       "'troops':{'infantry':%d,'archer':%d,'cavalry':%d,'siege':%d}%s}",
                       mission, tile.x, tile.y, troops.of[0], troops.of[1], troops.of[2],
                       troops.of[3], more) == BG_OK;
}

static void march(BgRandom *random, BgPlayerId player, const char *mission, BgPoint tile) {
    march_at_random(random, player, mission, tile, "");
}

void rally_at_random(BgRandom *random, BgPlayerId player, BgPoint tile, int32_t seconds) {
    char more[32];
    snprintf(more, sizeof more, ",'rally':%d", seconds);
    if (!march_at_random(random, player, "attack", tile, more)) {
        return;
    }
    int rally = (int)number_at("march");
    snprintf(more, sizeof more, ",'join':%d", rally);
    for (int tries = 0; tries < 3; tries++) {
        march_at_random(random, draw_other(random, player, true), "attack", tile, more);
    }
    if (draw(random, 0, 2) == 0) {
        command(player, "recall", "{'march':%d}", rally);
    }
}

static void rally(BgRandom *random, BgPlayerId player) {
    BgPoint tile = draw_target(random, player, draw(random, 0, 1) ? BG_CAMP : BG_CITY);
    rally_at_random(random, player, tile, draw(random, 600, 1500));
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

// With armies that can carry all there is, so that its plunder runs dry.
static void attack_a_city_in_waves(BgRandom *random, BgPlayerId player) {
    BgPoint tile = draw_target(random, player, BG_CITY);
    for (int wave = 0; wave < 3 && try_command(player, "dev_add_troops",
                                               "{'troop':'cavalry','count':90}") == BG_OK;
         wave++) {
        book_people(player, 90);
        try_command(player, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'cavalry':90}}",
                    tile.x, tile.y);
    }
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
} TroopOrder;

static TroopOrder try_troops(BgRandom *random, BgPlayerId player, const char *name, int32_t most) {
    TroopOrder order = {draw(random, BG_INFANTRY, BG_SIEGE)};
    order.count = draw(random, 1, most);
    order.done = try_command(player, name, "{'troop':'%s','count':%d}",
                             bg_troop_types.names[order.troop], order.count) == BG_OK;
    return order;
}

static void train(BgRandom *random, BgPlayerId player) {
    TroopOrder order = try_troops(random, player, "train", 12);
    for (int resource = 0; order.done && resource < BG_RESOURCES; resource++) {
        book_goods(player, resource,
                   -order.count * game.balance.troops[order.troop].price.of[resource]);
    }
    saw(SAW_TRAINED, order.done);
}

static void cancel(BgRandom *random, BgPlayerId player) {
    train(random, player);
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
    try_troops(random, player, "dismiss", 10);
}

static void set_garrison(BgRandom *random, BgPlayerId player) {
    try_troops(random, player, "set_garrison", 15);
}

static void add_troops(BgRandom *random, BgPlayerId player) {
    TroopOrder gift = try_troops(random, player, "dev_add_troops", 60);
    book_people(player, gift.done ? gift.count : 0);
}

static void starve(BgRandom *random, BgPlayerId player) {
    int32_t food = draw(random, 0, 5);
    try_command(player, "set_workers", "{'job':'farmer','count':0}");
    command(player, "dev_set_resources", "{'food':%d}", food);
    book_goods(player, BG_FOOD, food);
}

static void farm(BgRandom *random, BgPlayerId player) {
    try_command(player, "set_workers", "{'job':'farmer','count':%d}", draw(random, 40, 100));
}

static void attack_a_human(BgRandom *random, BgPlayerId player) {
    march(random, player, "attack", draw_human_city(random, player, false));
}

static void scout(BgRandom *random, BgPlayerId player) {
    march(random, player, "scout", draw_human_city(random, player, false));
}

static void reinforce(BgRandom *random, BgPlayerId player) {
    march(random, player, "reinforce", draw_human_city(random, player, true));
}

static void transport(BgRandom *random, BgPlayerId player) {
    BgPoint tile = draw_human_city(random, player, true);
    int32_t wood = draw(random, 0, 150);
    int32_t gold = draw(random, 0, 60);
    bool sent = try_command(player, "march",
                            "{'mission':'transport','x':%d,'y':%d,'troops':{'infantry':10},"
                            "'cargo':{'wood':%d,'gold':%d}}",
                            tile.x, tile.y, wood, gold) == BG_OK;
    if (sent && draw(random, 0, 2) == 0) {
        command(player, "circle_leave", "{}");
    }
}

static void join_or_found_a_circle(BgRandom *random, BgPlayerId player) {
    BgCircleId circle =
        bg_circle(game.realm)->circle_of(game.realm, draw_other(random, player, false));
    if (circle.n == 0 ||
        try_command(player, "circle_join", "{'circle':%d}", (int)circle.n) != BG_OK) {
        try_command(player, "circle_found", "{'name':'Circle %d'}", draw(random, 1, 2));
    }
}

static void expel_or_leave(BgRandom *random, BgPlayerId player) {
    if (try_command(player, "circle_expel", "{'player':%d}", draw_other(random, player, true).n) !=
        BG_OK) {
        try_command(player, "circle_leave", "{}");
    }
}

static void restart(BgRandom *random, BgPlayerId player) {
    (void)random;
    if (try_command(player, "restart", "{}") == BG_OK) {
        book_events();
        game_transact(arm, &player);
        book_city(player);
        saw(SAW_RESTARTED, true);
    }
}

static void go_on_vacation(BgRandom *random, BgPlayerId player) {
    try_command(player, "vacation_start", "{'days':%d}", draw(random, 2, 3));
}

static void come_back(BgRandom *random, BgPlayerId player) {
    (void)random;
    if (bg_is_on_vacation(game.realm, player)) {
        command(player, "vacation_end", "{}");
    }
}

// Far above the others, so that it can attack them only in answer.
static void grow(BgRandom *random, BgPlayerId player) {
    view(player, "city", "{}");
    command(player, "dev_set_level", "{'building':%d,'level':%d}", (int)number_at("buildings.0.id"),
            draw(random, 0, 1) ? 8 : 5);
}

static void answer(BgRandom *random, BgPlayerId player) {
    BG_EACH_PLAYER (other, game.realm) {
        view(player, "player", "{'player':%d}", other.n);
        if (json_at("answer_until")) {
            march(random, player, "attack", bg_world(game.realm)->site(game.realm, other).tile);
        }
    }
}

static bool take_out(BgRealm *realm, void *player) {
    return bg_save(realm)->remove_player(realm, *(BgPlayerId *)player);
}

// Often with an army on the road to the city. A newcomer keeps up the number of humans.
static void leave_the_realm(BgRandom *random, BgPlayerId player) {
    march(random, draw_other(random, player, false), "attack",
          bg_world(game.realm)->site(game.realm, player).tile);
    book_events();
    book_departure(player);
    game_transact(take_out, &player);
    book_city(found_armed_city());
}

static const struct {
    int32_t weight;
    Move *play;
} moves[] = {
    {4, attack_a_camp},
    {2, attack_a_camp_twice},
    {6, attack_a_city},
    {1, attack_a_city_in_waves},
    {8, gather_at_a_node},
    {3, recall},
    {5, train},
    {3, cancel},
    {1, hurry},
    {1, dismiss},
    {1, set_garrison},
    {2, add_troops},
    {1, starve},
    {2, farm},
    {7, attack_a_human},
    {2, scout},
    {4, rally},
    {7, reinforce},
    {7, transport},
    {8, join_or_found_a_circle},
    {1, expel_or_leave},
    {3, go_on_vacation},
    {8, come_back},
    {1, grow},
    {4, answer},
    {1, restart},
    {1, leave_the_realm},
};

void play_random_move(BgRandom *random) {
    Move *chosen = moves[0].play;
    for (int32_t i = 0, weight = 0; i < BG_COUNT_OF(moves); i++) {
        weight += moves[i].weight;
        chosen = draw(random, 1, weight) <= moves[i].weight ? moves[i].play : chosen;
    }
    chosen(random, draw_other(random, BG_REALM, false));
}

void advance_in_pieces(BgRandom *cuts, BgTime seconds) {
    BgTime end = bg_now(game.realm) + seconds;
    do {
        BgTime left = end - bg_now(game.realm);
        BgTime to_timer = bg_min(bg_next_due(game.realm) - bg_now(game.realm), left);
        game_advance(bg_random_between(cuts, 0, 2) == 0 ? to_timer
                                                        : bg_random_between(cuts, 0, left));
        book_events();
        int64_t choice = bg_random_between(cuts, 0, 59);
        if (choice == 0) {
            game_reload();
        } else if (choice < 4) {
            game_reload_rows();
        } else if (choice < 24) {
            catch_everyone_up();
        }
    } while (bg_now(game.realm) < end);
}
