// Files built into the binary. The build generates both lists; each ends with a NULL name.
#pragma once

#include <stddef.h>

typedef struct BgEmbedded {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} BgEmbedded;

extern const BgEmbedded bg_balance_files[];
extern const BgEmbedded bg_client_files[];
