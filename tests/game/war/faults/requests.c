#include "game/war/faults/requests.h"

#include <string.h>

#include "contracts/army.h"
#include "contracts/bogatyrs.h"
#include "contracts/chat.h"
#include "contracts/circle.h"
#include "contracts/mail.h"
#include "contracts/market.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/smithy.h"
#include "contracts/world.h"
#include "game/json_reader.h"
#include "game/war/faults/tally.h"
#include "modules/journeys/rides.h"
#include "support/balances.h"

typedef struct {
    BgRandom *random;
    BgPlayerId player;
    const char *action;
    BgPoint point;
    bool carries;
    bool attacks;
    BgMarchId rally; // that an attack is to join, or 0
} Drawing;

int32_t draw(BgRandom *random, int32_t low, int32_t high) {
    return (int32_t)bg_random_between(random, low, high);
}

bool one_in(BgRandom *random, int32_t times) {
    return draw(random, 1, times) == 1;
}

static bool is(const char *name, const char *other) {
    return strcmp(name, other) == 0;
}

// A human, and a Circle-mate of `mate_of` unless that is BG_REALM or has none.
static BgPlayerId draw_mate(BgRandom *random, BgPlayerId mate_of) {
    BgPlayerId drawn = mate_of;
    int32_t met = 0;
    BG_EACH_PLAYER (other, game.realm) {
        bool fits =
            !bg_player(game.realm, other)->bot && other.n != mate_of.n &&
            (mate_of.n == 0 || bg_circle(game.realm)->are_mates(game.realm, mate_of, other));
        if (fits && one_in(random, ++met)) {
            drawn = other;
        }
    }
    return drawn;
}

BgPlayerId draw_human(BgRandom *random) {
    return draw_mate(random, BG_REALM);
}

static BgPoint draw_landmark(const Drawing *drawing, BgLandmarkKind kind) {
    const BgWorld *world = bg_world(game.realm);
    BgPoint tile = world->site(game.realm, drawing->player).tile;
    BgList around = world->landmarks(game.realm, tile, kind == BG_CITY ? 14 : 5);
    for (int32_t i = 0, met = 0; i < around.count; i++) {
        const BgLandmark *landmark = (const BgLandmark *)around.items + i;
        if (landmark->target.kind == kind && one_in(drawing->random, ++met)) {
            tile = landmark->tile;
        }
    }
    return tile;
}

// An outpost, Kiev, or whatever else a module has put on the map.
static bool aim_at_placed(Drawing *drawing) {
    BgPoint home = bg_world(game.realm)->site(game.realm, drawing->player).tile;
    BgList tiles = bg_world(game.realm)->placed(game.realm, home, BG_MAX_RADIUS);
    if (tiles.count > 0) {
        drawing->point = ((const BgPoint *)tiles.items)[draw(drawing->random, 0, tiles.count - 1)];
    }
    return tiles.count > 0;
}

static bool aim_with_rally(Drawing *drawing) {
    BgPlayerId mate = draw_mate(drawing->random, drawing->player);
    BgList marches = bg_world(game.realm)->marches(game.realm, mate);
    for (int32_t i = 0; i < marches.count; i++) {
        const BgMarch *march = (const BgMarch *)marches.items + i;
        if (march->rally.n != 0) {
            drawing->rally = march->rally;
            drawing->point = march->plan.tile;
        }
    }
    return drawing->rally.n != 0;
}

static void aim(Drawing *drawing, BgMission mission) {
    drawing->carries = mission == BG_TRANSPORT;
    drawing->attacks = mission == BG_ATTACK;
    if ((drawing->attacks && aim_with_rally(drawing)) ||
        (one_in(drawing->random, 5) && aim_at_placed(drawing))) {
        return;
    }
    if (mission == BG_GATHER) {
        drawing->point = draw_landmark(drawing, BG_NODE);
    } else if (mission == BG_ATTACK) {
        drawing->point = draw_landmark(drawing, one_in(drawing->random, 3) ? BG_CAMP : BG_CITY);
    } else if (mission == BG_SCOUT) {
        drawing->point = draw_landmark(drawing, BG_CITY);
    } else {
        BgPlayerId mate = draw_mate(drawing->random, drawing->player);
        drawing->point = bg_world(game.realm)->site(game.realm, mate).tile;
    }
}

