#include "game/balance/flaws.h"

#include <stdarg.h>
#include <stdio.h>

static void add(BgFlaws *flaws, BgFlaw flaw) {
    if (flaws->count < BG_MAX_FLAWS) {
        flaws->items[flaws->count++] = flaw;
    }
}

bool bg_flaws_add(BgFlaws *flaws, const BgRefusal *why) {
    add(flaws, (BgFlaw){*why});
    return flaws->count < BG_MAX_FLAWS;
}

void bg_flaw(BgFlaws *flaws, BgSuspects suspects, const char *format, ...) {
    BgRefusal why;
    char cause[sizeof why.detail];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    bg_refusal_set(&why, BG_BAD_BALANCE, "%s", cause);
    add(flaws, (BgFlaw){why, suspects});
}

bool bg_flawless(const BgFlaws *flaws, BgRefusal *why) {
    if (flaws->count > 0) {
        *why = flaws->items[0].why;
    }
    return flaws->count == 0;
}
