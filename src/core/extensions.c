#include "core/extensions.h"

#include <string.h>

#include "core/internal/state.h"

const BgExtensionPoint bg_more_extensions = {"more", sizeof(BgExtension)};

// The point's slot, or the free one where it would go.
static int slot_of(const BgExtensions *installed, const BgExtensionPoint *point) {
    size_t at = (uintptr_t)point / sizeof *point % BG_POINT_SLOTS;
    while (installed->slots[at].point && installed->slots[at].point != point) {
        at = (at + 1) % BG_POINT_SLOTS;
    }
    return (int)at;
}

static const void *item_of(const BgExtension *extension, int position) {
    return (const char *)extension->items + (size_t)position * extension->point->item_size;
}

static void measure(const BgExtensions *installed, const BgExtension *offered, int *points,
                    int *items) {
    for (; offered && offered->point; offered++) {
        if (offered->point == &bg_more_extensions) {
            measure(installed, offered->items, points, items);
        } else {
            bool is_new = !installed->slots[slot_of(installed, offered->point)].point;
            *points += is_new;
            *items += is_new + offered->count;
        }
    }
}

bool bg_extensions_fit(const BgExtensions *installed, const BgExtension *offered) {
    int points = installed->points;
    int last = installed->last;
    measure(installed, offered, &points, &last);
    return points <= BG_POINT_SLOTS / 2 && last < BG_MAX_EXTENSIONS;
}

static void add(BgExtensions *installed, const BgExtension *extension) {
    BgPointSlot *slot = &installed->slots[slot_of(installed, extension->point)];
    if (!slot->point) {
        *slot = (BgPointSlot){extension->point, ++installed->last};
        installed->points++;
    }
    int end = slot->first + slot->count;
    memmove((void *)&installed->items[end + extension->count], (const void *)&installed->items[end],
            (size_t)(installed->last + 1 - end) * sizeof installed->items[0]);
    for (int i = 0; i < BG_POINT_SLOTS; i++) {
        installed->slots[i].first += installed->slots[i].first > end ? extension->count : 0;
    }
    for (int i = 0; i < extension->count; i++) {
        installed->items[end + i] = item_of(extension, i);
    }
    slot->count += extension->count;
    installed->last += extension->count;
}

void bg_extensions_add(BgExtensions *installed, const BgExtension *offered) {
    for (; offered && offered->point; offered++) {
        if (offered->point == &bg_more_extensions) {
            bg_extensions_add(installed, offered->items);
        } else {
            add(installed, offered);
        }
    }
}

const void *const *bg_extensions(const BgRealm *realm, const BgExtensionPoint *point) {
    const BgExtensions *installed = &realm->extensions;
    return &installed->items[installed->slots[slot_of(installed, point)].first];
}

int bg_extension_count(const BgRealm *realm, const BgExtensionPoint *point) {
    return realm->extensions.slots[slot_of(&realm->extensions, point)].count;
}

// Counts `position` down by the items that it passes.
static const void *seek(const BgExtension *offered, const BgExtensionPoint *point, int *position) {
    const void *item = NULL;
    for (; !item && offered && offered->point; offered++) {
        if (offered->point == &bg_more_extensions) {
            item = seek(offered->items, point, position);
        } else if (offered->point == point) {
            item = *position < offered->count ? item_of(offered, *position) : NULL;
            *position -= offered->count;
        }
    }
    return item;
}

const void *bg_extension_at(const BgModule *const *modules, const BgExtensionPoint *point,
                            int position) {
    const void *item = NULL;
    for (; !item && position >= 0 && *modules; modules++) {
        item = seek((*modules)->extensions, point, &position);
    }
    return item;
}
