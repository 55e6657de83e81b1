// A realm's place in PostgreSQL, as a host types it and as a message may show it.
#pragma once

#include "core/refusal.h"

#define BG_DEFAULT_REALM "main"
#define BG_MAX_REALM_NAME 100 // bytes
#define BG_ADDRESS_NAME_SIZE 224

// Checks both, and words them without the password. No refusal repeats any of the URL.
bool bg_postgres_name(const char *url, const char *realm, char name[BG_ADDRESS_NAME_SIZE],
                      BgRefusal *why);
