// Goes round the players who have subscribed, a few each second. It deletes the subscriptions that
// have outlived their tokens, and raises the alert of a famine ahead: food flows with no timer, so
// no rule runs at the moment when that is due.
#pragma once

#include "server/server.h"

void bg_push_rounds_tick(BgServer *server);
