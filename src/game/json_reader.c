#include "game/json_reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "game/spelling.h"

json_t *bg_json_parse(const char *text, size_t size, BgRefusal *why) {
    size_t skipped = bg_mark_size(text, size);
    json_error_t error;
    errno = 0;
    json_t *json = json_loadb(size > 0 ? text + skipped : "", size - skipped,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (json) {
        return json;
    }
    // Jansson calls some failed allocations bad tokens, and gives others no message at all.
    if (errno == ENOMEM) {
        bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
        return NULL;
    }
    BgCode code = BG_MALFORMED;
    if (json_error_code(&error) == json_error_duplicate_key) {
        code = BG_DUPLICATE_FIELD;
    } else if (json_error_code(&error) == json_error_numeric_overflow) {
        code = BG_OUT_OF_RANGE;
    }
    // The message quotes the input, which must not break a line of a log.
    for (char *at = error.text; *at; at++) {
        *at = (char)((unsigned char)*at < ' ' || *at == 0x7F ? '?' : *at);
    }
    bg_refusal_set(why, code, "Bad JSON at line %d, column %d: %s.", error.line, error.column,
                   error.text);
    return NULL;
}

// Some tools write every number with a point or an exponent. From here up, a double may have been
// rounded from another whole number.
#define FIRST_INEXACT 0x1p53

static bool is_inexact(const json_t *json) {
    return json_real_value(json) <= -FIRST_INEXACT || json_real_value(json) >= FIRST_INEXACT;
}

BgCode bg_json_whole(const json_t *json, int64_t *value) {
    if (is_inexact(json)) {
        return BG_OUT_OF_RANGE;
    }
    if (json_is_real(json)) {
        *value = (int64_t)json_real_value(json);
        return (double)*value == json_real_value(json) ? BG_OK : BG_WRONG_TYPE;
    }
    *value = json_integer_value(json);
    return json_is_integer(json) ? BG_OK : BG_WRONG_TYPE;
}

// The way to a value, innermost first.
typedef struct Path {
    const char *name;
    const struct Path *outer;
} Path;

typedef struct {
    bool from_query;
    BgRefusal *why;
} Decoder;

static bool refuse_at(const Decoder *decoder, const Path *path, BgCode code, const char *problem,
                      const char *more) {
    char name[BG_QUOTED_SIZE];
    bg_refusal_set(decoder->why, code, "Field %s", bg_quoted(path->name, name));
    for (path = path->outer; path; path = path->outer) {
        bg_refusal_set(decoder->why, code, "%s of \"%s\"", decoder->why->detail, path->name);
    }
    return bg_refusal_set(decoder->why, code, "%s %s%s.", decoder->why->detail, problem, more);
}

// For a value that looks as if it should have been taken.
static const char *hint_for(const Decoder *decoder, const json_t *json, const BgField *field) {
    if (field->kind <= BG_KIND_BOOL && json_is_string(json) && !decoder->from_query) {
        return ", without quotes";
    }
    return field->kind == BG_KIND_INT && is_inexact(json) ? ", with no point or exponent" : "";
}

static bool refuse_value(const Decoder *decoder, const Path *path, BgCode code, const json_t *json,
                         const BgField *field) {
    char accepts[BG_ACCEPTS_SIZE];
    if (field->kind == BG_KIND_TEXT) {
        snprintf(accepts, sizeof accepts, "text of at most %zu bytes", bg_element_size(field) - 1);
    } else if (field->kind == BG_KIND_TEXT_POINTER) {
        snprintf(accepts, sizeof accepts, "text");
    } else if (field->kind == BG_KIND_BYTES) {
        snprintf(accepts, sizeof accepts, "%zu hexadecimal digits", 2 * bg_element_size(field));
    } else {
        bg_say_accepts(field, accepts);
    }
    char problem[BG_ACCEPTS_SIZE + sizeof "must be "];
    snprintf(problem, sizeof problem, "must be %s", accepts);
    return refuse_at(decoder, path, code, problem, hint_for(decoder, json, field));
}

// A query's value may hold a NUL, which would hide the rest of it.
static const char *whole_text(const json_t *json) {
    const char *text = json_string_value(json);
    return strlen(text) == json_string_length(json) ? text : "";
}

static BgCode read_name(const json_t *json, const BgNames *names, int64_t *value) {
    if (!json_is_string(json)) {
        return BG_WRONG_TYPE;
    }
    *value = bg_names_find(names, whole_text(json));
    return *value < 0 ? BG_OUT_OF_RANGE : BG_OK;
}

static BgCode read_set(const json_t *json, const BgNames *names, int64_t *bits) {
    BgCode code = json_is_array(json) ? BG_OK : BG_WRONG_TYPE;
    for (size_t i = 0; code == BG_OK && i < json_array_size(json); i++) {
        int64_t position = 0;
        code = read_name(json_array_get(json, i), names, &position);
        *bits |= code == BG_OK ? (int64_t)1 << position : 0;
    }
    return code;
}

static BgCode read_decimal(const json_t *json, int64_t *value) {
    double scaled = json_number_value(json) * (double)BG_ONE;
    if (!json_is_number(json) || scaled < -9e18 || scaled > 9e18) {
        return json_is_number(json) ? BG_OUT_OF_RANGE : BG_WRONG_TYPE;
    }
    *value = (int64_t)(scaled + (scaled < 0 ? -0.5 : 0.5));
    return BG_OK;
}

static BgCode read_spelt(const char *text, const BgField *field, int64_t *value) {
    if (field->kind == BG_KIND_BOOL) {
        *value = strcmp(text, "true") == 0;
        return *value || strcmp(text, "false") == 0 ? BG_OK : BG_WRONG_TYPE;
    }
    BgSpelling spelling = bg_read_number(text, field->kind == BG_KIND_DECIMAL ? 6 : 0, value);
    if (spelling == BG_SPELT_WELL) {
        return BG_OK;
    }
    return spelling == BG_MISSPELT ? BG_WRONG_TYPE : BG_OUT_OF_RANGE;
}

static BgCode read_number(const Decoder *decoder, const json_t *json, const BgField *field,
                          int64_t *value) {
    if (field->kind == BG_KIND_ENUM) {
        return read_name(json, field->names, value);
    }
    if (field->kind == BG_KIND_SET) {
        return read_set(json, field->names, value);
    }
    if (decoder->from_query && json_is_string(json)) {
        return read_spelt(whole_text(json), field, value);
    }
    if (field->kind == BG_KIND_DECIMAL) {
        return read_decimal(json, value);
    }
    if (field->kind == BG_KIND_BOOL) {
        *value = json_is_true(json);
        return json_is_boolean(json) ? BG_OK : BG_WRONG_TYPE;
    }
    return bg_json_whole(json, value);
}

static BgCode read_bytes(const char *text, size_t size, unsigned char *bytes, size_t room) {
    static const char digits[] = "0123456789abcdef";
    if (size != 2 * room || strspn(text, digits) != size) {
        return BG_OUT_OF_RANGE;
    }
    for (size_t i = 0; i < size; i++) {
        bytes[i / 2] = (unsigned char)(bytes[i / 2] << 4 | (strchr(digits, text[i]) - digits));
    }
    return BG_OK;
}

static BgCode read_scalar(const Decoder *decoder, const json_t *json, const BgField *field,
                          void *element) {
    if (bg_field_is_number(field)) {
        int64_t value = 0;
        BgCode code = read_number(decoder, json, field, &value);
        if (code == BG_OK && (value < field->min || value > bg_field_max(field))) {
            return BG_OUT_OF_RANGE;
        }
        bg_element_set(field, element, value);
        return code;
    }
    if (!json_is_string(json) || field->kind == BG_KIND_LIST) {
        return BG_WRONG_TYPE;
    }
    const char *text = json_string_value(json);
    size_t size = json_string_length(json);
    if (field->kind == BG_KIND_TEXT_POINTER) {
        *(const char **)element = text;
        return bg_text_is_valid(text, size) ? BG_OK : BG_OUT_OF_RANGE;
    }
    if (field->kind == BG_KIND_BYTES) {
        return read_bytes(text, size, element, bg_element_size(field));
    }
    if (size >= bg_element_size(field) || !bg_text_is_valid(text, size)) {
        return BG_OUT_OF_RANGE;
    }
    memcpy(element, text, size + 1);
    return BG_OK;
}

static bool has_member(const BgShape *shape, const char *key) {
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        bool flattened = field->flat && (field->keys ? bg_names_find(field->keys, key) >= 0
                                                     : has_member(field->shape, key));
        if (flattened || (!field->flat && strcmp(field->name, key) == 0)) {
            return true;
        }
    }
    return false;
}

