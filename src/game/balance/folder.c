#include "game/balance/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"
#include "game/balance/encoding.h"
#include "game/balance/prices.h"
#include "game/balance/sense.h"
#include "game/balance/sheet.h"
#include "game/balance/table.h"
#include "game/balance/words.h"
#include "game/game.h"
#include "game/spelling.h"

#define MAX_FILE_SIZE (1024 * 1024)
#define MAX_FILES 32
#define NAME_SIZE 256

typedef struct {
    DIR *folder;
    BgFlaws *flaws;
    BgRefusal *why; // of the step in hand
    // By position in bg_balance_shape, or "": the file to read, and a namesake that is not text.
    char names[MAX_FILES][NAME_SIZE];
    char workbooks[MAX_FILES][NAME_SIZE];
    bool has_others;
    BgBalance built_in;
    BgOrigins origins;
    char bytes[MAX_FILE_SIZE + 1];
} Import;

static bool refuse_unknown(const char *name, BgRefusal *why) {
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(why, BG_BAD_BALANCE, "%s is an unknown file. The tables are",
                   bg_quoted(name, quoted));
    for (int i = 0; i < bg_balance_shape.count; i++) {
        bg_refusal_set(why, BG_BAD_BALANCE, "%s %s%c", why->detail, bg_balance_shape.fields[i].name,
                       i + 1 < bg_balance_shape.count ? ',' : '.');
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
    const BgField *file = bg_file_named(stem);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    bool csv = strcasecmp(ending, ".csv") == 0 || strcasecmp(ending, ".tsv") == 0;
    if (!file) {
        import->has_others = true;
        return !csv || refuse_unknown(name, import->why);
    }
    ptrdiff_t position = file - bg_balance_shape.fields;
    if (!csv && strcasecmp(ending, ".txt") != 0) {
        bg_text_copy(import->workbooks[position], NAME_SIZE, name);
        return true;
    }
    if (*import->names[position]) {
        return bg_refusal_set(import->why, BG_BAD_BALANCE,
                              "%s and %s are the same table. Keep one of them.",
                              import->names[position], name);
    }
    bg_text_copy(import->names[position], NAME_SIZE, name);
    return true;
}

static void note_flaw(Import *import) {
    bg_flaws_add(import->flaws, import->why);
}

static void find_files(Import *import, const char *path) {
    for (const struct dirent *entry = readdir(import->folder); entry;
         entry = readdir(import->folder)) {
        if (!note_entry(import, entry->d_name)) {
            note_flaw(import);
        }
    }
    bool any = false;
    for (int i = 0; i < bg_balance_shape.count; i++) {
        if (*import->workbooks[i] && !*import->names[i]) {
            bg_refusal_set(import->why, BG_BAD_BALANCE, "%s is not read. Save it as %s.csv.",
                           import->workbooks[i], bg_balance_shape.fields[i].name);
            note_flaw(import);
        }
        any = any || *import->names[i];
    }
    if (!any && import->has_others && import->flaws->count == 0) {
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

static void read_file(Import *import, BgBalance *balance, int position) {
    const char *name = import->names[position];
    BgFlaws *flaws = import->flaws;
    int earlier = flaws->count;
    // Without blocking, as a named pipe would.
    int file = openat(dirfd(import->folder), name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    size_t size = 0;
    BgBuffer text = {0};
    if (fetch(import, file, &size) && bg_decode_sheet(import->bytes, size, &text, import->why)) {
        bg_balance_examine(balance, &bg_balance_shape.fields[position], bg_buffer_text(&text),
                           &import->origins, flaws);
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
static bool point_at(const Import *import, const BgBalance *balance, const void *suspect,
                     bool only_changed, BgRefusal *why) {
    size_t offset = (size_t)((const char *)suspect - (const char *)balance);
    BgCell cell = bg_cell_at(offset);
    if (import->origins.of[offset].line == 0 ||
        (only_changed && !bg_value_differs(cell.value, balance, &import->built_in))) {
        return false;
    }
    bg_refusal_at(why, import->origins.of[offset].line, import->origins.of[offset].column,
                  cell.file->keys ? cell.value.column : cell.value.field->name);
    bg_refusal_within(why, BG_BAD_BALANCE, "%s",
                      import->names[cell.file - bg_balance_shape.fields]);
    return true;
}

// Of the values that clash, one that the designer changed takes the blame.
static void blame(const Import *import, const BgBalance *balance, BgFlaw *flaw) {
    const BgSuspects suspects = flaw->suspects;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < BG_COUNT_OF(suspects.of) && suspects.of[i]; i++) {
            if (point_at(import, balance, suspects.of[i], pass == 0, &flaw->why)) {
                return;
            }
        }
    }
}

static void overlay(Import *import, BgBalance *balance, const char *path) {
    BgFlaws *flaws = import->flaws;
    import->built_in = *balance;
    import->folder = opendir(path);
    if (!import->folder) {
        bg_refusal_set(import->why, BG_BAD_BALANCE, "Cannot read the folder %s: %s.", path,
                       strerror(errno));
        note_flaw(import);
        return;
    }
    find_files(import, path);
    for (int i = 0; i < bg_balance_shape.count; i++) {
        if (*import->names[i]) {
            read_file(import, balance, i);
        }
    }
    closedir(import->folder);
    if (flaws->count == 0) {
        bg_find_nonsense(balance, flaws);
        bg_find_dead_ends(balance, flaws);
        for (int i = 0; i < flaws->count; i++) {
            blame(import, balance, &flaws->items[i]);
        }
    }
}

BgBalance *bg_examine_folder(const char *folder, BgFlaws *flaws) {
    BgRefusal why;
    BgBalance *balance = bg_default_balance(&why);
    Import *import = calloc(1, sizeof *import);
    if (!import) {
        bg_refusal_set(&why, BG_INTERNAL, "Memory ran out.");
    }
    if (import && balance) {
        import->flaws = flaws;
        import->why = &why;
        overlay(import, balance, folder);
    } else {
        bg_flaws_add(flaws, &why);
    }
    free(import);
    if (flaws->count > 0) {
        free(balance);
        return NULL;
    }
    return balance;
}

BgBalance *bg_read_balance(const char *folder, BgRefusal *why) {
    BgFlaws flaws = {0};
    BgBalance *balance = bg_examine_folder(folder, &flaws);
    bg_flawless(&flaws, why);
    return balance;
}
