// Passes the rules' alerts on to the devices that have subscribed. An alert waits in a bounded
// queue until its cause is stored and a sender is free, so a slow service never delays play.
#pragma once

#include "core/events.h"
#include "server/server.h"

#define BG_MAX_NOTICES 4096
#define BG_MAX_NOTICES_EACH 16 // for one device

typedef struct BgNotifier BgNotifier;

// NULL if memory is short.
BgNotifier *bg_notifier_create(BgServer *server);
void bg_notifier_destroy(BgNotifier *notifier);

// Takes a BG_ALERT, as the host hears it.
void bg_notifier_add(BgNotifier *notifier, const BgEvent *event);

// Sends what it may. Called between transactions: after a commit, and every second.
void bg_notifier_send(BgNotifier *notifier);

// Drops the alerts whose causes a failed commit has taken back.
void bg_notifier_fail(BgNotifier *notifier);

// Those that wait or are being sent.
int bg_notifier_load(const BgNotifier *notifier);
