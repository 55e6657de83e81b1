#include "cli/simulation/seasons.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/simulation/observer.h"
#include "cli/simulation/watch.h"
#include "contracts/bots.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "game/game.h"
#include "game/secret.h"

#define BAR_WIDTH 30

typedef struct {
    BgStudy *studies;
    int count;
    const char *label; // NULL if nobody is watching
    atomic_int taken;
    atomic_int days_played;
} Programme;

typedef struct {
    BgStudy *study;
    BgRealm *realm;
} Trial;

static void on_event(void *context, const BgEvent *event) {
    Trial *trial = context;
    bg_observe_event(trial->study, trial->realm, event);
}

// Figures from a realm in which something has failed would mislead.
static void on_failure(void *context, const char *who, const BgRefusal *why) {
    BgStudy *study = ((Trial *)context)->study;
    study->failure = *why;
    bg_refusal_within(&study->failure, why->code,
                      "The simulation of seed %lld stopped, as %s failed",
                      (long long)study->settings.seed, who);
}

static bool begin(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->restore(realm, NULL, NULL);
}

static bool found_players(BgRealm *realm, void *context) {
    BgStudy *study = context;
    for (int32_t i = 0; i < study->players; i++) {
        char name[32];
        snprintf(name, sizeof name, "Player %d", i + 1);
        BgPlayerId player;
        if (!bg_save(realm)->found_city(realm, name, false, &player)) {
            return false;
        }
        BgSubject *city = &study->subjects[i];
        city->deposits = bg_world(realm)->site(realm, player).deposits;
        bg_bots(realm)->adopt(realm, player, city->character, city->visits_per_day);
    }
    return true;
}

static void note_day(Programme *programme) {
    int days = programme->count * programme->studies->days;
    flockfile(stderr);
    int played = ++programme->days_played;
    if (programme->label) {
        fprintf(stderr, "\r%s", programme->label);
        for (int i = 0; i < BAR_WIDTH; i++) {
            fputs(i < BAR_WIDTH * played / days ? "█" : "░", stderr);
        }
        fprintf(stderr, " day %d of %d", played, days);
    }
    funlockfile(stderr);
}

static bool play(Programme *programme, BgStudy *study, BgRealm *realm) {
    bool going = bg_transact(realm, begin, NULL) && bg_transact(realm, found_players, study);
    for (int32_t hour = 0; going && hour <= study->days * 24; hour++) {
        going = bg_advance(realm, (BgTime)hour * BG_HOUR) && study->failure.code == BG_OK &&
                bg_rehearse(realm, bg_observe_hunger, study) &&
                (hour % 24 != 0 || bg_rehearse(realm, bg_observe_cities, study));
        if (hour % 24 == 23) {
            note_day(programme);
        }
    }
    return going && bg_rehearse(realm, bg_observe_outcome, study);
}

static void conduct(Programme *programme, BgStudy *study) {
    bg_derive_secret(&study->settings);
    Trial trial = {study, bg_game_create(&study->settings, study->balance, &study->failure)};
    if (!trial.realm) {
        return;
    }
    BgWatch watch;
    bg_set_host(trial.realm, (BgHost){&trial, on_event, on_failure});
    bool played = bg_watch_bots(&watch, trial.realm, study) && play(programme, study, trial.realm);
    if (!played && study->failure.code == BG_OK) {
        study->failure = *bg_refusal(trial.realm);
    }
    bg_realm_destroy(trial.realm);
}

static void *work(void *context) {
    Programme *programme = context;
    for (int next = programme->taken++; next < programme->count; next = programme->taken++) {
        conduct(programme, &programme->studies[next]);
    }
    return NULL;
}

static int cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool bg_play_studies(BgStudy *studies, int count, const char *label, BgRefusal *why) {
    Programme programme = {studies, count, isatty(STDERR_FILENO) ? label : NULL};
    pthread_t threads[CPU_SETSIZE];
    int started = 0;
    // This thread works too, so one that cannot start costs only time.
    while (started + 1 < bg_min(count, cores()) &&
           pthread_create(&threads[started], NULL, work, &programme) == 0) {
        started++;
    }
    work(&programme);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    if (programme.label) {
        fputs("\r\033[K", stderr);
    }
    for (int i = 0; i < count; i++) {
        if (studies[i].failure.code != BG_OK) {
            *why = studies[i].failure;
            return false;
        }
    }
    return true;
}
