#include "server/watchdog.h"

#include <poll.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/fixed.h"
#include "server/log.h"

#define USUAL_PATIENCE_SECONDS 30
#define LEAST_PATIENCE_SECONDS 3

// Half of systemd's WatchdogSec, so that this watchdog acts first and its message names the cause.
static int64_t patience_seconds(void) {
    const char *microseconds = getenv("WATCHDOG_USEC");
    return microseconds ? bg_max(strtoll(microseconds, NULL, 10) / 2000000, LEAST_PATIENCE_SECONDS)
                        : USUAL_PATIENCE_SECONDS;
}

// sd_notify(3)'s protocol: one datagram to the socket that systemd names, if it names one.
static void notify_systemd(const char *state) {
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {AF_UNIX};
    if (!path || strlen(path) >= sizeof address.sun_path) {
        return;
    }
    size_t size = strlen(path);
    memcpy(address.sun_path, path, size);
    if (path[0] == '@') {
        address.sun_path[0] = '\0';
    }
    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (sender >= 0) {
        sendto(sender, state, strlen(state), MSG_DONTWAIT, (const struct sockaddr *)&address,
               (socklen_t)(offsetof(struct sockaddr_un, sun_path) + size));
        close(sender);
    }
}

// It counts its own sleeps and reads no clock, so a suspension of the whole process is one second.
static void *watch(void *context) {
    BgWatchdog *watchdog = context;
    int64_t patience = patience_seconds();
    while (watchdog->silent_seconds++ < patience) {
        if (poll(&(struct pollfd){watchdog->stop, POLLIN}, 1, 1000) == 1) {
            return NULL;
        }
    }
    // The log may be what the loop is stuck on.
    if (poll(&(struct pollfd){STDERR_FILENO, POLLOUT}, 1, 0) == 1 && ftrylockfile(stderr) == 0) {
        bg_log("The event loop has been stuck for %lld s. Exiting, to free the realm for a standby "
               "or a restart.",
               (long long)patience);
    }
    _exit(EXIT_FAILURE);
}

bool bg_watchdog_start(BgWatchdog *watchdog) {
    watchdog->stop = eventfd(0, EFD_CLOEXEC);
    if (watchdog->stop < 0) {
        return false;
    }
    watchdog->runs = pthread_create(&watchdog->thread, NULL, watch, watchdog) == 0;
    if (watchdog->runs) {
        notify_systemd("READY=1");
    } else {
        close(watchdog->stop);
    }
    return watchdog->runs;
}

void bg_watchdog_stop(BgWatchdog *watchdog) {
    if (watchdog->runs) {
        eventfd_write(watchdog->stop, 1);
        pthread_join(watchdog->thread, NULL);
        close(watchdog->stop);
        watchdog->runs = false;
    }
}

void bg_watchdog_feed(BgWatchdog *watchdog) {
    watchdog->silent_seconds = 0;
    notify_systemd("WATCHDOG=1");
}
