#pragma once

#include "store/store.h"

BgStore *bg_sqlite_open(const char *path, BgAccess access, BgRefusal *why);

// Writes a snapshot of any store into the empty file at `path`.
bool bg_sqlite_fill(BgStore *source, const char *path, BgRefusal *why);