static bool read_object(const Decoder *decoder, const Path *path, const json_t *object,
                        const BgShape *shape, char *record);

static bool read_member(const Decoder *decoder, const Path *path, const json_t *json,
                        const BgField *field, char *element) {
    if (field->kind == BG_KIND_STRUCT) {
        return read_object(decoder, path, json, field->shape, element);
    }
    BgCode code = read_scalar(decoder, json, field, element);
    return code == BG_OK || refuse_value(decoder, path, code, json, field);
}

static bool read_keyed(const Decoder *decoder, const Path *outer, const json_t *object,
                       const BgField *field, char *element) {
    for (int i = 0; i < field->keys->count; i++, element += bg_element_size(field)) {
        Path path = {field->keys->names[i], outer};
        const json_t *json = json_object_get(object, path.name);
        if (json ? !read_member(decoder, &path, json, field, element)
                 : !field->sparse &&
                       !refuse_at(decoder, &path, BG_MISSING_FIELD, "is missing", "")) {
            return false;
        }
    }
    return true;
}

static bool any_member(const json_t *object, const BgShape *shape) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)object, key, value) {
        if (has_member(shape, key)) {
            return true;
        }
    }
    return false;
}

static bool read_fields(const Decoder *decoder, const Path *outer, const json_t *object,
                        const BgShape *shape, char *record);

