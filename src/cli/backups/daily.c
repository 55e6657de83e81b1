#include "cli/backups/daily.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "cli/backups/rotation.h"
#include "core/fixed.h"
#include "server/log.h"
#include "server/stopwatch.h"

#define LOOK_MS 1000

struct BgDailyBackups {
    BgRun run; // a copy of the server's, which owns nothing
    BgStore *served;
    time_t (*clock)(time_t *);
    BgBackupHealth *health;
    pthread_t thread;
    int stop; // an eventfd
};

static bool back_up(BgDailyBackups *self, time_t now) {
    BgRun *run = &self->run;
    run->store = self->served->reader(self->served, &run->why);
    time_t latest = BG_NONE;
    bool done = run->store && bg_back_up_daily(run, now, &latest);
    BgBackupHealth *health = self->health;
    // The date of an earlier one is believed only until this process has seen one succeed.
    if (latest != BG_NONE && (done || !health->has_one)) {
        health->good_at = bg_microseconds() - bg_max(0, now - latest) * 1000000;
        health->has_one = true;
    }
    health->failing = !done;
    if (!done) {
        health->failures++;
        bg_log("The daily backup failed, and is tried again in an hour: %s", run->why.detail);
    }
    if (run->store) {
        run->store->close(run->store);
    }
    return done;
}

static void *keep_backing_up(void *context) {
    BgDailyBackups *self = context;
    time_t day_done = -1;
    time_t failed_at = 0;
    do {
        time_t now = self->clock(NULL);
        if (now / BG_DAY == day_done || (now >= failed_at && now < failed_at + BG_HOUR)) {
            continue;
        }
        if (back_up(self, now)) {
            day_done = now / BG_DAY;
        } else {
            failed_at = now;
        }
    } while (poll(&(struct pollfd){self->stop, POLLIN}, 1, LOOK_MS) <= 0);
    return NULL;
}

static void release(BgDailyBackups *self) {
    if (self->stop >= 0) {
        close(self->stop);
    }
    free(self);
}

bool bg_daily_backups_start(BgRun *run, time_t (*clock)(time_t *), BgBackupHealth *health,
                            BgDailyBackups **backups) {
    *backups = NULL;
    if (run->options.keep_backups == 0) {
        return true;
    }
    BgDailyBackups *self = malloc(sizeof *self);
    if (!self) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    }
    *self = (BgDailyBackups){*run, run->store, clock, health, .stop = eventfd(0, EFD_CLOEXEC)};
    if (self->stop < 0 || pthread_create(&self->thread, NULL, keep_backing_up, self) != 0) {
        release(self);
        return bg_refusal_set(&run->why, BG_INTERNAL, "The thread for backups cannot start.");
    }
    *backups = self;
    return true;
}

void bg_daily_backups_stop(BgDailyBackups *backups) {
    if (backups) {
        eventfd_write(backups->stop, 1);
        pthread_join(backups->thread, NULL);
        release(backups);
    }
}
