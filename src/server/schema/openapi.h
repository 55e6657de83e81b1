#pragma once

#include "core/realm.h"

// Replaces `out` with docs/openapi.yaml, as it follows from a hosted realm's modules and the
// server's routes. It is called between transactions. On false, bg_refusal says why.
bool bg_openapi_write(BgRealm *realm, BgBuffer *out);