static int64_t draw_recent(const Drawing *drawing, BgCounter counter) {
    return bg_max(1, bg_last_id(game.realm, counter) - draw(drawing->random, 0, 7));
}

static int64_t draw_order(const Drawing *drawing) {
    BgRealm *realm = game.realm;
    BgOrderId order = {bg_last_id(realm, BG_ORDER_IDS)};
    for (int64_t oldest = bg_max(1, order.n - 30); order.n > oldest; order.n--) {
        if (bg_army(realm)->orders.has(realm, drawing->player, order) ||
            bg_smithy(realm)->orders.has(realm, drawing->player, order) ||
            bg_settlement(realm)->orders.has(realm, drawing->player, order)) {
            break;
        }
    }
    return order.n;
}

static int64_t draw_building(const Drawing *drawing) {
    BgList list = bg_settlement(game.realm)->buildings(game.realm, drawing->player);
    return ((const BgPlacedBuilding *)list.items)[draw(drawing->random, 0, list.count - 1)].id.n;
}

static int64_t draw_report(const Drawing *drawing) {
    BgList list = bg_mail(game.realm)->reports(game.realm, drawing->player, BG_MAX_ID, 1);
    return list.count > 0 ? ((const BgFiledReport *)list.items)->id : 1;
}

static int64_t draw_number(const Drawing *drawing, const BgField *field) {
    static const struct {
        const char *name;
        BgCounter counter;
    } ids[] = {{"march", BG_MARCH_IDS},       {"report", BG_REPORT_IDS}, {"circle", BG_CIRCLE_IDS},
               {"message", BG_MESSAGE_IDS},   {"letter", BG_LETTER_IDS}, {"order", BG_ORDER_IDS},
               {"building", BG_BUILDING_IDS}, {"offer", BG_OFFER_IDS}};
    const char *name = field->name;
    bool own = !one_in(drawing->random, 8);
    if (is(name, "x") || is(name, "y")) {
        return is(name, "x") ? drawing->point.x : drawing->point.y;
    }
    if (is(name, "rally") || is(name, "join")) {
        return is(name, "join") ? drawing->rally.n : draw(drawing->random, 300, 3 * BG_HOUR);
    }
    if (is(name, "player")) {
        return own ? draw_human(drawing->random).n : draw_recent(drawing, BG_PLAYER_IDS);
    }
    if (own && is(name, "building")) {
        return draw_building(drawing);
    }
    if (own && is(name, "report")) {
        return draw_report(drawing);
    }
    if (own && is(name, "order")) {
        return draw_order(drawing);
    }
    for (int i = 0; i < BG_COUNT_OF(ids); i++) {
        if (is(name, ids[i].name)) {
            return draw_recent(drawing, ids[i].counter);
        }
    }
    int32_t most = is(drawing->action, "dev_set_resources") ? 3000 : 20;
    most = is(drawing->action, "set_workers") ? 120 : most;
    int64_t low = bg_max(field->min, 0);
    return bg_random_between(drawing->random, low, bg_min(bg_field_max(field), low + most));
}

// One of the player's journeys or, with none, the first of all.
static const BgJourney *draw_journey(const Drawing *drawing) {
    static const BgJourney first = {"stuck_cart", "ford"};
    const BgJourney *drawn = &first;
    int32_t met = 0;
    BG_EACH (BgJourney, journey, game.realm, &bg_journeys_table, drawing->player) {
        drawn = one_in(drawing->random, ++met) ? journey : drawn;
    }
    return drawn;
}

static const char *draw_choice(const Drawing *drawing) {
    BgBook book = bg_book(bg_balance(game.realm));
    const char *drawn = NULL;
    int32_t met = 0;
    BG_EACH_CHOICE(choice, &book, bg_scene_of(game.realm, &book, draw_journey(drawing))) {
        drawn = one_in(drawing->random, ++met) ? choice->choice : drawn;
    }
    return drawn;
}

