// Serves one stored realm over HTTP.
#pragma once

#include "server/address.h"
#include "server/host/acts.h"
#include "server/host/hosted.h"
#include "server/push/services.h"

#define BG_DEFAULT_RATE_LIMIT 30

// Who may read /metrics.
typedef enum {
    BG_METRICS_OFF,
    BG_METRICS_LOCAL,
    BG_METRICS_OPEN,
    BG_METRICS_APART // on a listener of their own
} BgMetricsAccess;

// How the daily backups fare. Another thread writes it.
typedef struct {
    _Atomic bool has_one;
    _Atomic int64_t good_at; // of the last good one, by bg_microseconds
    _Atomic bool failing;    // the last try failed
    _Atomic int64_t failures;
} BgBackupHealth;

// Gives a stored realm another balance, if the server `holds` it. On false the server does not
// start.
typedef bool BgRebalancer(BgRealm *realm, bool holds, void *context, BgRefusal *why);

// The machine's two clocks at one moment, in milliseconds.
typedef struct {
    int64_t calendar; // Unix time, which may be wrong and may step
    int64_t uptime;   // never steps, and runs on while the machine sleeps
} BgClockReading;

typedef struct {
    int listener; // a listening socket, which the server takes over
    BgStore *store;
    const BgBalance *balance; // of a new realm
    // Or NULL. It is called once, at the start, when the realm has caught up; never at a takeover.
    BgRebalancer *rebalance;
    // Or NULL. It is called on the store's thread when the lock is won later, before the realm is
    // loaded. On false the server lets the lock go.
    bool (*before_takeover)(void *context, BgRefusal *why);
    void *context;                 // of those two
    BgBackupMaker backup;          // called on the loop, which waits for it
    const BgBackupHealth *backups; // or NULL if none are made
    BgWishes wishes;
    bool dev;
    bool manual_clock;
    int32_t rate_limit;     // requests a second for each player; 0 lifts every limit on rate
    int64_t catch_up_hours; // game hours that one downtime or suspension counts for, at most
    // Each of the rest has a default, which 0 or NULL asks for.
    BgNetworks proxies;           // believed about their clients' addresses
    BgPushServices push_services; // besides the browsers' own
    BgMetricsAccess metrics;
    int metrics_listener; // with BG_METRICS_APART; the server takes it over
    int32_t max_connections;
    int32_t max_connections_each; // from one address
    int32_t max_passwords;        // waiting to be hashed
    int32_t deadline_ms; // for a connection to take its last reply and send a whole request
    BgClockReading (*read_clocks)(void);
} BgServerOptions;

typedef struct BgServer BgServer;

// Loads the realm, or begins and stores one, and starts to bring it up to the present. NULL after
// filling `why`.
BgServer *bg_server_create(const BgServerOptions *options, BgRefusal *why);

// Serves until SIGINT, SIGTERM or bg_server_stop, then answers what it has begun. False, after
// filling `why`, if it stopped while it could not store.
bool bg_server_run(BgServer *server, BgRefusal *why);

// May be called from any thread.
void bg_server_stop(BgServer *server);

// Leaves the store open.
void bg_server_destroy(BgServer *server);
