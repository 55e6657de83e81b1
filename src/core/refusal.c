#include "core/refusal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/json.h"
#include "core/text.h"

BG_DEFINE_EXTENSION_POINT(bg_fact_kinds);

static void write_facts(BgBuffer *out, const void *record) {
    const BgRefusal *refusal = record;
    if (refusal->fact_kind) {
        bg_json_members(out, refusal->fact_kind->shape, refusal->facts);
    }
}

static const BgField fields[] = {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the field is the pointer
    {BG_TEXT_POINTER(BgRefusal, code), .choices = &bg_codes},
    {BG_TEXT(BgRefusal, detail), .about = "The cause, in English."},
};
const BgShape bg_refusal_shape = BG_SHAPE_WITH(BgRefusal, fields, .write_more = write_facts,
                                               .more = &bg_fact_kinds, .name = "Refusal");

void *bg_refusal_facts(BgRefusal *refusal, const BgFactKind *kind) {
    if (kind->shape->size > sizeof refusal->facts) {
        abort();
    }
    if (refusal->fact_kind != kind) {
        refusal->fact_kind = kind;
        bg_shape_clear(kind->shape, refusal->facts);
    }
    return refusal->facts;
}

bool bg_refusal_set(BgRefusal *refusal, BgCode code, const char *format, ...) {
    // Longer than a detail, so that the cut falls between characters; and apart from it, so that
    // the old detail may be among the arguments.
    char text[sizeof refusal->detail + 8];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    *refusal = (BgRefusal){.code = code};
    bg_text_copy(refusal->detail, sizeof refusal->detail, text);
    return false;
}

bool bg_refusal_within(BgRefusal *refusal, BgCode code, const char *format, ...) {
    char where[sizeof refusal->detail];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(where, sizeof where, format, arguments);
    va_end(arguments);
    return bg_refusal_set(refusal, code, "%s: %s", where, refusal->detail);
}
