// Shapes as JSON Schema.
#pragma once

#include <jansson.h>

#include "core/realm.h"

typedef struct {
    BgRealm *realm;     // whose modules say which names and further members there are
    json_t *components; // each shape and list that has a name, under it
    bool failed;        // then bg_refusal says why
} BgTypes;

// Arguments have their ranges and defaults, and allow no other member.
typedef enum {
    BG_OF_RESULTS,
    BG_OF_ARGUMENTS
} BgDirection;

// Each returns a new reference.

// The shape's schema or, for results that have a name, a reference to it.
json_t *bg_type_of_shape(BgTypes *types, const BgShape *shape, BgDirection direction);

// An object with every member of the shapes, of which only the first's are ever required.
json_t *bg_type_of_union(BgTypes *types, const BgShape *first, const BgShape *const *others,
                         int count);

// Takes over `schema`, files it under `name` and returns a reference to it.
json_t *bg_type_named(BgTypes *types, const char *name, json_t *schema);

// The names of the items at a point, each of which starts with its name.
json_t *bg_type_of_choices(BgTypes *types, const BgExtensionPoint *point);
