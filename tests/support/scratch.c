#include "support/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/buffer.h"
#include "core/random.h"

static char folder[PATH_MAX];
static BgBuffer contents;

int scratch_set_up(void **state) {
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/bogatyri-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int scratch_tear_down(void **state) {
    (void)state;
    bg_buffer_free(&contents);
    return chdir("/") == 0 ? nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_that(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void copy_file(const char *from, const char *to) {
    int source = open(from, O_RDONLY | O_CLOEXEC);
    int target = open(to, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    assert_that(source >= 0 && target >= 0 && sendfile(target, source, NULL, INT32_MAX) > 0);
    close(source);
    close(target);
}

const char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_that(file);
    bg_buffer_clear(&contents);
    for (int byte = getc(file); byte != EOF; byte = getc(file)) {
        bg_buffer_add_byte(&contents, (char)byte);
    }
    fclose(file);
    return bg_buffer_text(&contents);
}

uint64_t file_hash(const char *path) {
    const char *bytes = read_file(path);
    uint64_t hash = contents.size;
    for (size_t i = 0; i < contents.size; i++) {
        hash = bg_mix(hash + (unsigned char)bytes[i]);
    }
    return hash;
}

int file_mode(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (int)(status.st_mode & 0777) : -1;
}

const char *scratch_names(void) {
    glob_t found = {0};
    glob("*", 0, NULL, &found);
    bg_buffer_clear(&contents);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        bg_buffer_add_text(&contents, found.gl_pathv[i]);
        bg_buffer_add_byte(&contents, ' ');
    }
    globfree(&found);
    return bg_buffer_text(&contents);
}
