// Who has sent a request, as far as its connection and the proxies that are trusted can tell.
#pragma once

#include "server/http/request.h"

BgAddress bg_client_address(const BgRequest *request);

// Whether that address is one that a trusted proxy gave, and not the connection's own.
bool bg_is_forwarded(const BgRequest *request);

// Whether a program on this machine asks for itself, with no sign of a proxy in between.
bool bg_is_local(const BgRequest *request);
