// The steps of a simulation as a scenario for `bogatyri play`.
#pragma once

#include "game/war/faults/requests.h"

#define FIXED_BALANCE TEST_DATA_DIR "/fixed_balance"

void scenario_begin(BgSettings settings);
void scenario_add(const Request *request);

// What `play` cannot do. It refuses such a line and goes on.
void scenario_add_fault(const char *format, ...) BG_PRINTF(1);

// The lines so far are stored; those since the last commit are lost.
void scenario_commit(void);
void scenario_roll_back(void);

void scenario_end(void);

// If one has begun and not ended, writes it to a temporary file and prints how to run it again.
void scenario_report(void);
