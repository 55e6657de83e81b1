// Field-by-field descriptions of structs. One description gives a row's packed form in the
// database, its JSON in save.json, a command's checked arguments and a view's JSON.
//
//     static const BgField fields[] = {
//         {BG_ENUM(Building, type, bg_building_types)},
//         {BG_INT(Building, level, 1, 10)},
//     };
//     static const BgShape shape = BG_SHAPE(Building, fields);
//
// Packed rows hold fields, and the members of a BgNames, by position. A stored shape therefore
// grows only at its end, and a field added after a release is `.optional`.
#pragma once

#include "core/ids.h"

typedef struct {
    const char *const *names;
    int count;
} BgNames;

#define BG_NAMES(array) \
    { (array), BG_COUNT_OF(array) }

// The position of `name`, or -1.
int bg_names_find(const BgNames *names, const char *name);

typedef enum {
    BG_KIND_INT,     // a signed integer of 1, 2, 4 or 8 bytes, or a typed id
    BG_KIND_DECIMAL, // a BgFixed
    BG_KIND_BOOL,
    BG_KIND_ENUM,         // an integer, written as its name
    BG_KIND_SET,          // a bit for each name, written as a list of names
    BG_KIND_TEXT,         // a char array of UTF-8, ended by NUL
    BG_KIND_BYTES,        // a byte array, written in hexadecimal
    BG_KIND_STRUCT,       // another shape
    BG_KIND_LIST,         // a BgList of another shape; only for results, as rows hold no pointers
    BG_KIND_TEXT_POINTER, // UTF-8 of any length that lies elsewhere; for arguments and results
} BgKind;

typedef struct BgShape BgShape;

typedef struct {
    const char *name;
    size_t offset;
    size_t size;
    BgKind kind;
    bool optional; // left out of JSON while it is `absent` (a struct: while its first field is)
    bool sparse;   // with `keys`: so is each element
    bool flat;     // a struct or keyed array whose members stand among its parent's
    int64_t absent;
    int64_t min;
    int64_t max;
    const BgNames *names; // of an enum or set
    const BgNames *keys;  // makes the field an array with an element for each name
    // With `sparse`: an element is still written while the same one of this earlier field is not
    // absent. Counted in fields back; 0 for none.
    int follows;
    const BgShape *shape; // of a struct or of a list's items
} BgField;

struct BgShape {
    size_t size;
    const BgField *fields;
    int count;
    // Whether an optional struct of this shape is absent, where its first field cannot say; or
    // NULL.
    bool (*is_absent)(const void *record);
};

typedef struct {
    const void *items;
    int32_t count;
} BgList;

#define BG_SHAPE(Type, fields) \
    { sizeof(Type), (fields), BG_COUNT_OF(fields) }

// A field called `label` at `path`, which may lead into nested structs.
#define BG_FIELD_AT(Type, path, label, of_kind) \
    .name = (label), .offset = offsetof(Type, path), .size = sizeof(((Type *)0)->path), \
    .kind = (of_kind)
#define BG_FIELD(Type, member, of_kind) BG_FIELD_AT(Type, member, #member, of_kind)

#define BG_INT(Type, member, low, high) \
    BG_FIELD(Type, member, BG_KIND_INT), .min = (low), .max = (high)
#define BG_COUNT(Type, member) BG_INT(Type, member, 0, INT32_MAX)
#define BG_ID(Type, member) BG_INT(Type, member, 1, BG_MAX_ID)
#define BG_PLAYER(Type, member) BG_INT(Type, member, 1, BG_MAX_PLAYER)
#define BG_TIME(Type, member) BG_INT(Type, member, 0, BG_NEVER)
#define BG_TIME_OR_NEVER(Type, member) BG_TIME(Type, member), .optional = true, .absent = BG_NEVER
#define BG_DECIMAL(Type, member) \
    BG_FIELD(Type, member, BG_KIND_DECIMAL), .min = -BG_NEVER, .max = BG_NEVER
#define BG_BOOL(Type, member) BG_FIELD(Type, member, BG_KIND_BOOL)
#define BG_ENUM(Type, member, of) BG_FIELD(Type, member, BG_KIND_ENUM), .names = &(of)
#define BG_SET(Type, member, of) BG_FIELD(Type, member, BG_KIND_SET), .names = &(of)
#define BG_TEXT(Type, member) BG_FIELD(Type, member, BG_KIND_TEXT)
#define BG_TEXT_POINTER(Type, member) BG_FIELD(Type, member, BG_KIND_TEXT_POINTER)
#define BG_BYTES(Type, member) BG_FIELD(Type, member, BG_KIND_BYTES)
#define BG_STRUCT(Type, member, of) BG_FIELD(Type, member, BG_KIND_STRUCT), .shape = &(of)
#define BG_LIST(Type, member, of) BG_FIELD(Type, member, BG_KIND_LIST), .shape = &(of)

// The shape of no arguments and of no result.
extern const BgShape bg_nothing;

// The rest is for code that walks shapes. An "element" is the field's value or, when the field
// has `keys`, one value of its array.

static inline int bg_field_elements(const BgField *field) {
    return field->keys ? field->keys->count : 1;
}

static inline size_t bg_element_size(const BgField *field) {
    return field->keys ? (uint32_t)field->size / (uint32_t)field->keys->count : field->size;
}

static inline bool bg_field_is_number(const BgField *field) {
    return field->kind <= BG_KIND_SET;
}

int64_t bg_element_get(const BgField *field, const void *element);
void bg_element_set(const BgField *field, void *element, int64_t value);

// The greatest number that the field may hold.
int64_t bg_field_max(const BgField *field);
bool bg_field_allows(const BgField *field, int64_t value);

bool bg_element_is_absent(const BgField *field, const void *element);
bool bg_field_is_absent(const BgField *field, const void *record);

// Makes every field absent.
void bg_shape_clear(const BgShape *shape, void *record);

// The first field that holds what it may not, or NULL.
const BgField *bg_shape_violation(const BgShape *shape, const void *record);
