#include "cli/backups/daily.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "cli/backups/folder.h"
#include "server/log.h"

#define LOOK_MS 1000

struct BgDailyBackups {
    BgRun run; // borrows the balance
    time_t (*clock)(time_t *);
    pthread_t thread;
    int stop; // an eventfd
};

// Closing any descriptor of a file drops all the locks that the process has on it, those of the
// writer's SQLite too. So a store in a file stays open from start to stop, and only a connection to
// a database server, which may not last a day, is made anew each time.
static void let_go_unless_a_file(BgRun *run) {
    if (run->store && !run->store->uses_file(run->store, run->db)) {
        run->store->close(run->store);
        run->store = NULL;
    }
}

static bool back_up(BgRun *run, time_t now) {
    bool done = (run->store || bg_open_store(run, BG_TO_READ)) && bg_back_up_daily(run, now);
    if (!done) {
        bg_log("The daily backup failed, and is tried again in an hour: %s", run->why.detail);
    }
    let_go_unless_a_file(run);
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
        if (back_up(&self->run, now)) {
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
    self->run.balance = NULL;
    bg_run_release(&self->run);
    free(self);
}

bool bg_daily_backups_start(BgRun *run, time_t (*clock)(time_t *), BgDailyBackups **backups) {
    *backups = NULL;
    if (run->options.keep_backups == 0) {
        return true;
    }
    BgDailyBackups *self = malloc(sizeof *self);
    if (!self) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    }
    *self = (BgDailyBackups){
        {.options = run->options, .balance = run->balance}, clock, .stop = eventfd(0, EFD_CLOEXEC)};
    bg_refusal_set(&self->run.why, BG_INTERNAL, "The thread for backups cannot start.");
    bool is_file = run->store->uses_file(run->store, run->db);
    if (self->stop < 0 || (is_file && !bg_open_store(&self->run, BG_TO_READ)) ||
        pthread_create(&self->thread, NULL, keep_backing_up, self) != 0) {
        run->why = self->run.why;
        release(self);
        return false;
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
