// Field-by-field descriptions of structs. One description gives a row's packed form in the
// database, its JSON in save.json, a command's checked arguments and a view's JSON, and their
// types in docs/openapi.yaml.
//
//     static const BgField fields[] = {
//         {BG_ENUM(Parcel, size, parcel_sizes)},
//         {BG_INT(Parcel, weight, 1, 10)},
//     };
//     static const BgShape shape = BG_SHAPE(Parcel, fields);
//
// Packed rows hold fields, and the members of a BgNames, by position. A stored shape therefore
// grows only at its end, and a field added after a release is `.optional`.
#pragma once

#include <string.h>

#include "core/buffer.h"
#include "core/extensions.h"

typedef struct {
    const char *const *names;
    int count;
    // For docs/openapi.yaml, each of which may be NULL: the name of the type, what it means, and
    // the name of an object with an amount for each of these.
    const char *name;
    const char *about;
    const char *amounts_name;
    bool hides_first; // it stands for none, so no reply holds it
} BgNames;

#define BG_NAMES_WITH(array, ...) \
    { (array), BG_COUNT_OF(array), __VA_ARGS__ }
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

#define BG_ITEM_NAME_SIZE 32

typedef struct {
    const char *name;
    size_t offset;
    size_t size;
    BgKind kind;
    bool optional; // left out of JSON while it is `absent` (a struct: while its first field is)
    bool sparse;   // with `keys`: so is each element
    bool flat;     // a struct or keyed array whose members stand among its parent's
    bool whole;    // a flat struct whose optional members are all there; for docs/openapi.yaml
    int64_t absent;
    int64_t min;
    int64_t max;
    const BgNames *names; // of an enum or set
    // Of a text pointer that holds the name of one of these items, each of which starts with
    // its name, a `char[BG_ITEM_NAME_SIZE]`; or NULL.
    const BgExtensionPoint *choices;
    const BgNames *keys; // makes the field an array with an element for each name
    // With `sparse`: an element is still written while the same one of this earlier field is not
    // absent. Counted in fields back; 0 for none.
    int follows;
    const BgShape *shape; // of a struct or of a list's items
    // The name as JSON starts a member, padded so that it is copied in one move; or of size 0.
    char opening[39];
    uint8_t opening_size;
    const char *about; // for docs/openapi.yaml, where the name does not say it all; or NULL
} BgField;

struct BgShape {
    size_t size;
    const BgField *fields;
    int count;
    // Whether an optional struct of this shape is absent, where its first field cannot say; or
    // NULL.
    bool (*is_absent)(const void *record);
    // Of a result to which modules add members: writes those, after the fields. Each item of `more`
    // starts with a pointer to the shape of some. Or both NULL.
    void (*write_more)(BgBuffer *out, const void *record);
    const BgExtensionPoint *more;
    bool one_of_more; // a record always has the members of just one of those items
    bool all_of_more; // or of all of them
    // For docs/openapi.yaml, each of which may be NULL: the name of the type, and what it means.
    const char *name;
    const char *about;
};

typedef struct {
    const void *items;
    int32_t count;
} BgList;

// Members that a module adds to another's result.
typedef struct {
    const BgShape *shape; // NULL for none
    const void *record;
} BgPart;

#define BG_SHAPE_WITH(Type, fields, ...) \
    { sizeof(Type), (fields), BG_COUNT_OF(fields), __VA_ARGS__ }
#define BG_SHAPE(Type, fields) \
    { sizeof(Type), (fields), BG_COUNT_OF(fields) }

// A field called `label`, a literal of at most 35 bytes, at `path`, which may lead into nested
// structs.
#define BG_FIELD_AT(Type, path, label, of_kind) \
    .name = (label), .offset = offsetof(Type, path), .size = sizeof(((Type *)0)->path), \
    .kind = (of_kind), .opening = "\"" label "\":", .opening_size = sizeof(label) + 2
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

// A shape with one field, for a bare value.
#define BG_BARE(shape, Type, label, of_kind, ...) \
    const BgShape shape = {sizeof(Type), \
                           &(const BgField){label, 0, sizeof(Type), of_kind, __VA_ARGS__}, 1}

// For JSON that is written by hand: these describe its members, with no struct behind them.
#define BG_MEMBER(label, of_kind) .name = (label), .kind = (of_kind)
#define BG_ID_MEMBER(label) BG_MEMBER(label, BG_KIND_INT), .min = 1, .max = BG_MAX_ID
#define BG_MEMBERS_OF(other) BG_MEMBER("", BG_KIND_STRUCT), .flat = true, .shape = &(other)
#define BG_MEMBERS_WITH(fields, ...) \
    { 0, (fields), BG_COUNT_OF(fields), __VA_ARGS__ }
#define BG_MEMBERS(fields) \
    { 0, (fields), BG_COUNT_OF(fields) }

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

// A signed integer of 1, 2, 4 or 8 bytes.
static inline int64_t bg_number_get(const void *element, size_t size) {
    if (size == 4) {
        int32_t number = 0;
        memcpy(&number, element, 4);
        return number;
    }
    if (size == 8) {
        int64_t number = 0;
        memcpy(&number, element, 8);
        return number;
    }
    if (size == 2) {
        int16_t number = 0;
        memcpy(&number, element, 2);
        return number;
    }
    return (int64_t) * (const signed char *)element;
}

static inline void bg_number_set(void *element, size_t size, int64_t value) {
    if (size == 4) {
        memcpy(element, &(int32_t){(int32_t)value}, 4);
    } else if (size == 8) {
        memcpy(element, &value, 8);
    } else if (size == 2) {
        memcpy(element, &(int16_t){(int16_t)value}, 2);
    } else {
        *(signed char *)element = (signed char)value;
    }
}

static inline const char *bg_text_pointer_get(const void *element) {
    const char *text = NULL;
    memcpy((void *)&text, element, sizeof text);
    return text;
}

static inline int64_t bg_element_get(const BgField *field, const void *element) {
    return bg_number_get(element, bg_element_size(field));
}

static inline void bg_element_set(const BgField *field, void *element, int64_t value) {
    bg_number_set(element, bg_element_size(field), value);
}

// The greatest number that the field may hold.
static inline int64_t bg_field_max(const BgField *field) {
    if (field->kind <= BG_KIND_DECIMAL) {
        int64_t widest = INT64_MAX >> (64 - 8 * bg_element_size(field));
        return field->max < widest ? field->max : widest;
    }
    if (field->kind == BG_KIND_BOOL) {
        return 1;
    }
    return (field->kind == BG_KIND_ENUM ? field->names->count : (int64_t)1 << field->names->count) -
           1;
}

// `most` is bg_field_max, which a loop finds once.
static inline bool bg_field_allows(const BgField *field, int64_t most, int64_t value) {
    return (value >= field->min && value <= most) ||
           (value == field->absent && (field->optional || field->sparse));
}

bool bg_element_is_absent(const BgField *field, const void *element);
bool bg_field_is_absent(const BgField *field, const void *record);

// Makes every field absent.
void bg_shape_clear(const BgShape *shape, void *record);

// The first field that holds what it may not, or NULL.
const BgField *bg_shape_violation(const BgShape *shape, const void *record);
