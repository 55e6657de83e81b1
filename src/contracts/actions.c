#include "contracts/actions.h"

BG_DEFINE_EXTENSION_POINT(bg_commands);
BG_DEFINE_EXTENSION_POINT(bg_views);

BG_DEFINE_CONTRACT(BG_ACTIONS, BG_ACTIONS_NAMES);

int bg_choose(BgRealm *realm, const BgExtensionPoint *choices, const char *field,
              const char *name) {
    const void *const *items = bg_extensions(realm, choices);
    for (int i = 0; items[i]; i++) {
        if (strcmp(items[i], name) == 0) {
            return i;
        }
    }
    BgRefusal *why = bg_refusal(realm);
    bg_refusal_set(why, BG_OUT_OF_RANGE, "Field \"%s\" must be one of", field);
    for (; *items; items++) {
        bg_refusal_set(why, BG_OUT_OF_RANGE, "%s %s%c", why->detail, (const char *)*items,
                       items[1] ? ',' : '.');
    }
    return BG_NONE;
}