static bool read_field(const Decoder *decoder, const Path *outer, const json_t *object,
                       const BgField *field, char *record) {
    char *value = record + field->offset;
    if (field->flat && field->keys) {
        return read_keyed(decoder, outer, object, field, value);
    }
    if (field->flat) {
        return (field->optional && !any_member(object, field->shape)) ||
               read_fields(decoder, outer, object, field->shape, value);
    }
    Path path = {field->name, outer};
    const json_t *json = json_object_get(object, field->name);
    if (!json) {
        return field->optional || refuse_at(decoder, &path, BG_MISSING_FIELD, "is missing", "");
    }
    if (!field->keys) {
        return read_member(decoder, &path, json, field, value);
    }
    BgField members = *field;
    members.flat = true;
    return read_object(decoder, &path, json, &(BgShape){0, &members, 1}, record);
}

static bool read_fields(const Decoder *decoder, const Path *outer, const json_t *object,
                        const BgShape *shape, char *record) {
    for (int f = 0; f < shape->count; f++) {
        if (!read_field(decoder, outer, object, &shape->fields[f], record)) {
            return false;
        }
    }
    return true;
}

static bool read_object(const Decoder *decoder, const Path *path, const json_t *object,
                        const BgShape *shape, char *record) {
    if (object && !json_is_object(object)) {
        return path ? refuse_at(decoder, path, BG_WRONG_TYPE, "must be an object", "")
                    : bg_refusal_set(decoder->why, BG_WRONG_TYPE, "A JSON object is expected.");
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)object, key, value) {
        if (!has_member(shape, key)) {
            return refuse_at(decoder, &(Path){key, path}, BG_UNKNOWN_FIELD, "is unknown", "");
        }
    }
    return read_fields(decoder, path, object, shape, record);
}

bool bg_json_decode(const json_t *object, const BgShape *shape, void *record, BgRefusal *why) {
    bg_shape_clear(shape, record);
    return read_object(&(Decoder){false, why}, NULL, object, shape, record);
}

bool bg_json_decode_query(const json_t *object, const BgShape *shape, void *record,
                          BgRefusal *why) {
    bg_shape_clear(shape, record);
    return read_object(&(Decoder){true, why}, NULL, object, shape, record);
}
