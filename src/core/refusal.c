#include "core/refusal.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"

#define CODE_NAME(constant, name, status) name,
#define CODE_STATUS(constant, name, status) status,

static const char *const names[] = {BG_CODES(CODE_NAME)};
static const int statuses[] = {BG_CODES(CODE_STATUS)};

const BgNames bg_codes = BG_NAMES(names);

int bg_code_status(BgCode code) {
    return statuses[code];
}

static const BgField fields[] = {
    {BG_ENUM(BgRefusal, code, bg_codes)},
    {BG_TEXT(BgRefusal, detail)},
    {BG_GOODS(BgRefusal, missing), .optional = true},
    {BG_LEVEL(BgRefusal, town_hall_level), .optional = true},
    {BG_LEVEL(BgRefusal, barracks_level), .optional = true},
    {BG_TIME(BgRefusal, available_at), .optional = true},
    {BG_COUNT(BgRefusal, limit), .optional = true, .absent = BG_NONE},
    {BG_ENUM_OR_NONE(BgRefusal, deposit, bg_resources)},
};
const BgShape bg_refusal_shape = BG_SHAPE(BgRefusal, fields);

bool bg_refusal_set(BgRefusal *refusal, BgCode code, const char *format, ...) {
    // Longer than a detail, so that the cut falls between characters; and apart from it, so that
    // the old detail may be among the arguments.
    char text[sizeof refusal->detail + 8];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    *refusal = (BgRefusal){.code = code, .limit = BG_NONE, .deposit = BG_NONE};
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
