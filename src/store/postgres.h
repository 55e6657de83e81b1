#pragma once

#include "store/store.h"

BgStore *bg_postgres_open(const char *url, const char *realm, BgAccess access, BgRefusal *why);
