#pragma once

#include "core/refusal.h"

typedef struct {
    char host[256]; // without an IPv6 address's brackets
    char port[8];
} BgEndpoint;

// Reads HOST:PORT.
bool bg_endpoint_read(const char *text, BgEndpoint *endpoint, BgRefusal *why);

// A listening socket, or -1 after filling `why`. The endpoint becomes the real one, in numbers.
int bg_listen(BgEndpoint *endpoint, BgRefusal *why);
