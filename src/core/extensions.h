// Extension points: how modules offer things that another collects. The core never looks inside.
//
// A contract's header declares a point with the type of its items, and its source defines it:
//
//     BG_EXTENSION_POINT(bg_greetings, BgGreeting);
//     BG_DEFINE_EXTENSION_POINT(bg_greetings);
//
// A module offers arrays or single items, in `BgModule.extensions`:
//
//     static const BgExtension extensions[] = {
//         BG_EXTEND(bg_greetings, greetings), BG_EXTEND_ONE(bg_greetings, &farewell), {0}};
//
// Anyone walks through all of them, in the order of installation:
//
//     BG_EACH_EXTENSION(realm, bg_greetings, greeting) { ... greeting->text ... }
#pragma once

#include "core/ids.h"

typedef struct BgModule BgModule;

// Known by its address.
typedef struct {
    const char *name;
    size_t item_size;
} BgExtensionPoint;

typedef struct {
    const BgExtensionPoint *point;
    const void *items;
    int count;
} BgExtension;

#define BG_EXTENSION_POINT(point, Type) \
    typedef Type point##_item; \
    extern const BgExtensionPoint point
#define BG_DEFINE_EXTENSION_POINT(point) \
    const BgExtensionPoint point = {#point, sizeof(point##_item)}

// Items of another type do not compile. An array from another file is declared with its length.
#define BG_EXTEND_SOME(point, first, count) \
    { &(point), _Generic((first), const point##_item * : (first)), (count) }
#define BG_EXTEND(point, array) BG_EXTEND_SOME(point, &(array)[0], BG_COUNT_OF(array))
#define BG_EXTEND_ONE(point, item) BG_EXTEND_SOME(point, item, 1)

// Takes in another list of extensions, so that each file of a module can keep its own.
extern const BgExtensionPoint bg_more_extensions;
#define BG_EXTEND_WITH(list) \
    { &bg_more_extensions, _Generic(&(list)[0], const BgExtension * : (list)), 0 }

// The installed items of a point, ended by NULL, in constant time. Valid until the next bg_install.
const void *const *bg_extensions(const BgRealm *realm, const BgExtensionPoint *point);

int bg_extension_count(const BgRealm *realm, const BgExtensionPoint *point);

// NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name that the loop declares
#define BG_EACH_EXTENSION(realm, point, item) \
    for (const point##_item *const * \
             item##_at = (const point##_item *const *)bg_extensions(realm, &(point)), \
            *item; \
         (item = *item##_at) != NULL; item##_at++)

// The same without a realm, from a list of modules that is ended by NULL. NULL after the last item.
const void *bg_extension_at(const BgModule *const *modules, const BgExtensionPoint *point,
                            int position);

#define BG_EACH_EXTENSION_IN(modules, point, item) \
    for (int item##_at = 0, item##_once = 1; item##_once; item##_once = 0) \
        for (const point##_item *item; \
             (item = bg_extension_at(modules, &(point), item##_at)) != NULL; item##_at++)
// NOLINTEND(bugprone-macro-parentheses)
