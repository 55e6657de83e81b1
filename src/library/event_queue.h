// Events wait here until the program asks, so that the rules never call into its code.
#pragma once

#include "bogatyri/bogatyri.h"
#include "core/buffer.h"
#include "core/realm.h"

typedef struct {
    BgRealm *game;
    size_t room;
    BgBuffer entries; // each a BogatyriEvent without its `json`, then that text and its NUL
    size_t taken;     // bytes at the start of `entries`
    BgBuffer json;    // of the event being added
    bool dropped;
    BgTime dropped_at;
    char dropped_json[32];
} BgEventQueue;

// Makes a zeroed queue the game's host. It must not move afterwards.
void bg_event_queue_attach(BgEventQueue *queue, BgRealm *game, size_t room);

// False if none waits. The event's texts last until the queue's next change.
bool bg_event_queue_take(BgEventQueue *queue, BogatyriEvent *event);

void bg_event_queue_free(BgEventQueue *queue);