// Mostly one whom the player keeps.
static int32_t draw_bogatyr(const Drawing *drawing, int32_t any) {
    for (int bogatyr = 1; bogatyr < BG_BOGATYRS_END; bogatyr++) {
        if (bg_bogatyrs(game.realm)->is_kept(game.realm, drawing->player, bogatyr) &&
            !one_in(drawing->random, 4)) {
            return bogatyr;
        }
    }
    return any;
}

static json_t *draw_text(const Drawing *drawing, const BgField *field) {
    static const char *const texts[] = {"Druzhina",      "Дружина", "Veche",
                                        "a \"b\" <c>\\", " ",       "🐻🐻🐻"};
    if (is(field->name, "journey") || is(field->name, "choice")) {
        return json_string(is(field->name, "choice") ? draw_choice(drawing)
                                                     : draw_journey(drawing)->journey);
    }
    if (is(field->name, "quest")) {
        return json_string(quests_of(bg_balance(game.realm))[draw(drawing->random, 0, 15)].quest);
    }
    return json_string(texts[draw(drawing->random, 0, BG_COUNT_OF(texts) - 1)]);
}

static void draw_fields(Drawing *drawing, const BgShape *shape, json_t *object);

// `key` is the element's position, if the field has keys.
static json_t *draw_element(Drawing *drawing, const BgField *field, int key) {
    switch (field->kind) {
    case BG_KIND_BOOL:
        return json_boolean(one_in(drawing->random, 2));
    case BG_KIND_ENUM: {
        int32_t value = draw(drawing->random, 0, field->names->count - 1);
        if (field->names == &bg_missions) {
            value = one_in(drawing->random, 3) ? BG_ATTACK : value;
            aim(drawing, value);
        }
        value = field->names == &bg_bogatyr_names ? draw_bogatyr(drawing, value) : value;
        return json_string(field->names->names[value]);
    }
    case BG_KIND_TEXT:
    case BG_KIND_TEXT_POINTER:
        return draw_text(drawing, field);
    case BG_KIND_STRUCT: {
        json_t *object = json_object();
        draw_fields(drawing, field->shape, object);
        return object;
    }
    default:
        if (field->keys == &bg_troop_types) {
            int32_t free = bg_army(game.realm)->troops(game.realm, drawing->player).free.of[key];
            int32_t too_many = one_in(drawing->random, 20);
            return json_integer(too_many ? free + 1 : draw(drawing->random, 0, free));
        }
        return json_integer(draw_number(drawing, field));
    }
}

static json_t *draw_value(Drawing *drawing, const BgField *field) {
    if (!field->keys) {
        return draw_element(drawing, field, 0);
    }
    json_t *object = json_object();
    if (is(drawing->action, "offer")) {
        for (int32_t kinds = draw(drawing->random, 1, 2); kinds > 0; kinds--) {
            // Apart, since compilers differ in which argument they work out first.
            const char *resource = bg_resources.names[draw(drawing->random, 0, BG_GOLD)];
            json_object_set_new(object, resource, json_integer(draw(drawing->random, 1, 90)));
        }
        return object;
    }
    for (int key = 0; key < field->keys->count; key++) {
        bool is_load = field->keys == &bg_resources && key != BG_WOOD && key != BG_FOOD;
        if (!is_load || !field->sparse || one_in(drawing->random, drawing->carries ? 8 : 2)) {
            json_object_set_new(object, field->keys->names[key], draw_element(drawing, field, key));
        }
    }
    return object;
}

static bool is_wanted(const Drawing *drawing, const BgField *field) {
    if (is(field->name, "cargo") || is(field->name, "join")) {
        return is(field->name, "cargo") ? drawing->carries : drawing->rally.n != 0;
    }
    if (is(field->name, "rally")) {
        return drawing->attacks && drawing->rally.n == 0 && one_in(drawing->random, 3);
    }
    return !field->optional || one_in(drawing->random, 2);
}

static void draw_fields(Drawing *drawing, const BgShape *shape, json_t *object) {
    for (const BgField *field = shape->fields; field && field < shape->fields + shape->count;
         field++) {
        bool wanted = is_wanted(drawing, field);
        if (wanted && field->flat) {
            json_object_update_new(object, draw_value(drawing, field));
        } else if (wanted) {
            json_object_set_new(object, field->name, draw_value(drawing, field));
        }
    }
}

