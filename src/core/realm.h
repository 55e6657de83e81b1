// A realm is one running game. It owns all of its state, so a process can hold many. One thread
// uses a realm at a time.
#pragma once

#include "core/refusal.h"

#define BG_MAX_SETTINGS_SIZE 64

typedef struct BgEvent BgEvent;

// How a realm speaks to the program around it. Any member may be NULL.
typedef struct {
    void *context;
    // An event of a transaction that has just been kept. It may read the realm, not change it.
    void (*happened)(void *context, const BgEvent *event);
    // A subscriber or a timer failed and was undone; the realm plays on.
    void (*failed)(void *context, const char *who, const BgRefusal *why);
    // Stands in for realloc. What it returns is released with free.
    void *(*allocate)(void *context, void *old, size_t size);
} BgHost;

// A realm with no modules, at time 0. The settings are stored with it, and mean nothing to the
// core. NULL if one is out of range or memory is short.
BgRealm *bg_realm_create(const BgShape *shape, const void *settings);
void bg_realm_destroy(BgRealm *realm);

void bg_set_host(BgRealm *realm, BgHost host);
const void *bg_realm_settings(const BgRealm *realm);

// The next id of a sequence, and the last one given.
int64_t bg_next_id(BgRealm *realm, BgCounter counter);
int64_t bg_last_id(const BgRealm *realm, BgCounter counter);
