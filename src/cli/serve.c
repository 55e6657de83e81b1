#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/backups/before.h"
#include "cli/backups/daily.h"
#include "cli/backups/folder.h"
#include "cli/qr.h"
#include "cli/rebalance.h"
#include "cli/subcommands.h"
#include "server/server.h"

#define LET_IN "To let in phones on the same network, start it with "

#define URL_SIZE 320

// Gives the first of them in `url`, unless that is filled.
static void print_network_addresses(const char *port, char url[URL_SIZE]) {
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return;
    }
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            char address[INET_ADDRSTRLEN];
            inet_ntop(AF_INET,
                      &((const struct sockaddr_in *)(const void *)each->ifa_addr)->sin_addr,
                      address, sizeof address);
            printf("Phones on the same network (%s) can open http://%s:%s\n", each->ifa_name,
                   address, port);
            if (!*url) {
                snprintf(url, URL_SIZE, "http://%s:%s", address, port);
            }
        }
    }
    freeifaddrs(interfaces);
}

static bool is_this_machine(const char *host) {
    BgAddress address;
    return strcmp(host, "localhost") == 0 ||
           (bg_address_read(host, strlen(host), &address) && bg_is_loopback(&address));
}

// Backups where there is no realm are those of one that was lost.
static bool has_orphans(BgRun *run, char folder[PATH_MAX]) {
    return run->created && !run->options.backups && bg_backups_folder(run, folder) &&
           access(folder, F_OK) == 0;
}

static void greet(const BgRun *run, const char *orphans) {
    const BgOptions *options = &run->options;
    const char *port = options->listen.port;
    const char *host = options->listen.host;
    bool everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    bool six = strchr(host, ':') != NULL;
    const char *loopback = six ? "::1" : "127.0.0.1";
    printf("Bogatyri is at http://%s%s%s:%s\n", six ? "[" : "", everywhere ? loopback : host,
           six ? "]" : "", port);
    printf("The realm is kept in %s\n", run->db);
    if (run->created) {
        printf("There was no realm in %s, so a new realm was created.\n", run->db);
    }
    if (orphans) {
        printf("%s holds backups of an earlier one: see `bogatyri restore --help`.\n", orphans);
    }
    char url[URL_SIZE];
    snprintf(url, sizeof url, "%s", options->url);
    if (everywhere) {
        print_network_addresses(port, url);
    } else if (!*url && !is_this_machine(host)) {
        snprintf(url, sizeof url, "http://%s%s%s:%s", six ? "[" : "", host, six ? "]" : "", port);
    }
    if (*url) {
        printf("This code opens %s\n", url);
        bg_print_qr(url);
    } else if (strcmp(host, loopback) == 0) {
        printf(getenv("MAKELEVEL") ? LET_IN "make run ARGS='--listen 0.0.0.0:%s'\n"
                                   : LET_IN "--listen 0.0.0.0:%s\n",
               port);
    }
    if (options->dev) {
        puts("With --dev, every player can move the clock and fill their stores.");
    } else if (options->manual_clock) {
        puts("The clock is manual, and without --dev nothing can move it.");
    }
    puts("`bogatyri admin --help` tells how to keep order.");
    puts("Ctrl+C stops it.");
    fflush(stdout);
}

// An older release may have served the realm for days since this standby started.
static bool back_up_if_outdated(void *run, BgRefusal *why) {
    BgRun own = *(const BgRun *)run;
    bool kept = bg_back_up_if_outdated(&own);
    if (!kept) {
        *why = own.why;
    }
    return kept;
}

bool bg_run_serve(BgRun *run) {
    const BgOptions *options = &run->options;
    if (!bg_open_store(run, BG_TO_SERVE)) {
        return false;
    }
    int listener = bg_listen(&run->options.listen, &run->why);
    if (listener < 0) {
        return false;
    }
    BgMetricsChoice *metrics = &run->options.metrics;
    int metrics_listener =
        metrics->access == BG_METRICS_APART ? bg_listen(&metrics->endpoint, &run->why) : 0;
    if (metrics_listener < 0) {
        close(listener);
        return false;
    }
    BgBackupHealth health = {0};
    BgServer *server =
        bg_server_create(&(BgServerOptions){.listener = listener,
                                            .store = run->store,
                                            .balance = run->balance,
                                            .rebalance = options->balance ? bg_rebalance : NULL,
                                            .before_takeover = back_up_if_outdated,
                                            .context = run,
                                            .backup = {bg_back_up_before_season, run},
                                            .backups = options->keep_backups > 0 ? &health : NULL,
                                            .wishes = options->wishes,
                                            .proxies = options->proxies,
                                            .push_services = options->push_services,
                                            .metrics = metrics->access,
                                            .metrics_listener = metrics_listener,
                                            .dev = options->dev,
                                            .catch_up_hours = options->catch_up_hours,
                                            .manual_clock = options->manual_clock,
                                            .rate_limit = (int32_t)options->rate_limit},
                         &run->why);
    if (!server) {
        return false;
    }
    char folder[PATH_MAX];
    const char *orphans = has_orphans(run, folder) ? folder : NULL;
    BgDailyBackups *backups = NULL;
    if (!bg_daily_backups_start(run, time, &health, &backups)) {
        bg_server_destroy(server);
        return false;
    }
    greet(run, orphans);
    bool stored = bg_server_run(server, &run->why);
    bg_server_destroy(server);
    // A standby need not wait for a backup to end.
    if (run->store->release) {
        run->store->release(run->store);
    }
    bg_daily_backups_stop(backups);
    bool stood_by = !stored && run->why.code == BG_BUSY;
    if (stored || stood_by) {
        puts(stored ? "Stopped. The realm is saved." : "Stopped. Another server has the realm.");
    }
    // Whoever read the address may have stopped reading, which is no failure of the server's.
    fflush(stdout);
    clearerr(stdout);
    return stored || stood_by;
}
