#include <time.h>
#include <unistd.h>

#include "cli/admin.h"
#include "cli/backups/before.h"
#include "server/host/admin_request.h"
#include "server/host/real_time.h"
#include "server/stopwatch.h"

#define POLL_MICROSECONDS 50000

static bool run_here(BgRun *run, const char *request) {
    run->realm = bg_hosted_load(run->store, run->balance, &run->options.wishes, false, &run->why);
    if (!run->realm) {
        return false;
    }
    BgDirectory *directory = bg_directory_create();
    if (!directory) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    }
    // The act sees the time that a server would. The downtime is left for a server to settle.
    int64_t calendar = (int64_t)time(NULL) * 1000;
    int64_t now = bg_real_time_after_downtime(run->realm, calendar, BG_NONE);
    int64_t lead = bg_calendar_lead(run->realm);
    bool timed = bg_set_calendar_lead(run->realm, calendar - now);
    if (timed) {
        bg_run_admin_request(run->realm, directory, request, now,
                             (BgBackupMaker){bg_back_up_before_season, run}, &run->text);
    }
    bg_directory_destroy(directory);
    return timed && bg_set_calendar_lead(run->realm, lead)
               ? bg_hosted_store(run->realm, run->store, false, &run->why)
               : bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
}

// The lock is tried anew in each round: its holder may be a server that is stopping, or no server.
bool bg_admin_send(BgRun *run, const char *request) {
    int64_t number = 0;
    for (int64_t start = bg_microseconds();; usleep(POLL_MICROSECONDS)) {
        bool alone = bg_open_store(run, BG_TO_WRITE);
        if (!alone && (run->why.code != BG_BUSY || !bg_open_store(run, BG_TO_READ))) {
            return false;
        }
        BgStore *store = run->store;
        bool late = (bg_microseconds() - start) / 1000000 > BG_INBOX_SECONDS;
        if (number != 0 ? !store->collect(store, number, alone || late, &run->text, &run->why)
                        : !alone && !store->post(store, request, &number, &run->why)) {
            return false;
        }
        if (run->text.size > 0 || alone) {
            return run->text.size > 0 || run_here(run, request);
        }
        if (late) {
            return bg_refusal_set(&run->why, BG_BUSY,
                                  "Whatever holds the realm has not answered in %d s. Once it "
                                  "does, `bogatyri admin log` shows whether this was done.",
                                  BG_INBOX_SECONDS);
        }
        store->close(store);
        run->store = NULL;
    }
}