// Drops a member, adds an unknown one, or gives one an odd value.
static void spoil(BgRandom *random, json_t *object) {
    static const char *const odd[] = {"-1",  "0",    "2147483647", "2147483648", "9007199254740993",
                                      "1.5", "\"\"", "\"x\"",      "null",       "true",
                                      "[]",  "{}"};
    void *member = json_object_iter(object);
    for (int32_t skip = draw(random, 0, (int32_t)json_object_size(object)); skip > 0; skip--) {
        member = json_object_iter_next(object, member);
    }
    const char *key = member ? json_object_iter_key(member) : "unheard_of";
    if (json_is_object(json_object_get(object, key)) && one_in(random, 2)) {
        spoil(random, json_object_get(object, key));
    } else if (member && one_in(random, 5)) {
        json_object_del(object, key);
    } else {
        const char *value = odd[draw(random, 0, BG_COUNT_OF(odd) - 1)];
        json_object_set_new(object, key, json_loads(value, JSON_DECODE_ANY, NULL));
    }
}

// Actions that the realm has not yet both done and refused come up more often.
static int draw_position(BgRandom *random, BgActionKind kind) {
    // So do these, as the others need what they leave behind.
    static const char *const staples[] = {
        "march",          "march",         "march",         "march",          "train",
        "upgrade",        "circle_join",   "offer",         "dev_add_troops", "march",
        "bogatyr_choose", "journey_start", "journey_choose"};
    const char *staple = kind == BG_COMMAND && one_in(random, 3)
                             ? staples[draw(random, 0, BG_COUNT_OF(staples) - 1)]
                             : NULL;
    for (;;) {
        int position = draw(random, 0, MOST_ACTIONS - 1);
        const char *name = name_at(kind, position);
        bool known =
            met_in_this_realm(kind, position, true) && met_in_this_realm(kind, position, false);
        if (name && (staple ? is(name, staple) : !known || one_in(random, 4))) {
            return position;
        }
    }
}

typedef struct {
    BgRandom *random;
    Request *request;
} Attempt;

// Draws the player and the arguments. Returns whether the call would be done.
static bool attempt(BgRealm *realm, void *context) {
    BgRandom *random = ((Attempt *)context)->random;
    Request *request = ((Attempt *)context)->request;
    const BgAction *action = bg_action_named(realm, request->kind, request->name);
    request->player = draw_human(random);
    Drawing drawing = {random, request->player, request->name};
    drawing.point.x = draw(random, 0, 24);
    drawing.point.y = draw(random, 0, 24);
    if (is(request->name, "outpost")) {
        aim_at_placed(&drawing);
    }
    json_object_clear(request->arguments);
    draw_fields(&drawing, action->arguments, request->arguments);

    void *arguments = bg_scratch(realm, BG_MAX_ARGUMENTS_SIZE);
    void *result = bg_scratch(realm, bg_result_shape(realm, action)->size);
    bg_shape_clear(bg_result_shape(realm, action), result);
    bg_population(realm)->catch_up(realm, request->player);
    return bg_json_decode(request->arguments, action->arguments, arguments, bg_refusal(realm)) &&
           action->run(realm, request->player, arguments, result);
}

Request draw_request(BgRandom *random) {
    Request request = {.kind = one_in(random, 5) ? BG_VIEW : BG_COMMAND};
    int position = draw_position(random, request.kind);
    request.name = name_at(request.kind, position);
    request.arguments = json_object();
    int tries = met_in_this_realm(request.kind, position, true) ? 1 + 8 * one_in(random, 2) : 100;
    // A fault in the rules ends the search, so that the call itself meets it.
    while (!bg_rehearse(game.realm, attempt, &(Attempt){random, &request}) && tries > 1 &&
           bg_refusal(game.realm)->code != BG_INTERNAL) {
        tries--;
    }
    if (one_in(random, met_in_this_realm(request.kind, position, false) ? 8 : 2)) {
        spoil(random, request.arguments);
    }
    return request;
}
