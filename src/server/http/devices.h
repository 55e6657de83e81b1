// A device that has signed in as a player carries a cookie that proves it. Its tries at that
// player's password are counted apart from strangers', who therefore cannot lock it out, even when
// all share one address. This is OWASP's "device cookie".
#pragma once

#include "server/http/request.h"

// Sets the cookie, if the player has a password. It holds until that changes.
void bg_remember_device(const BgRequest *request, BgPlayerId player);

// Whether the request has that cookie, or a token of the player's.
bool bg_is_known_device(const BgRequest *request, BgPlayerId player);
