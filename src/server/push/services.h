// Which endpoints the server will call. A player supplies the address, so anything but a push
// service must be refused, or the server would make requests for them inside its own network.
#pragma once

#include "core/refusal.h"

#define BG_ORIGIN_SIZE 272
#define BG_MAX_ADDED_SERVICES 4

// Those that the host has added to the browsers' own.
typedef struct {
    char origins[BG_MAX_ADDED_SERVICES][BG_ORIGIN_SIZE];
    int count;
} BgPushServices;

// Copies the start of `url`: http:// or https://, a plain host and perhaps a port. False unless
// that is all of it or a path follows, and all of it is printable ASCII.
bool bg_origin_of(const char *url, char origin[BG_ORIGIN_SIZE]);

// Reads ORIGIN,… Each is HTTPS, or else on loopback.
bool bg_push_services_read(const char *text, BgPushServices *services, BgRefusal *why);

bool bg_push_may_call(const BgPushServices *added, const char *endpoint);
