#include "sheets/encoding.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "game/balance/draft.h"
#include "game/spelling.h"

// ICU gives up to this much to an encoding that nothing in the bytes speaks for or against.
#define NO_EVIDENCE 15

static bool is_workbook(const char *bytes, size_t size) {
    static const char *const starts[] = {"PK\x03\x04", "\xD0\xCF\x11\xE0", "<?xml", "<html",
                                         "<!DOCTYPE"};
    for (int i = 0; i < BG_COUNT_OF(starts); i++) {
        if (size >= strlen(starts[i]) && memcmp(bytes, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

// The form of Unicode that ICU finds. Any other text is in the one code page that holds both of the
// game's languages: a detector cannot tell code pages apart by the few words of a table.
static const char *encoding_of(UCharsetDetector *detector, UErrorCode *status) {
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, status);
    for (int32_t i = 0; i < count; i++) {
        const char *name = ucsdet_getName(matches[i], status);
        if (strncmp(name, "UTF-", 4) == 0 &&
            ucsdet_getConfidence(matches[i], status) > NO_EVIDENCE) {
            return name;
        }
    }
    return "windows-1251";
}

// Adds what comes before the first bytes that are not text, and says whether that is all.
static bool convert(const char *encoding, const char *bytes, size_t size, BgBuffer *text) {
    UErrorCode status = U_ZERO_ERROR;
    UConverter *from = ucnv_open(encoding, &status);
    UConverter *to = ucnv_open("UTF-8", &status);
    ucnv_setToUCallBack(from, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    // No byte becomes more than three.
    char *start = malloc(3 * size + 1);
    text->failed = !start || U_FAILURE(status);
    if (!text->failed) {
        char *end = start;
        ucnv_convertEx(to, from, &end, start + 3 * size + 1, &bytes, bytes + size, NULL, NULL, NULL,
                       NULL, true, true, &status);
        size_t mark = bg_mark_size(start, (size_t)(end - start));
        bg_buffer_add(text, start + mark, (size_t)(end - start) - mark);
    }
    free(start);
    ucnv_close(from);
    ucnv_close(to);
    return U_SUCCESS(status) && strlen(bg_buffer_text(text)) == text->size;
}

static bool refuse_as_not_text(const char *encoding, const char *decoded, BgRefusal *why) {
    int line = 1;
    for (; *decoded; decoded++) {
        line += *decoded == '\n';
    }
    return bg_refusal_set(why, BG_BAD_BALANCE,
                          "line %d: This is not text in %s. Save the file again as CSV.", line,
                          encoding);
}

bool bg_decode_sheet(const char *bytes, size_t size, BgBuffer *text, BgRefusal *why) {
    if (is_workbook(bytes, size)) {
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "This is a workbook under another name. Open it and save it as CSV.");
    }
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    if (U_FAILURE(status)) {
        return bg_refuse_for_memory(why);
    }
    ucsdet_setText(detector, bytes, (int32_t)size, &status);
    const char *marked = ucnv_detectUnicodeSignature(bytes, (int32_t)size, NULL, &status);
    const char *encoding = marked ? marked : encoding_of(detector, &status);
    bool whole = convert(encoding, bytes, size, text);
    bool decoded = text->failed ? bg_refuse_for_memory(why)
                                : whole || refuse_as_not_text(encoding, bg_buffer_text(text), why);
    ucsdet_close(detector);
    return decoded;
}
