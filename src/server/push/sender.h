// A thread that encrypts one message at a time and posts it to a push service. It keeps its
// connections between messages.
#pragma once

#include <curl/curl.h>
#include <stdatomic.h>

#include "server/host/subscriptions.h"
#include "server/push/message.h"
#include "server/worker.h"

typedef struct BgPushSender BgPushSender;

struct BgPushSender {
    BgTask task; // its `done` is the owner's
    void *owner;
    BgWorker *worker; // NULL until it is first needed
    CURL *curl;
    atomic_bool abandoned;
    // The message. The thread has all the rest from bg_push_send until `done`.
    char endpoint[BG_ENDPOINT_SIZE];
    BgPushReader reader;
    BgBuffer text;
    BgBuffer authorization;
    char tag[BG_PUSH_TAG_SIZE];
    int64_t life; // seconds for which the service should keep it
    bool urgent;
    // The outcome.
    long status; // 0 with no answer
    int64_t retry_after;
    const char *trouble; // why there was none
};

// False if no thread can be started.
bool bg_push_send(BgPushSender *sender, struct event_base *loop);

// Waits for the message in hand, which is given up within a second once `abandoned` is set.
void bg_push_sender_stop(BgPushSender *sender);
