#include "sheets/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"
#include "game/balance/sense.h"
#include "game/balance/sheet.h"
#include "game/balance/words.h"
#include "game/game.h"
#include "game/spelling.h"
#include "sheets/encoding.h"

#define MAX_FILE_SIZE (1024 * 1024)
#define NAME_SIZE 256

// The folder's file for one table, or "", and a namesake that is not text.
typedef struct {
    char name[NAME_SIZE];
    char workbook[NAME_SIZE];
} Entry;

typedef struct {
    DIR *folder;
    BgFindings *findings;
    BgRefusal *why; // of the step in hand
    BgDraft draft;
    Entry *entries; // by the position of the file
    bool has_others;
    char bytes[MAX_FILE_SIZE + 1];
} Import;

static bool refuse_unknown(const BgBalance *balance, const char *name, BgRefusal *why) {
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(why, BG_BAD_BALANCE, "%s is an unknown file. The tables are",
                   bg_quoted(name, quoted));
    BG_EACH_FILE (file, balance) {
        bg_refusal_set(why, BG_BAD_BALANCE, "%s %s%c", why->detail, file.name,
                       bg_file_at(balance, file.position + 1).name ? ',' : '.');
    }
    return false;
}

static bool note_entry(Import *import, const char *name) {
    // Hidden files, and the locks of open spreadsheets.
    if (*name == '.' || *name == '~') {
        return true;
    }
    char stem[BG_WORD_SIZE];
    bg_fold(name, stem);
    stem[strcspn(stem, ".")] = '\0';
    BgFile file = bg_file_named(&import->draft.balance, stem);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    bool csv = strcasecmp(ending, ".csv") == 0 || strcasecmp(ending, ".tsv") == 0;
    if (!file.name) {
        import->has_others = true;
        return !csv || refuse_unknown(&import->draft.balance, name, import->why);
    }
    Entry *entry = &import->entries[file.position];
    if (!csv && strcasecmp(ending, ".txt") != 0) {
        bg_text_copy(entry->workbook, NAME_SIZE, name);
        return true;
    }
    if (*entry->name) {
        return bg_refusal_set(import->why, BG_BAD_BALANCE,
                              "%s and %s are the same table. Keep one of them.", entry->name, name);
    }
    bg_text_copy(entry->name, NAME_SIZE, name);
    return true;
}

static void note_flaw(Import *import) {
    *bg_new_flaw(&import->findings->flaws, BG_SUSPECTS(NULL)) = *import->why;
}

static void find_files(Import *import, const char *path) {
    for (const struct dirent *entry = readdir(import->folder); entry;
         entry = readdir(import->folder)) {
        if (!note_entry(import, entry->d_name)) {
            note_flaw(import);
        }
    }
    bool any = false;
    BG_EACH_FILE (file, &import->draft.balance) {
        const Entry *entry = &import->entries[file.position];
        if (*entry->workbook && !*entry->name) {
            bg_refusal_set(import->why, BG_BAD_BALANCE, "%s is not read. Save it as %s.csv.",
                           entry->workbook, file.name);
            note_flaw(import);
        }
        any = any || *entry->name;
    }
    if (!any && import->has_others && import->findings->flaws.count == 0) {
        bg_refusal_set(import->why, BG_BAD_BALANCE,
                       "%s has no table of the balance, such as constants.csv.", path);
        note_flaw(import);
    }
}

static bool fetch(Import *import, int file, size_t *size) {
    struct stat status;
    if (file >= 0 && fstat(file, &status) == 0 && !S_ISREG(status.st_mode)) {
        return bg_refusal_set(import->why, BG_BAD_BALANCE, "It is not a regular file.");
    }
    ssize_t got = file < 0 ? -1 : 1;
    while (got > 0 && *size < sizeof import->bytes) {
        got = read(file, import->bytes + *size, sizeof import->bytes - *size);
        *size += got > 0 ? (size_t)got : 0;
    }
    if (got < 0) {
        return bg_refusal_set(import->why, BG_BAD_BALANCE, "It cannot be read: %s.",
                              strerror(errno));
    }
    return *size < sizeof import->bytes ||
           bg_refusal_set(import->why, BG_BAD_BALANCE, "A file may have %d bytes.", MAX_FILE_SIZE);
}

