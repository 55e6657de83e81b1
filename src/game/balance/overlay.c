#include "game/balance/overlay.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/balance/sense.h"
#include "game/balance/sheet.h"
#include "game/balance/words.h"
#include "game/game.h"
#include "game/spelling.h"

bool bg_refuse_unknown_file(const BgBalance *balance, const char *name, BgRefusal *why) {
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(why, BG_BAD_BALANCE, "%s is an unknown file. The tables are",
                   bg_quoted(name, quoted));
    BG_EACH_FILE (file, balance) {
        bg_refusal_set(why, BG_BAD_BALANCE, "%s %s%c", why->detail, file.name,
                       bg_file_at(balance, file.position + 1).name ? ',' : '.');
    }
    return false;
}

void bg_overlay_file(BgOverlay *overlay, const BgFile *file, const char *name, const char *text) {
    BgFlaws *flaws = &overlay->findings->flaws;
    int earlier = flaws->count;
    overlay->names[file->position] = name;
    bg_balance_examine(&overlay->draft, file, text, BG_DESIGNERS_FILE, overlay->findings);
    for (int i = earlier; i < flaws->count; i++) {
        bg_refusal_within(&flaws->items[i].why, flaws->items[i].why.code, "%s", name);
    }
}

// Puts the value's place before the refusal, if the designer gave it.
static bool point_at(const BgOverlay *overlay, const void *suspect, bool only_changed,
                     BgRefusal *why) {
    const BgCellPlace *place = overlay->findings->places;
    while (place && place->value != suspect) {
        place = place->earlier;
    }
    if (!place || (only_changed && !place->changed)) {
        return false;
    }
    bg_refusal_at(why, place->line, place->column, place->name);
    bg_refusal_within(why, BG_BAD_BALANCE, "%s", overlay->names[place->file]);
    return true;
}

// Of the values that clash, one that the designer changed takes the blame.
static void blame(const BgOverlay *overlay, BgFlaw *flaw) {
    const BgSuspects suspects = flaw->suspects;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < BG_COUNT_OF(suspects.of) && suspects.of[i]; i++) {
            if (point_at(overlay, suspects.of[i], pass == 0, &flaw->why)) {
                return;
            }
        }
    }
}

// NULL after a flaw, or if memory ran out.
static BgBalance *finish(BgOverlay *overlay) {
    BgFlaws *flaws = &overlay->findings->flaws;
    if (flaws->count > 0) {
        return NULL;
    }
    bg_find_nonsense(&overlay->draft.balance, flaws);
    bg_find_dead_ends(&overlay->draft.balance, flaws);
    for (int i = 0; i < flaws->count; i++) {
        blame(overlay, &flaws->items[i]);
    }
    return flaws->count == 0 ? bg_balance_copy(&overlay->draft.balance) : NULL;
}

BgBalance *bg_overlay_built_in(BgOverlayReader *read, const void *source, BgFindings *findings) {
    BgRefusal why;
    bg_refuse_for_memory(&why);
    BgBalance *built_in = bg_default_balance(&why);
    BgBalance *balance = NULL;
    if (built_in) {
        BgOverlay overlay = {.findings = findings};
        if (bg_draft_open(&overlay.draft, built_in)) {
            size_t files = (size_t)built_in->part_count + 1;
            overlay.names = bg_draft_take(&overlay.draft, files * sizeof *overlay.names);
        }
        balance = overlay.names && read(&overlay, source) ? finish(&overlay) : NULL;
        findings->places = NULL;
        bg_draft_close(&overlay.draft);
    }
    free(built_in);
    if (!balance && findings->flaws.count == 0) {
        *bg_new_flaw(&findings->flaws, BG_SUSPECTS(NULL)) = why;
    }
    return balance;
}

typedef struct {
    const BgTableText *items;
    size_t count;
} Texts;

static BgFile file_of(const BgBalance *balance, const BgTableText *text) {
    char stem[BG_WORD_SIZE];
    bg_fold(text->name, stem);
    stem[strcspn(stem, ".")] = '\0';
    return bg_file_named(balance, stem);
}

static void lay_text(BgOverlay *overlay, const BgFile *file, const BgTableText *text) {
    size_t size = strlen(text->csv);
    const char *earlier = overlay->names[file->position];
    BgFlaws *flaws = &overlay->findings->flaws;
    if (earlier) {
        bg_refusal_set(bg_new_flaw(flaws, BG_SUSPECTS(NULL)), BG_BAD_BALANCE,
                       "%s and %s are the same table. Keep one of them.", earlier, text->name);
    } else if (!bg_text_is_valid(text->csv, size)) {
        bg_refusal_set(bg_new_flaw(flaws, BG_SUSPECTS(NULL)), BG_BAD_BALANCE,
                       "%s is not text in UTF-8.", text->name);
    } else {
        bg_overlay_file(overlay, file, text->name, text->csv + bg_mark_size(text->csv, size));
    }
}

// In the balance's own order, as a file may name what an earlier one adds.
static bool read_texts(BgOverlay *overlay, const void *source) {
    const Texts *texts = source;
    const BgBalance *balance = &overlay->draft.balance;
    for (size_t i = 0; i < texts->count; i++) {
        if (!file_of(balance, &texts->items[i]).name) {
            bg_refuse_unknown_file(balance, texts->items[i].name,
                                   bg_new_flaw(&overlay->findings->flaws, BG_SUSPECTS(NULL)));
            return true;
        }
    }
    BG_EACH_FILE (file, balance) {
        for (size_t i = 0; i < texts->count; i++) {
            if (file_of(balance, &texts->items[i]).position == file.position) {
                lay_text(overlay, &file, &texts->items[i]);
            }
        }
    }
    return true;
}

BgBalance *bg_balance_of_texts(const BgTableText *texts, size_t count, BgRefusal *why) {
    BgFindings findings = {0};
    BgBalance *balance = bg_overlay_built_in(read_texts, &(Texts){texts, count}, &findings);
    bg_buffer_free(&findings.ignored);
    bg_flawless(&findings.flaws, why);
    return balance;
}
