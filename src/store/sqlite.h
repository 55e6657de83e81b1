#pragma once

#include "store/store.h"

BgStore *bg_sqlite_open(const char *path, BgAccess access, BgRefusal *why);
