// The parts of `bogatyri admin`.
#pragma once

#include <jansson.h>

#include "cli/subcommands.h"

// Has the realm's server run an admin request or, with none running, runs it here. The reply, which
// may be a problem document, is left in the run's `text`.
bool bg_admin_send(BgRun *run, const char *request);

// Prints whatever a reply lists. False if it has no list.
bool bg_admin_print(const json_t *reply);
