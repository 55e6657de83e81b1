#include "sheets/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"
#include "game/balance/overlay.h"
#include "game/balance/words.h"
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
    BgOverlay *overlay;
    BgRefusal *why; // of the step in hand
    Entry *entries; // by the position of the file
    bool has_others;
    char bytes[MAX_FILE_SIZE + 1];
} Import;

static bool note_entry(Import *import, const char *name) {
    // Hidden files, and the locks of open spreadsheets.
    if (*name == '.' || *name == '~') {
        return true;
    }
    char stem[BG_WORD_SIZE];
    bg_fold(name, stem);
    stem[strcspn(stem, ".")] = '\0';
    BgFile file = bg_file_named(&import->overlay->draft.balance, stem);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    bool csv = strcasecmp(ending, ".csv") == 0 || strcasecmp(ending, ".tsv") == 0;
    if (!file.name) {
        import->has_others = true;
        return !csv || bg_refuse_unknown_file(&import->overlay->draft.balance, name, import->why);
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
    *bg_new_flaw(&import->overlay->findings->flaws, BG_SUSPECTS(NULL)) = *import->why;
}

static void find_files(Import *import, const char *path) {
    for (const struct dirent *entry = readdir(import->folder); entry;
         entry = readdir(import->folder)) {
        if (!note_entry(import, entry->d_name)) {
            note_flaw(import);
        }
    }
    bool any = false;
    BG_EACH_FILE (file, &import->overlay->draft.balance) {
        const Entry *entry = &import->entries[file.position];
        if (*entry->workbook && !*entry->name) {
            bg_refusal_set(import->why, BG_BAD_BALANCE, "%s is not read. Save it as %s.csv.",
                           entry->workbook, file.name);
            note_flaw(import);
        }
        any = any || *entry->name;
    }
    if (!any && import->has_others && import->overlay->findings->flaws.count == 0) {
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
    // Without blocking, as a named pipe would.
    int file = openat(dirfd(import->folder), name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    size_t size = 0;
    BgBuffer text = {0};
    if (fetch(import, file, &size) && bg_decode_sheet(import->bytes, size, &text, import->why)) {
        bg_overlay_file(import->overlay, table, name, bg_buffer_text(&text));
    } else {
        bg_refusal_within(import->why, import->why->code, "%s", name);
        note_flaw(import);
    }
    bg_buffer_free(&text);
    if (file >= 0) {
        close(file);
    }
}

static bool read_folder(BgOverlay *overlay, const void *path) {
    BgRefusal why;
    size_t files = (size_t)overlay->draft.balance.part_count + 1;
    Import *import = bg_draft_take(&overlay->draft, sizeof *import);
    Entry *entries = bg_draft_take(&overlay->draft, files * sizeof *entries);
    if (!import || !entries) {
        return false;
    }
    import->overlay = overlay;
    import->entries = entries;
    import->why = &why;
    import->folder = opendir(path);
    if (!import->folder) {
        bg_refusal_set(&why, BG_BAD_BALANCE, "Cannot read the folder %s: %s.", (const char *)path,
                       strerror(errno));
        note_flaw(import);
        return true;
    }
    find_files(import, path);
    BG_EACH_FILE (file, &overlay->draft.balance) {
        if (*entries[file.position].name) {
            read_file(import, &file);
        }
    }
    closedir(import->folder);
    return true;
}

BgBalance *bg_examine_folder(const char *folder, BgFindings *findings) {
    return bg_overlay_built_in(read_folder, folder, findings);
}

BgBalance *bg_read_balance(const char *folder, BgRefusal *why) {
    BgFindings findings = {0};
    BgBalance *balance = bg_examine_folder(folder, &findings);
    bg_buffer_free(&findings.ignored);
    bg_flawless(&findings.flaws, why);
    return balance;
}
