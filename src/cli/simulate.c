#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/simulation/observer.h"
#include "cli/simulation/outputs.h"
#include "cli/subcommands.h"
#include "contracts/bots.h"
#include "contracts/world.h"
#include "core/clock.h"

#define BAR_WIDTH 30

typedef struct {
    BgRun run; // with a realm and a balance of its own
    BgStudy *study;
    bool broken;
} Trial;

static void on_event(void *context, const BgEvent *event) {
    Trial *trial = context;
    bg_observe_event(trial->study, trial->run.realm, event);
}

// Figures from a realm in which something has failed would mislead.
static void on_failure(void *context, const char *who, const BgRefusal *why) {
    Trial *trial = context;
    trial->broken = true;
    trial->run.why = *why;
    bg_refusal_within(&trial->run.why, why->code, "The simulation stopped, as %s failed", who);
}

// Each dozen players has every character with every habit.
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
        *city = (BgSubject){i % BG_CHARACTERS, (i + 1) % BG_HABITS,
                            bg_world(realm)->site(realm, player).deposits};
        for (int level = 2; level <= BG_MAX_LEVEL; level++) {
            city->reached_at[level - 1] = BG_NEVER;
        }
        bg_bots(realm)->adopt(realm, player, city->character, bg_habits[city->habit]);
    }
    return true;
}

static void show_progress(const char *label, int32_t hour, int32_t hours) {
    fprintf(stderr, "\r%s", label);
    for (int i = 0; i < BAR_WIDTH; i++) {
        fputs(i < BAR_WIDTH * hour / hours ? "█" : "░", stderr);
    }
    fprintf(stderr, " day %d of %d", hour / 24, hours / 24);
}

static bool play_hour(Trial *trial, int32_t hour) {
    BgRealm *realm = trial->run.realm;
    bool played = bg_advance(realm, (BgTime)hour * BG_HOUR) &&
                  bg_rehearse(realm, bg_observe_hunger, trial->study) &&
                  (hour % 24 != 0 || bg_rehearse(realm, bg_observe_cities, trial->study));
    return !trial->broken && (played || bg_realm_refused(&trial->run));
}

static bool play(Trial *trial, const char *label) {
    BgRun *run = &trial->run;
    if (!bg_begin_in_memory(run)) {
        return false;
    }
    trial->study->seed = bg_settings(run->realm)->seed;
    bg_set_host(run->realm, (BgHost){trial, on_event, on_failure});
    bool going = bg_transact(run->realm, found_players, trial->study) || bg_realm_refused(run);
    bool watched = isatty(STDERR_FILENO);
    int32_t hours = trial->study->days * 24;
    for (int32_t hour = 0; going && hour <= hours; hour++) {
        going = play_hour(trial, hour);
        if (watched && hour % 6 == 0) {
            show_progress(label, hour, hours);
        }
    }
    if (watched) {
        fputs("\r\033[K", stderr);
    }
    return going;
}

static bool conduct(BgRun *run, BgBalance *balance, const char *label, BgStudy *study) {
    study->balance = balance;
    study->days = (int32_t)run->options.days;
    study->players = (int32_t)run->options.players;
    study->subjects = calloc((size_t)study->players, sizeof *study->subjects);
    study->censuses = calloc((size_t)study->days + 1, sizeof *study->censuses);
    if (!study->subjects || !study->censuses) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    }
    Trial trial = {{.options = run->options, .balance = balance}, study};
    bool played = play(&trial, label);
    bg_realm_destroy(trial.run.realm);
    run->why = trial.run.why;
    return played;
}

static bool cannot_write(const char *path, BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot write %s: %s.", path, strerror(errno));
}

// Before the run, so that a wrong path costs no waiting.
static bool make_folder(const char *folder, BgRefusal *why) {
    char path[PATH_MAX - 32];
    if (snprintf(path, sizeof path, "%s/.", folder) >= (int)sizeof path) {
        return bg_refusal_set(why, BG_OUT_OF_RANGE, "The path of --out is too long.");
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            return cannot_write(folder, why);
        }
        *slash = '/';
    }
    return access(path, W_OK) == 0 || cannot_write(folder, why);
}

static bool write_files(BgRun *run, const BgStudy *studies, int count) {
    static const struct {
        const char *name;
        BgStudyWriter *write;
    } files[] = {{"days.csv", bg_write_days},
                 {"cities.csv", bg_write_cities},
                 {"report.html", bg_write_report}};
    char path[PATH_MAX];
    for (int i = 0; i < BG_COUNT_OF(files); i++) {
        snprintf(path, sizeof path, "%s/%s", run->options.out, files[i].name);
        FILE *file = fopen(path, "we");
        if (!file) {
            return cannot_write(path, &run->why);
        }
        files[i].write(file, studies, count);
        bool failed = ferror(file);
        if (fclose(file) != 0 || failed) {
            return cannot_write(path, &run->why);
        }
    }
    bg_write_summary(stdout, studies, count);
    printf("\nThe report is %s.\n", path);
    return true;
}

bool bg_run_simulate(BgRun *run) {
    const BgOptions *options = &run->options;
    if (options->days == 0 || options->players == 0 || !options->out) {
        run->wrong_call = true;
        return bg_refusal_set(&run->why, BG_MISSING_FIELD,
                              "simulate needs --days N, --players N and --out DIR.");
    }
    BgBalance *other = options->against ? bg_read_balance_aloud(options->against, &run->why) : NULL;
    BgStudy studies[] = {{options->balance}, {options->against}};
    bool done = (other || !options->against) && make_folder(options->out, &run->why) &&
                conduct(run, run->balance, other ? "A " : "", &studies[0]) &&
                (!other || conduct(run, other, "B ", &studies[1])) &&
                write_files(run, studies, other ? 2 : 1);
    for (int i = 0; i < BG_COUNT_OF(studies); i++) {
        free(studies[i].subjects);
        free(studies[i].censuses);
    }
    free(other);
    return done;
}
