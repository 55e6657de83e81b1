// `balance export` and `balance check`.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/files.h"
#include "cli/subcommands.h"
#include "sheets/comparison.h"
#include "sheets/export.h"
#include "sheets/folder.h"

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
        return bg_cannot_write(path, why);
    }
    bool written = fwrite(text->bytes, 1, text->size, output) == text->size;
    if (fclose(output) == 0 && written) {
        return true;
    }
    bg_cannot_write(path, why);
    remove(path);
    return false;
}

static bool export_file(BgRun *run, const BgFile *file, bool write) {
    char path[PATH_MAX + 64];
    snprintf(path, sizeof path, "%s/%s.csv", run->options.file, file->name);
    BgSheetLanguage language = run->options.russian ? BG_IN_RUSSIAN : BG_IN_ENGLISH;
    if (!(run->realm ? bg_export_file : bg_built_in_file)(file, language, &run->text, &run->why)) {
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
    // A host's BOGATYRI_DB must not turn the built-in tables into a realm's.
    if (run->options.realm_typed && !bg_open_realm(run, BG_TO_READ)) {
        return false;
    }
    const BgBalance *balance = run->realm ? bg_balance(run->realm) : run->balance;
    const char *folder = run->options.file;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    bg_make_folders_above(path, 0777);
    int tables = 0;
    for (int pass = 0; pass < 2; pass++) {
        BG_EACH_FILE (file, balance) {
            if (!export_file(run, &file, pass == 1)) {
                return false;
            }
            tables += pass;
        }
    }
    printf("Wrote %d tables to %s. Try them with `bogatyri balance check` and --balance.\n", tables,
           folder);
    if (!run->options.russian) {
        puts("A Russian Excel or LibreOffice does not read 2.5 as a number: for one, export with "
             "--language ru.");
    }
    return true;
}

typedef struct {
    BgBuffer *out;
    BgBuffer removed;
    const char *removed_from; // the file whose removed lines are being listed, or NULL
    int values;
    int changed;
} Listing;

// Texts ended by NULL.
static void add_all(BgBuffer *out, const char *const *texts) {
    for (; *texts; texts++) {
        bg_buffer_add_text(out, *texts);
    }
}

#define ADD_ALL(out, ...) add_all(out, (const char *const[]){__VA_ARGS__, NULL})

static void note_removed(Listing *listing, const BgPairing *pairing) {
    const char *file = pairing->file->name;
    if (listing->removed_from == file) {
        ADD_ALL(&listing->removed, ", ", pairing->key);
        return;
    }
    ADD_ALL(&listing->removed, listing->removed_from ? ".\n" : "", file,
            ".csv is the whole list, so these ", file, " are removed: ", pairing->key);
    listing->removed_from = file;
}

static void list_value(void *context, const BgPairing *pairing) {
    Listing *listing = context;
    const char *column = pairing->column;
    const BgBalancePart *part = pairing->file->part;
    // The stories would bury the numbers.
    if (part && part->table->prose && !pairing->differs) {
        return;
    }
    ADD_ALL(listing->out, pairing->differs ? "* " : "  ", pairing->file->name, ".", pairing->key,
            column ? "." : "", column ? column : "", " = ", pairing->second);
    if (pairing->differs) {
        ADD_ALL(listing->out, " (built in: ", pairing->first, ")");
    }
    bg_buffer_add_byte(listing->out, '\n');
    if (pairing->file->is_list && !column && strcmp(pairing->second, BG_NOTHING) == 0) {
        note_removed(listing, pairing);
    }
    listing->values++;
    listing->changed += pairing->differs;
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

static BgBalance *examine(const char *folder, BgFindings *findings) {
    BgBalance *balance = bg_examine_folder(folder, findings);
    fputs(bg_buffer_text(&findings->ignored), stderr);
    bg_buffer_free(&findings->ignored);
    return balance;
}

BgBalance *bg_read_balance_aloud(const char *folder, BgRefusal *why) {
    BgFindings findings = {0};
    BgBalance *balance = examine(folder, &findings);
    bg_flawless(&findings.flaws, why);
    return balance;
}

bool bg_run_balance_check(BgRun *run) {
    BgFindings findings = {0};
    BgBalance *read = examine(run->options.file, &findings);
    if (!read) {
        return refuse_flaws(&findings.flaws, &run->why);
    }
    Listing listing = {&run->text};
    bool listed =
        bg_compare_balances(run->balance, read, list_value, &listing) && !listing.removed.failed;
    ADD_ALL(&run->text, bg_buffer_text(&listing.removed), listing.removed_from ? ".\n" : "");
    bg_buffer_free(&listing.removed);
    free(read);
    if (!listed || run->text.failed) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    }
    printf("%sThe balance is sound. Values: %d. Changed, and marked *: %d.\n",
           bg_buffer_text(&run->text), listing.values, listing.changed);
    return true;
}
