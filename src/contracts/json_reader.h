// Reading JSON, which the rules leave to a library that they may not link.
#pragma once

#include "core/registry.h"

typedef struct BgJsonNode BgJsonNode;

typedef bool BgDocumentUse(BgRealm *realm, const BgJsonNode *root, void *context);

// Every member takes NULL for a node, and then finds nothing.
typedef struct {
    // Parses the text and runs `use` in a transaction of its own. The nodes last until it returns.
    bool (*with_document)(BgRealm *realm, const char *text, size_t size, BgDocumentUse *use,
                          void *context);
    bool (*is_array)(const BgJsonNode *node);
    const BgJsonNode *(*member)(const BgJsonNode *object, const char *key);
    // The first key after NULL; NULL after the last.
    const char *(*key_after)(const BgJsonNode *object, const char *key);
    const BgJsonNode *(*item)(const BgJsonNode *array, size_t position);
    // NULL or 0 for a node of another type. 7.0 is an integer.
    const char *(*text)(const BgJsonNode *node);
    int64_t (*integer)(const BgJsonNode *node);
    // Refuses a field that is unknown, missing, of the wrong type or out of range.
    bool (*decode)(BgRealm *realm, const BgJsonNode *object, const BgShape *shape, void *record);
    // The node as compact JSON, in scratch memory.
    const char *(*dump)(BgRealm *realm, const BgJsonNode *node);
} BgJsonReader;

BG_DECLARE_CONTRACT(BG_JSON_READER, BG_NO_NAMES);

static inline const BgJsonReader *bg_json_reader(BgRealm *realm) {
    return bg_contract(realm, BG_JSON_READER);
}
