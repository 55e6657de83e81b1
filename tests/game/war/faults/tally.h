// How often each command and view was done, and refused.
#pragma once

#include "game/dispatch.h"

#define MOST_ACTIONS 128

// NULL past the last.
const char *name_at(BgActionKind kind, int position);

void tally(BgActionKind kind, const char *name, bool done);

// Since the last `tally_new_realm`, so that no seed depends on those before it.
bool met_in_this_realm(BgActionKind kind, int position, bool done);
void tally_new_realm(void);

// Over all realms.
void assert_called_everything(void);
