// What the rules need to know of writing. That takes Unicode's tables, which they leave to the
// program around them.
#pragma once

#include "core/players.h"
#include "core/registry.h"

// Room for a message or a letter, and its NUL. Three hundred of the longest emoji fit.
#define BG_MESSAGE_SIZE 12288

#define BG_NAME_KEYS 3

typedef struct {
    char name[BG_NAME_SIZE];
    // Two names look alike if they have a key in common, at the same position.
    uint64_t keys[BG_NAME_KEYS];
} BgFitName;

typedef struct {
    // Refuses with BG_BAD_NAME what cannot be a name.
    bool (*fit_name)(BgRealm *realm, const char *text, BgFitName *fit);
    // Whether a reader would see nothing.
    bool (*is_blank)(const char *text);
    // The size of the longest start of `text` with at most so many characters, as a reader counts
    // them, and so many bytes.
    size_t (*cut)(const char *text, int32_t characters, size_t bytes);
} BgScript;

BG_DECLARE_CONTRACT(BG_SCRIPT, BG_NO_NAMES);

static inline const BgScript *bg_script(BgRealm *realm) {
    return bg_contract(realm, BG_SCRIPT);
}
