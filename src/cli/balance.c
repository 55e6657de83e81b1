// `balance export` and `balance check`.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/files.h"
#include "cli/subcommands.h"
#include "game/balance/built_in.h"
#include "game/balance/comparison.h"
#include "game/balance/folder.h"

static bool cannot_write(const char *path, BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot write %s: %s.", path, strerror(errno));
}

static bool holds_just(const char *path, const BgBuffer *text) {
    struct stat status;
    bool same = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    FILE *input = same ? fopen(path, "rbe") : NULL;
    if (!input) {
        return false;
    }
    for (size_t i = 0; same && i <= text->size; i++) {
        same = fgetc(input) == (i < text->size ? (unsigned char)text->bytes[i] : EOF);
    }
    fclose(input);
    return same;
}

static bool create_file(const char *path, const BgBuffer *text, BgRefusal *why) {
    FILE *output = fopen(path, "wbxe");
    if (!output) {
        return cannot_write(path, why);
    }
    bool written = fwrite(text->bytes, 1, text->size, output) == text->size;
    if (fclose(output) == 0 && written) {
        return true;
    }
    cannot_write(path, why);
    remove(path);
    return false;
}

static bool export_file(BgRun *run, const BgField *file, bool write) {
    char path[PATH_MAX + 64];
    snprintf(path, sizeof path, "%s/%s.csv", run->options.file, file->name);
    BgSheetLanguage language = run->options.russian ? BG_IN_RUSSIAN : BG_IN_ENGLISH;
    if (!bg_built_in_file(file, language, &run->text, &run->why)) {
        return false;
    }
    struct stat status;
    if (lstat(path, &status) != 0) {
        return !write || create_file(path, &run->text, &run->why);
    }
    return holds_just(path, &run->text) ||
           bg_refusal_set(&run->why, BG_CANNOT_STORE,
                          "%s is there already and differs, so nothing was written. Move it away, "
                          "or name another folder.",
                          path);
}

bool bg_run_balance_export(BgRun *run) {
    const char *folder = run->options.file;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    bg_make_folders_above(path, 0777);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < bg_balance_shape.count; i++) {
            if (!export_file(run, &bg_balance_shape.fields[i], pass == 1)) {
                return false;
            }
        }
    }
    printf("Wrote %d tables to %s. Try them with `bogatyri balance check` and --balance.\n",
           bg_balance_shape.count, folder);
    if (!run->options.russian) {
        puts("A Russian Excel or LibreOffice does not read 2.5 as a number: for one, export with "
             "--language ru.");
    }
    return true;
}

typedef struct {
    BgBuffer *out;
    int values;
    int changed;
} Listing;

static void list_value(void *context, const BgPairing *pairing) {
    Listing *listing = context;
    char text[256];
    snprintf(text, sizeof text, "%c %s.%s%s%s = %s", pairing->differs ? '*' : ' ',
             pairing->file->name, pairing->key, pairing->column ? "." : "",
             pairing->column ? pairing->column : "", pairing->second);
    bg_buffer_add_text(listing->out, text);
    snprintf(text, sizeof text, " (built in: %s)\n", pairing->first);
    bg_buffer_add_text(listing->out, pairing->differs ? text : "\n");
    listing->values++;
    listing->changed += pairing->differs;
}

static void note_dropped_quests(const BgBalance *read, const BgBalance *built_in, BgBuffer *text) {
    bool dropped = false;
    for (int i = 0; i < BG_MAX_QUESTS && built_in->quests[i].quest[0] != '\0'; i++) {
        const char *quest = built_in->quests[i].quest;
        int at = 0;
        while (at < BG_MAX_QUESTS && strcmp(read->quests[at].quest, quest) != 0) {
            at++;
        }
        if (at == BG_MAX_QUESTS) {
            bg_buffer_add_text(
                text,
                dropped ? ", " : "quests.csv is the whole list, so these quests are removed: ");
            bg_buffer_add_text(text, quest);
            dropped = true;
        }
    }
    bg_buffer_add_text(text, dropped ? ".\n" : "");
}

static bool refuse_flaws(const BgFlaws *flaws, BgRefusal *why) {
    if (flaws->count == 1) {
        return bg_flawless(flaws, why);
    }
    for (int i = 0; i < flaws->count; i++) {
        fprintf(stderr, "%s\n", flaws->items[i].why.detail);
    }
    return bg_refusal_set(why, BG_BAD_BALANCE, "The balance has %d errors%s.", flaws->count,
                          flaws->count == BG_MAX_FLAWS ? " or more" : "");
}

bool bg_run_balance_check(BgRun *run) {
    BgFlaws flaws = {0};
    BgBalance *read = bg_examine_folder(run->options.file, &flaws);
    if (!read) {
        return refuse_flaws(&flaws, &run->why);
    }
    Listing listing = {&run->text};
    bool listed = bg_compare_balances(run->balance, read, list_value, &listing);
    note_dropped_quests(read, run->balance, &run->text);
    free(read);
    if (!listed || run->text.failed) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    }
    printf("%sThe balance is sound. Values: %d. Changed, and marked *: %d.\n",
           bg_buffer_text(&run->text), listing.values, listing.changed);
    return true;
}