static void read_file(Import *import, const BgFile *table) {
    const char *name = import->entries[table->position].name;
    BgFlaws *flaws = &import->findings->flaws;
    int earlier = flaws->count;
    // Without blocking, as a named pipe would.
    int file = openat(dirfd(import->folder), name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    size_t size = 0;
    BgBuffer text = {0};
    if (fetch(import, file, &size) && bg_decode_sheet(import->bytes, size, &text, import->why)) {
        bg_balance_examine(&import->draft, table, bg_buffer_text(&text), BG_DESIGNERS_FILE,
                           import->findings);
    } else {
        note_flaw(import);
    }
    bg_buffer_free(&text);
    if (file >= 0) {
        close(file);
    }
    for (int i = earlier; i < flaws->count; i++) {
        bg_refusal_within(&flaws->items[i].why, flaws->items[i].why.code, "%s", name);
    }
}

// Puts the value's place before the refusal, if the folder gave it.
static bool point_at(const Import *import, const void *suspect, bool only_changed, BgRefusal *why) {
    const BgCellPlace *place = import->findings->places;
    while (place && place->value != suspect) {
        place = place->earlier;
    }
    if (!place || (only_changed && !place->changed)) {
        return false;
    }
    bg_refusal_at(why, place->line, place->column, place->name);
    bg_refusal_within(why, BG_BAD_BALANCE, "%s", import->entries[place->file].name);
    return true;
}

// Of the values that clash, one that the designer changed takes the blame.
static void blame(const Import *import, BgFlaw *flaw) {
    const BgSuspects suspects = flaw->suspects;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < BG_COUNT_OF(suspects.of) && suspects.of[i]; i++) {
            if (point_at(import, suspects.of[i], pass == 0, &flaw->why)) {
                return;
            }
        }
    }
}

static void overlay(Import *import, const char *path) {
    BgFlaws *flaws = &import->findings->flaws;
    BgBalance *balance = &import->draft.balance;
    import->folder = opendir(path);
    if (!import->folder) {
        bg_refusal_set(import->why, BG_BAD_BALANCE, "Cannot read the folder %s: %s.", path,
                       strerror(errno));
        note_flaw(import);
        return;
    }
    find_files(import, path);
    BG_EACH_FILE (file, balance) {
        if (*import->entries[file.position].name) {
            read_file(import, &file);
        }
    }
    closedir(import->folder);
    if (flaws->count == 0) {
        bg_find_nonsense(balance, flaws);
        bg_find_dead_ends(balance, flaws);
        for (int i = 0; i < flaws->count; i++) {
            blame(import, &flaws->items[i]);
        }
    }
}

// NULL after a flaw, or if memory ran out.
static BgBalance *import_over(const BgBalance *built_in, const char *folder, BgFindings *findings) {
    BgRefusal why;
    Import *import = calloc(1, sizeof *import);
    if (!import) {
        return NULL;
    }
    import->findings = findings;
    import->why = &why;
    if (bg_draft_open(&import->draft, built_in)) {
        import->entries =
            bg_draft_take(&import->draft, ((size_t)built_in->part_count + 1) * sizeof(Entry));
    }
    BgBalance *balance = NULL;
    if (import->entries) {
        overlay(import, folder);
        balance = findings->flaws.count == 0 ? bg_balance_copy(&import->draft.balance) : NULL;
    }
    findings->places = NULL;
    bg_draft_close(&import->draft);
    free(import);
    return balance;
}

BgBalance *bg_examine_folder(const char *folder, BgFindings *findings) {
    BgRefusal why;
    bg_refuse_for_memory(&why);
    BgBalance *built_in = bg_default_balance(&why);
    BgBalance *balance = built_in ? import_over(built_in, folder, findings) : NULL;
    free(built_in);
    if (!balance && findings->flaws.count == 0) {
        *bg_new_flaw(&findings->flaws, BG_SUSPECTS(NULL)) = why;
    }
    return balance;
}

BgBalance *bg_read_balance(const char *folder, BgRefusal *why) {
    BgFindings findings = {0};
    BgBalance *balance = bg_examine_folder(folder, &findings);
    bg_buffer_free(&findings.ignored);
    bg_flawless(&findings.flaws, why);
    return balance;
}
