#include "server/host/script.h"

#include <string.h>
#include <unicode/ubrk.h>
#include <unicode/utext.h>

#include "core/text.h"
#include "server/host/directory.h"
#include "server/host/names.h"

static bool fit_name(BgRealm *realm, const char *text, BgFitName *fit) {
    *fit = (BgFitName){0};
    return bg_tidy_name(text, fit->name, bg_refusal(realm)) &&
           (bg_name_looks(fit->name, fit->keys) ||
            bg_refuse(realm, BG_INTERNAL, "Memory ran out."));
}

static size_t cut(const char *text, int32_t characters, size_t bytes) {
    size_t size = strlen(text);
    if (size <= (size_t)characters && size <= bytes) {
        return size;
    }
    UErrorCode error = U_ZERO_ERROR;
    UText *reader = utext_openUTF8(NULL, text, (int64_t)size, &error);
    UBreakIterator *breaks = ubrk_open(UBRK_CHARACTER, "", NULL, 0, &error);
    size_t end = 0;
    if (U_SUCCESS(error)) {
        ubrk_setUText(breaks, reader, &error);
    }
    for (int32_t count = 0; U_SUCCESS(error) && count < characters; count++) {
        int32_t next = ubrk_next(breaks);
        if (next == UBRK_DONE || (size_t)next > bytes) {
            break;
        }
        end = (size_t)next;
    }
    ubrk_close(breaks);
    utext_close(reader);
    // Short of memory, it still keeps within both limits.
    return U_SUCCESS(error)
               ? end
               : bg_text_cut(text, size, bytes < (size_t)characters ? bytes : (size_t)characters);
}

const BgScript bg_unicode_script = {fit_name, bg_looks_blank, cut};
