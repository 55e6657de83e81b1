// One look at a city by its bot. All that a bot learns and does goes through bg_ask and bg_do,
// which are the views and commands that people have.
#pragma once

#include "contracts/actions.h"
#include "core/random.h"

typedef struct {
    BgRealm *realm;
    BgPlayerId me;
    const BgBalance *balance; // as the `rules` view gives it
    const BgCharacterRule *character;
    BgRandom random;
    int32_t risked; // people that the day's fights were likely to cost
    int32_t fights; // picked in this visit
    bool is_first;  // of its visit
    bool is_last;
    bool is_alarm; // a turn between visits, which is neither first nor last
    BgCityView city;
    BgBogatyr leader; // who is free to lead an attack
} BgTurn;

// One thing that a bot sees to in every turn. Any module may offer more, for its own commands.
typedef struct {
    int64_t order; // the lowest acts first; the Bots module's own are multiples of 100
    void (*act)(BgTurn *turn);
    bool urgent; // it acts on an alarm too
} BgBehaviour;

BG_EXTENSION_POINT(bg_behaviours, BgBehaviour);

// False if the rules refuse. A fault goes on to the bot's timer.
bool bg_turn_view(BgTurn *turn, BgTypedCall call);
bool bg_turn_command(BgTurn *turn, BgTypedCall call);

// Each takes pointers.
#define bg_ask(turn, name, arguments, result) \
    bg_turn_view(turn, \
                 (BgTypedCall){name, arguments, sizeof *(arguments), result, sizeof *(result)})
#define bg_see(turn, name, result) \
    bg_turn_view(turn, (BgTypedCall){name, NULL, 0, result, sizeof *(result)})
#define bg_do(turn, name, arguments) \
    bg_turn_command(turn, (BgTypedCall){name, arguments, sizeof *(arguments)})

// Reads the city afresh.
void bg_turn_look(BgTurn *turn);

// Asks for an alarm at that time.
void bg_turn_look_again(BgTurn *turn, BgTime at);

BgTroops bg_turn_free_troops(const BgTurn *turn);

// How full a store is, from 0 to BG_ONE.
BgFixed bg_turn_fullness(const BgTurn *turn, BgResource resource);
