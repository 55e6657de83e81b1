#include "modules/bots/mind.h"

#include "contracts/bot_turn.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/bots/balance.h"
#include "modules/bots/streams.h"

typedef struct {
    BgCharacter character;
    int32_t visits_per_day;
    int32_t visit;  // of the day
    int32_t turn;   // of the visit
    int32_t fights; // picked in this visit
    int32_t risked; // people that the day's fights were likely to cost
} Mind;

static const BgField fields[] = {
    {BG_ENUM(Mind, character, bg_characters)},
    {BG_INT(Mind, visits_per_day, 1, 24)},
    {BG_INT(Mind, visit, 0, 23)},
    {BG_INT(Mind, turn, 0, 100)},
    {BG_INT(Mind, fights, 0, 1000)},
    {BG_COUNT(Mind, risked), .optional = true},
};
static const BgShape shape = BG_SHAPE(Mind, fields);

// With id 0.
const BgTable bg_minds_table = {81, "minds", &shape, BG_MANY_PER_PLAYER};

static BgRandom random_for(BgRealm *realm, BgPlayerId player) {
    return bg_random((uint64_t)bg_settings(realm)->seed, BG_STREAM_MINDS,
                     (uint64_t)bg_now(realm) * BG_MAX_PLAYER + (uint64_t)player.n);
}

// Moves the mind on, and returns the seconds to its next turn.
static BgTime step(const BgConstants *constants, Mind *mind, BgRandom *random) {
    BgTime pause = (BgTime)constants->bot_turn_minutes * 60;
    if (++mind->turn < constants->bot_visit_turns) {
        return pause;
    }
    BgTime between = (BgTime)constants->bot_waking_hours * BG_HOUR / mind->visits_per_day;
    mind->turn = mind->fights = 0;
    mind->visit = (mind->visit + 1) % mind->visits_per_day;
    mind->risked = mind->visit == 0 ? 0 : mind->risked;
    BgTime gap = mind->visit == 0 ? BG_DAY - between * (mind->visits_per_day - 1) : between;
    return gap - pause * (constants->bot_visit_turns - 1) +
           bg_random_between(random, -pause, pause);
}

// Behaviours of one order act as they were installed.
static void behave(BgTurn *turn) {
    for (int64_t order = INT32_MIN; order <= INT32_MAX;) {
        int64_t next = INT64_MAX;
        BG_EACH_EXTENSION (turn->realm, bg_behaviours, behaviour) {
            if (behaviour->order == order && (behaviour->urgent || !turn->is_alarm)) {
                behaviour->act(turn);
            } else if (behaviour->order > order) {
                next = bg_min(next, behaviour->order);
            }
        }
        order = next;
    }
}

// Returns the turn's random numbers as it left them.
static BgRandom take_turn(BgRealm *realm, BgPlayerId player, Mind *mind, bool is_alarm) {
    BgTurn turn = {
        .realm = realm,
        .me = player,
        .balance = bg_balance(realm),
        .character = &bg_balance(realm)->characters[mind->character],
        .random = random_for(realm, player),
        .risked = mind->risked,
        .fights = mind->fights,
        .is_first = !is_alarm && mind->turn == 0,
        .is_last = !is_alarm && mind->turn + 1 >= bg_constants(realm)->bot_visit_turns,
        .is_alarm = is_alarm,
    };
    bg_turn_look(&turn);
    behave(&turn);
    mind->fights = turn.fights;
    mind->risked = turn.risked;
    return turn.random;
}

static bool wake(BgRealm *realm, BgPlayerId player, int64_t subject) {
    Mind *mind = bg_edit(realm, bg_single(realm, &bg_minds_table, player));
    BgRandom random = take_turn(realm, player, mind, false);
    bg_schedule(realm, &bg_waking_timers, player,
                bg_now(realm) + step(bg_constants(realm), mind, &random), subject);
    return true;
}

static bool alarm_rings(BgRealm *realm, BgPlayerId player, int64_t subject) {
    (void)subject;
    const Mind *mind = bg_get(realm, &bg_minds_table, player, 0);
    if (mind) {
        take_turn(realm, player, bg_edit(realm, mind), true);
    }
    return true;
}

const BgTable bg_waking_timers = BG_TIMERS(82, "waking_timers", wake);
const BgTable bg_alarm_timers = BG_TIMERS(138, "alarm_timers", alarm_rings);

// Everything that happens within one pause is seen to in one turn.
void bg_mind_rouse(BgRealm *realm, BgPlayerId player, BgTime at) {
    BgTime soon = bg_now(realm) + bg_bot_rules(realm)->bot_alarm_seconds;
    BgTime due = at == 0 ? soon : bg_max(at, bg_now(realm) + 1);
    BG_EACH (BgTimer, set, realm, &bg_alarm_timers, player) {
        if (!set->parked && (set->due == due || (at == 0 && set->due < soon))) {
            return;
        }
    }
    if (due < BG_NEVER && bg_mind_character(realm, player) != BG_NONE) {
        bg_schedule(realm, &bg_alarm_timers, player, due, 0);
    }
}

void bg_mind_adopt(BgRealm *realm, BgPlayerId player, BgCharacter character,
                   int32_t visits_per_day) {
    bg_require(realm, bg_player(realm, player) && visits_per_day > 0);
    bg_put(realm, &bg_minds_table, player, 0, &(Mind){character, visits_per_day});
    BgRandom random = random_for(realm, player);
    bg_unschedule(realm, &bg_waking_timers, player, 0);
    bg_schedule(realm, &bg_waking_timers, player,
                bg_now(realm) + bg_random_between(&random, BG_HOUR / 2, 2 * BG_HOUR), 0);
}

void bg_mind_give(BgRealm *realm, BgPlayerId player) {
    // Ranks and characters come round at different paces, so each rank meets several characters.
    const BgCast *cast = bg_cast(realm);
    BgCharacter character =
        cast->characters[(player.n + player.n / (BG_CAST * BG_NEIGHBOUR_RANKS) + 2) % BG_CAST];
    int32_t visits = bg_balance(realm)->characters[character].visits_per_day;
    bg_mind_adopt(realm, player, character, (int32_t)bg_scale_up(visits, cast->visits_share));
}

int32_t bg_mind_character(BgRealm *realm, BgPlayerId player) {
    const Mind *mind = bg_get(realm, &bg_minds_table, player, 0);
    return mind ? (int32_t)mind->character : BG_NONE;
}

bool bg_mind_check(BgRealm *realm, BgPlayerId owner) {
    if (bg_count(realm, &bg_minds_table, owner) != (bg_mind_character(realm, owner) != BG_NONE)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "A city has one mind at most, with no id.");
    }
    return bg_timers_match(realm, &bg_waking_timers, &bg_minds_table, owner);
}
