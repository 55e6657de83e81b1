#include "game/balance/comparison.h"

#include <string.h>

#include "game/balance/values.h"

#define NOTHING "none"

typedef struct {
    const BgBalance *first;
    const BgBalance *second;
    BgPairingReader *read;
    void *context;
    const BgField *file;
    BgBuffer texts[2];
    bool failed;
} Comparison;

static const char *key_of(const BgBalance *balance, const BgField *file, int line) {
    if (line < 0) {
        return NOTHING;
    }
    return file->sparse ? (const char *)balance + bg_file_value(file, line, 0).offset
                        : bg_file_key(file, line);
}

static int line_of(const BgBalance *balance, const BgField *file, const char *key) {
    for (int line = 0; bg_file_has_line(balance, file, line); line++) {
        if (strcmp(key_of(balance, file, line), key) == 0) {
            return line;
        }
    }
    return BG_NONE;
}

static const char *spell(const BgBalance *balance, const BgField *file, int line, int column,
                         BgBuffer *text) {
    bg_buffer_clear(text);
    if (line != BG_NONE) {
        bg_value_write(bg_file_value(file, line, column), balance, text);
    }
    return text->size > 0 ? bg_buffer_text(text) : NOTHING;
}

// The nearest line above that the other list has too.
static const char *shared_above(const BgBalance *balance, const BgBalance *other,
                                const BgField *file, int line) {
    do {
        line--;
    } while (line >= 0 && line_of(other, file, key_of(balance, file, line)) == BG_NONE);
    return key_of(balance, file, line);
}

static void pair_places(const Comparison *comparison, const char *key, int was, int is) {
    const BgField *file = comparison->file;
    const BgBalance *first = comparison->first;
    const BgBalance *second = comparison->second;
    bool added = was == BG_NONE;
    if (added) {
        comparison->read(comparison->context,
                         &(BgPairing){file, key, NULL, NOTHING, "listed", true});
    }
    bool moved = added || strcmp(shared_above(first, second, file, was),
                                 shared_above(second, first, file, is)) != 0;
    comparison->read(comparison->context,
                     &(BgPairing){file, key, "follows", key_of(first, file, added ? was : was - 1),
                                  key_of(second, file, is - 1), moved});
}

static void pair_line(Comparison *comparison, int is) {
    const BgField *file = comparison->file;
    const char *key = key_of(comparison->second, file, is);
    int was = file->sparse ? line_of(comparison->first, file, key) : is;
    if (file->sparse) {
        pair_places(comparison, key, was, is);
    }
    for (int column = file->sparse; column < bg_file_columns(file); column++) {
        BgBuffer *texts = comparison->texts;
        BgPairing pairing = {file, key, file->keys ? bg_file_value(file, is, column).column : NULL,
                             spell(comparison->first, file, was, column, &texts[0]),
                             spell(comparison->second, file, is, column, &texts[1])};
        pairing.differs = strcmp(pairing.first, pairing.second) != 0;
        comparison->failed = comparison->failed || texts[0].failed || texts[1].failed;
        comparison->read(comparison->context, &pairing);
    }
}

bool bg_compare_balances(const BgBalance *first, const BgBalance *second, BgPairingReader *read,
                         void *context) {
    Comparison comparison = {first, second, read, context};
    for (int i = 0; i < bg_balance_shape.count; i++) {
        const BgField *file = comparison.file = &bg_balance_shape.fields[i];
        for (int line = 0; bg_file_has_line(second, file, line); line++) {
            pair_line(&comparison, line);
        }
        for (int line = 0; file->sparse && bg_file_has_line(first, file, line); line++) {
            const char *key = key_of(first, file, line);
            if (line_of(second, file, key) == BG_NONE) {
                read(context, &(BgPairing){file, key, NULL, "listed", NOTHING, true});
            }
        }
    }
    bg_buffer_free(&comparison.texts[0]);
    bg_buffer_free(&comparison.texts[1]);
    return !comparison.failed;
}
