// Writes real inputs for each fuzz target, into the folders of their names in the current one.
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/harness.h"
#include "game/war/faults/requests.h"
#include "sheets/export.h"
#include "support/balances.h"

static BgBuffer input;

static void write_input(const char *target) {
    static int written;
    char path[64];
    snprintf(path, sizeof path, "%s/seed-%d", target, ++written);
    FILE *file = fopen(path, "wb");
    assert_that(file && fwrite(input.bytes, 1, input.size, file) == input.size &&
                fclose(file) == 0);
    bg_buffer_clear(&input);
}

static void add_json(const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    assert_that(text);
    bg_buffer_add_text(&input, text);
    free(text);
}

static void add_query(json_t *arguments) {
    char separator = '?';
    for (void *member = json_object_iter(arguments); member;
         member = json_object_iter_next(arguments, member)) {
        const json_t *value = json_object_iter_value(member);
        bg_buffer_add_byte(&input, separator);
        bg_buffer_add_text(&input, json_object_iter_key(member));
        bg_buffer_add_byte(&input, '=');
        if (json_is_string(value)) {
            bg_buffer_add_text(&input, json_string_value(value));
        } else {
            add_json(value);
        }
        separator = '&';
    }
}

static void write_calls(void) {
    BgRandom random = {1};
    for (int i = 0; i < 600; i++) {
        Request request = draw_request(&random);
        bg_buffer_add_text(&input, request.name);
        if (request.kind == BG_VIEW) {
            add_query(request.arguments);
        } else {
            bg_buffer_add_byte(&input, ' ');
            add_json(request.arguments);
        }
        write_input(request.kind == BG_VIEW ? "queries" : "commands");
        json_decref(request.arguments);
    }
}

// The first two of each table.
static bool write_row(void *counts, const BgPackedRow *row) {
    if (((int *)counts)[row->table]++ < 2) {
        bg_buffer_add_byte(&input, (char)row->owner.n);
        bg_buffer_add_byte(&input, (char)row->table);
        for (int i = 0; i < ROW_HEAD_SIZE - 2; i++) {
            bg_buffer_add_byte(&input, (char)(row->id >> 8 * i));
        }
        bg_buffer_add(&input, row->bytes, row->size);
        write_input("rows");
    }
    return true;
}

static void write_balance(BgSheetLanguage language) {
    BgBuffer text = {0};
    BgBalance shipped = shipped_balance();
    BG_EACH_FILE (file, &shipped) {
        BgRefusal why;
        assert_that(bg_built_in_file(&file, language, &text, &why));
        bg_buffer_add_byte(&input, (char)file.position);
        bg_buffer_add(&input, text.bytes, text.size);
        write_input("balance");
    }
    bg_buffer_free(&text);
}

// Adds the file's header, and its lines that begin with `start`.
static void add_lines(const char *file, const char *start, size_t size) {
    for (const char *line = file; *line; line += strcspn(line, "\n") + 1) {
        if (line == file || strncmp(line, start, size) == 0) {
            bg_buffer_add(&input, line, strcspn(line, "\n") + 1);
        }
    }
}

// Each journey by itself.
static void write_stories(void) {
    BgBuffer texts[BG_COUNT_OF(STORY_FILES)] = {0};
    BgBalance shipped = shipped_balance();
    for (int i = 0; i < BG_COUNT_OF(texts); i++) {
        BgFile file = bg_file_named(&shipped, STORY_FILES[i]);
        assert_that(bg_built_in_file(&file, BG_IN_ENGLISH, &texts[i], &(BgRefusal){0}));
    }
    for (const char *end = strchr(bg_buffer_text(&texts[0]), '\n'); end[1];
         end = strchr(end + 1, '\n')) {
        for (int i = 0; i < BG_COUNT_OF(texts); i++) {
            bg_buffer_add_text(&input, i > 0 ? "\f" : "");
            add_lines(bg_buffer_text(&texts[i]), end + 1, strcspn(end + 1, ",") + 1);
        }
        write_input("stories");
    }
    for (int i = 0; i < BG_COUNT_OF(texts); i++) {
        bg_buffer_free(&texts[i]);
    }
}

int main(void) {
    stored_rows(NULL, played_rows(), write_row, (int[BG_MAX_TABLES]){0});
    write_calls();
    bg_buffer_add_text(&input, game_save());
    write_input("saves");
    write_balance(BG_IN_ENGLISH);
    write_balance(BG_IN_RUSSIAN);
    write_stories();
    return 0;
}
