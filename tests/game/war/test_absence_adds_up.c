// Under seeded random marches, raids, aid and refunds, every absence adds up to the stores.
#include "game/war/books.h"
#include "game/war/campaign.h"
#include "game/war/moves.h"

#define WARS 4
#define TURNS 30
#define HUMANS 4

typedef struct {
    BgPlayerId player;
    BgGoods stocks;
} Witness;

// How many figures of each kind were above 0, so that the test cannot pass on empty absences.
static struct { int received, lost, plundered; } seen;

static BgGoods stocks_of(BgPlayerId player) {
    BgGoods stocks;
    view(player, "city", "{}");
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        stocks.of[resource] =
            (int32_t)number_at("resources.%s.amount", bg_resources.names[resource]);
    }
    return stocks;
}

static int64_t told(const char *figure, BgResource resource) {
    return json_integer_value(json_at("absence.%s.%s", figure, bg_resources.names[resource]));
}

// With a move, or as a tab does that is closed.
static Witness leave(BgRandom *random, BgPlayerId player) {
    command(player, "read_absence", "{}");
    command(player, bg_random_between(random, 0, 1) ? "note_leaving" : "dev_set_resources", "{}");
    return (Witness){player, stocks_of(player)};
}

static void come_back(const Witness *witness, BgTime left_at) {
    BgGoods now = stocks_of(witness->player);
    view(witness->player, "absence", "{}");
    assert_equal(number_at("absence.from"), left_at);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t eaten = resource == BG_FOOD ? number_at("absence.eaten") : 0;
        assert_equal(witness->stocks.of[resource] + told("produced", resource) +
                         told("received", resource) - eaten - told("lost", resource) -
                         told("plundered", resource),
                     now.of[resource]);
        seen.received += told("received", resource) > 0;
        seen.lost += told("lost", resource) > 0;
        seen.plundered += told("plundered", resource) > 0;
    }
    // Nothing but a lost defence is told as plunder.
    int64_t defeats = 0;
    for (int i = 0; i < length_at("absence.battles"); i++) {
        defeats += !flag_at("absence.battles.%d.won", i);
    }
    assert_that(defeats > 0 || json_object_size(json_at("absence.plundered")) == 0);
}

static void open_war(int war) {
    game_open((BgSettings){war, {(uint8_t)war}, .size = 48, .speed = 1, .bots = 4}, NULL);
    game.balance.constants.protection_hours = 0;
    game.balance.constants.truce_hours = 0;
    game.balance.constants.restart_days = 0;
    game.balance.constants.circle_size = HUMANS - 1;
    for (int i = 0; i < HUMANS; i++) {
        found_armed_city();
    }
    still_the_neighbours();
    books_open();
}

static void play_turn(BgRandom *random) {
    for (int64_t moves = bg_random_between(random, 1, 8); moves > 0; moves--) {
        play_random_move(random);
        game_advance(bg_random_between(random, 0, 100));
        book_events();
    }
    Witness witnesses[HUMANS];
    int count = 0;
    BG_EACH_PLAYER (player, game.realm) {
        if (!bg_player(game.realm, player)->bot && count < HUMANS) {
            witnesses[count++] = leave(random, player);
        }
    }
    BgTime left_at = bg_now(game.realm);
    static const BgTime longest[] = {BG_HOUR, BG_HOUR, 10 * BG_HOUR, 3 * BG_DAY};
    game_advance(bg_random_between(random, BG_HOUR / 2, longest[bg_random_between(random, 0, 3)]));
    for (int i = 0; i < count; i++) {
        come_back(&witnesses[i], left_at);
    }
    book_events();
}

TEST(every_absence_adds_up_to_the_stores) {
    for (int war = 0; war < WARS; war++) {
        open_war(war);
        BgRandom random = {(uint64_t)war};
        for (int turn = 0; turn < TURNS; turn++) {
            play_turn(&random);
        }
    }
    assert_that(seen.received > 20 && seen.lost > 20 && seen.plundered > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_absence_adds_up_to_the_stores, game_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
