#include "game/balance/built_in.h"

#include <stdio.h>

#include "game/balance/sense.h"
#include "game/balance/table.h"

const BgEmbedded *bg_built_in_text(const BgFile *file, BgRefusal *why) {
    char name[64];
    snprintf(name, sizeof name, "%s.csv", file->name);
    for (const BgEmbedded *embedded = file->balance->built_in; embedded->name; embedded++) {
        if (strcmp(embedded->name, name) == 0) {
            return embedded;
        }
    }
    bg_refusal_set(why, BG_BAD_BALANCE, "This build lacks the file.");
    return NULL;
}

static bool read_file(BgDraft *draft, const BgFile *file, BgRefusal *why) {
    const BgEmbedded *embedded = bg_built_in_text(file, why);
    if (!embedded) {
        return false;
    }
    char *text = bg_draft_take(draft, embedded->size + 1);
    return text ? bg_balance_read(draft, file, memcpy(text, embedded->bytes, embedded->size),
                                  BG_BUILT_IN_FILE, why)
                : bg_refuse_for_memory(why);
}

static bool read_files(BgDraft *draft, BgRefusal *why) {
    BG_EACH_FILE (file, &draft->balance) {
        if (!(file.part && file.part->built_in) && !read_file(draft, &file, why)) {
            return bg_refusal_within(why, why->code, "The built-in %s.csv", file.name);
        }
    }
    return true;
}

bool bg_draft_built_in(BgDraft *draft, const BgBalance *like, BgRefusal *why) {
    return (bg_draft_open(draft, like) || bg_refuse_for_memory(why)) && read_files(draft, why);
}

// Two modules may have chosen the same name.
static bool names_differ(const BgBalance *balance, BgRefusal *why) {
    BG_EACH_FILE (file, balance) {
        if (bg_file_named(balance, file.name).position != file.position) {
            return bg_refusal_set(why, BG_BAD_BALANCE, "Two modules declare %s.csv.", file.name);
        }
    }
    return true;
}

static bool makes_sense(BgBalance *balance, BgRefusal *why) {
    BgFlaws flaws = {0};
    bg_find_nonsense(balance, &flaws);
    bg_find_dead_ends(balance, &flaws);
    return bg_flawless_balance(balance, &flaws, why) ||
           bg_refusal_within(why, BG_BAD_BALANCE, "The built-in balance");
}

BgBalance *bg_balance_for(const BgModule *const *modules, const BgEmbedded *files, BgRefusal *why) {
    BgDraft draft;
    BgBalance *balance = NULL;
    if ((bg_draft_blank(&draft, modules, files) || bg_refuse_for_memory(why)) &&
        names_differ(&draft.balance, why) && read_files(&draft, why) &&
        makes_sense(&draft.balance, why)) {
        balance = bg_balance_copy(&draft.balance);
        if (!balance) {
            bg_refuse_for_memory(why);
        }
    }
    bg_draft_close(&draft);
    return balance;
}
