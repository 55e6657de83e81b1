// What a server is made of. All of it belongs to the loop's thread, but for a commit in flight.
#pragma once

#include <event2/http.h>

#include "server/committer.h"
#include "server/coordinator.h"
#include "server/histogram.h"
#include "server/host/directory.h"
#include "server/host_clock.h"
#include "server/http/connections.h"
#include "server/http/gzip.h"
#include "server/http/streams.h"
#include "server/limits.h"
#include "server/outbox.h"
#include "server/ownership.h"
#include "server/push/notifier.h"
#include "server/scheduler.h"
#include "server/server.h"
#include "server/watchdog.h"

typedef enum {
    BG_VIEW_REQUEST,
    BG_COMMAND_REQUEST,
    BG_OTHER_REQUEST,
    BG_REQUEST_KINDS
} BgRequestKind;

typedef struct {
    int64_t replies[6]; // by the first digit of the status
    int64_t commands;
    int64_t commits;
    int64_t rows_committed;
    int64_t commit_failures;
    int64_t rule_failures;
    int64_t pushes_sent;
    int64_t pushes_lost;
    BgHistogram request_time[BG_REQUEST_KINDS];
    BgHistogram commit_time;
    BgHistogram timer_lag;
} BgTotals;

struct BgServer {
    BgServerOptions options;
    struct event_base *loop;
    struct event *tick;
    struct event *stop_signals[2];
    bool stopping;
    BgHostClock clock;
    BgWatchdog watchdog;

    // Both are NULL from a failed commit until the realm has been loaded again.
    BgRealm *realm;
    BgDirectory *directory;

    // The coordinator's parts.
    BgRealmOwnership ownership;
    BgScheduler scheduler;
    BgOutbox outbox;
    BgNotifier *notifier;
    BgCommitter committer;

    BgConnections connections;
    struct evhttp *metrics_http; // NULL unless they have a listener of their own
    BgStreams streams;
    BgLimits limits;
    BgWorker *hasher;
    BgPlayerId last_visited; // on the rounds of those who have subscribed
    BgBuffer text;           // for whatever is being written
    BgBuffer head;           // of the reply being sent
    BgGzip gzip;
    BgTotals totals;
    time_t dated; // when `date` was written
    char date[32];
};
