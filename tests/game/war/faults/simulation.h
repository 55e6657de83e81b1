// A realm, its players and its store, all driven by one seed. Any breach fails the test.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Plays a new realm for so many steps, and returns its last hash. Without `faults` there are only
// calls and jumps of time.
uint64_t simulate(int64_t seed, int step_count, bool faults);

// Of all simulations so far: prints what they met, and fails unless that was each kind of fault,
// and each command and view both done and refused.
void assert_met_everything(void);

// For cmocka. Reports a simulation that did not end.
int simulation_tear_down(void **state);
