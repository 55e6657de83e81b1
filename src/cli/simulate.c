#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/simulation/findings.h"
#include "cli/simulation/outputs.h"
#include "cli/simulation/seasons.h"
#include "cli/subcommands.h"
#include "game/balance/draft.h"

#define DEFAULT_SEEDS 8

// Before the run, so that a wrong path costs no waiting.
static bool make_folder(const char *folder, BgRefusal *why) {
    char path[PATH_MAX - 32];
    if (snprintf(path, sizeof path, "%s/.", folder) >= (int)sizeof path) {
        return bg_refusal_set(why, BG_OUT_OF_RANGE, "The path of --out is too long.");
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            return bg_cannot_write(folder, why);
        }
        *slash = '/';
    }
    return access(path, W_OK) == 0 || bg_cannot_write(folder, why);
}

// NULL after filling the run's `why`.
static FILE *create(BgRun *run, const char *name, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%s", run->options.out, name);
    FILE *file = fopen(path, "we");
    if (!file) {
        bg_cannot_write(path, &run->why);
    }
    return file;
}

static bool finish(BgRun *run, FILE *file, const char *path) {
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || bg_cannot_write(path, &run->why);
}

static bool write_studies(BgRun *run, const BgStudy *studies, int count) {
    static const struct {
        const char *name;
        BgStudyWriter *write;
    } files[] = {{"days.csv", bg_write_days},
                 {"cities.csv", bg_write_cities},
                 {"report.html", bg_write_report}};
    char path[PATH_MAX];
    for (int i = 0; i < BG_COUNT_OF(files); i++) {
        FILE *file = create(run, files[i].name, path);
        if (!file) {
            return false;
        }
        files[i].write(file, studies, count);
        if (!finish(run, file, path)) {
            return false;
        }
    }
    bg_write_summary(stdout, studies, count);
    printf("\nThe report is %s.\n", path);
    return true;
}

static bool write_search(BgRun *run, const BgSearch *search) {
    static const struct {
        const char *name;
        bool (*write)(FILE *out, const BgSearch *search);
    } files[] = {{"ways.csv", bg_write_ways}, {"report.html", bg_write_findings}};
    char path[PATH_MAX];
    for (int i = 0; i < BG_COUNT_OF(files); i++) {
        FILE *file = create(run, files[i].name, path);
        if (!file) {
            return false;
        }
        bool whole = files[i].write(file, search) || bg_refuse_for_memory(&run->why);
        if (!finish(run, file, path) || !whole) {
            return false;
        }
    }
    bg_write_verdict(stdout, search);
    printf("\nThe report is %s.\n", path);
    return true;
}

static BgStudy plan(const BgOptions *options, const char *folder, const BgBalance *balance) {
    return (BgStudy){folder, balance, bg_wished_settings(&options->wishes), (int32_t)options->days,
                     (int32_t)options->players};
}

// Each two dozen players have every character with every habit. The characters move along with the
// seed, so that none always has the middle of the map.
static bool cast(BgStudy *study, BgRefusal *why) {
    if (!bg_study_open(study, why)) {
        return false;
    }
    int32_t first = (int32_t)(study->settings.seed % BG_CHARACTERS) + BG_CHARACTERS - 1;
    for (int32_t i = 0; i < study->players; i++) {
        BgCharacter character = (first + i) % BG_CHARACTERS;
        study->subjects[i] = bg_new_subject(character, &study->balance->characters[character],
                                            bg_habits[(i + 1) % BG_HABITS]);
    }
    return true;
}

static bool compare(BgRun *run) {
    const BgOptions *options = &run->options;
    BgBalance *other = options->against ? bg_read_balance_aloud(options->against, &run->why) : NULL;
    BgStudy studies[] = {plan(options, options->balance, run->balance),
                         plan(options, options->against, other)};
    int count = other ? 2 : 1;
    bool done = (other || !options->against) && make_folder(options->out, &run->why) &&
                cast(&studies[0], &run->why) && (!other || cast(&studies[1], &run->why)) &&
                bg_play_studies(studies, count, "", &run->why) &&
                write_studies(run, studies, count);
    bg_study_close(&studies[0]);
    bg_study_close(&studies[1]);
    free(other);
    return done;
}

static bool search(BgRun *run) {
    const BgOptions *options = &run->options;
    BgSearch found = {plan(options, options->balance, run->balance), (int32_t)options->search,
                      options->seeds != 0 ? (int32_t)options->seeds : DEFAULT_SEEDS};
    bool done = make_folder(options->out, &run->why) && bg_search(&found, &run->why) &&
                write_search(run, &found);
    bg_search_free(&found);
    return done;
}

static bool wrong_call(BgRun *run, const char *cause) {
    run->wrong_call = true;
    return bg_refusal_set(&run->why, BG_MALFORMED, "%s", cause);
}

bool bg_run_simulate(BgRun *run) {
    const BgOptions *options = &run->options;
    if (options->days == 0 || options->players == 0 || !options->out) {
        return wrong_call(run, "simulate needs --days N, --players N and --out DIR.");
    }
    if (options->search == 0) {
        return options->seeds == 0 ? compare(run) : wrong_call(run, "--seeds goes with --search.");
    }
    return options->against
               ? wrong_call(run, "--search plays one balance, so it takes no --against.")
               : search(run);
}
