#include "server/schema/types.h"

#include <ctype.h>
#include <stdio.h>

#include "contracts/balance.h"

static json_t *described(json_t *schema, const char *about) {
    if (about) {
        json_object_set_new(schema, "description", json_string(about));
    }
    return schema;
}

json_t *bg_type_named(BgTypes *types, const char *name, json_t *schema) {
    if (!name) {
        return schema;
    }
    const json_t *earlier = json_object_get(types->components, name);
    if (earlier && !json_equal(earlier, schema)) {
        types->failed = !bg_refuse(types->realm, BG_INTERNAL, "Two types are called %s.", name);
    }
    json_object_set_new(types->components, name, schema);
    return json_pack("{s:s+}", "$ref", "#/components/schemas/", name);
}

// These never come over HTTP.
static bool is_of_files(const void *code) {
    return code == BG_DAMAGED_SAVE || code == BG_NEWER_SAVE || code == BG_BAD_BALANCE;
}

json_t *bg_type_of_choices(BgTypes *types, const BgExtensionPoint *point) {
    json_t *names = json_array();
    for (const void *const *item = bg_extensions(types->realm, point); *item; item++) {
        if (!is_of_files(*item)) {
            json_array_append_new(names, json_string(*item));
        }
    }
    return json_pack("{s:s,s:o}", "type", "string", "enum", names);
}

static json_t *type_of_names(BgTypes *types, const BgNames *names) {
    json_t *list = json_array();
    for (int i = names->hides_first; i < names->count; i++) {
        json_array_append_new(list, json_string(names->names[i]));
    }
    json_t *schema = json_pack("{s:s,s:o}", "type", "string", "enum", list);
    return bg_type_named(types, names->name, described(schema, names->about));
}

static json_t *range(json_int_t low, json_int_t high) {
    return json_pack("{s:s,s:I,s:I}", "type", "integer", "minimum", low, "maximum", high);
}

static json_t *type_of_integer(BgTypes *types, const BgField *field, BgDirection direction) {
    if (field->min == 1 && (field->max == BG_MAX_ID || field->max == BG_MAX_PLAYER)) {
        return bg_type_named(types, "Id", json_pack("{s:s,s:i}", "type", "integer", "minimum", 1));
    }
    if (field->min == 0 && field->max == INT32_MAX) {
        return bg_type_named(types, "Count", range(0, INT32_MAX));
    }
    return direction == BG_OF_ARGUMENTS ? range(field->min, bg_field_max(field))
                                        : json_pack("{s:s}", "type", "integer");
}

static json_t *array_of(json_t *items) {
    return json_pack("{s:s,s:o}", "type", "array", "items", items);
}

static json_t *type_of_element(BgTypes *types, const BgField *field, BgDirection direction) {
    switch (field->kind) {
    case BG_KIND_INT:
        return type_of_integer(types, field, direction);
    case BG_KIND_DECIMAL:
        return json_pack("{s:s}", "type", "number");
    case BG_KIND_BOOL:
        return json_pack("{s:s}", "type", "boolean");
    case BG_KIND_ENUM:
        return type_of_names(types, field->names);
    case BG_KIND_SET:
        return array_of(type_of_names(types, field->names));
    case BG_KIND_STRUCT:
        return bg_type_of_shape(types, field->shape, direction);
    case BG_KIND_LIST:
        return array_of(bg_type_of_shape(types, field->shape, direction));
    case BG_KIND_TEXT:
    case BG_KIND_TEXT_POINTER:
    case BG_KIND_BYTES:
        break;
    }
    if (!field->choices) {
        return json_pack("{s:s}", "type", "string");
    }
    return bg_type_named(types, field->choices == &bg_codes ? "Code" : NULL,
                         bg_type_of_choices(types, field->choices));
}

static json_t *new_object(void) {
    return json_pack("{s:s,s:[],s:{}}", "type", "object", "required", "properties");
}

static json_t *finished(json_t *object) {
    if (json_array_size(json_object_get(object, "required")) == 0) {
        json_object_del(object, "required");
    }
    return object;
}

static bool are_alike(json_t *a, json_t *b) {
    json_t *copies[] = {json_copy(a), json_copy(b)};
    json_object_del(copies[0], "description");
    json_object_del(copies[1], "description");
    bool alike = json_equal(copies[0], copies[1]);
    json_decref(copies[0]);
    json_decref(copies[1]);
    return alike;
}

// A member that two shapes give with different types may have either.
static void add_member(json_t *object, const char *name, json_t *type, bool required) {
    json_t *members = json_object_get(object, "properties");
    json_t *earlier = json_object_get(members, name);
    if (!earlier) {
        json_object_set_new(members, name, type);
        if (required) {
            json_array_append_new(json_object_get(object, "required"), json_string(name));
        }
        return;
    }
    json_t *options = json_incref(json_object_get(earlier, "anyOf"));
    options = options ? options : json_pack("[O]", earlier);
    bool known = false;
    for (size_t i = 0; i < json_array_size(options); i++) {
        known |= are_alike(json_array_get(options, i), type);
    }
    if (!known) {
        json_array_append(options, type);
        json_object_set_new(members, name, json_pack("{s:O}", "anyOf", options));
    }
    json_decref(options);
    json_decref(type);
}

static void add_keyed(BgTypes *types, json_t *object, const BgField *field, BgDirection direction,
                      bool required) {
    json_t *type = type_of_element(types, field, direction);
    if (json_object_get(type, "properties")) {
        char name[64];
        snprintf(name, sizeof name, "%c%sRow", toupper(field->name[0]), field->name + 1);
        type = bg_type_named(types, name, type);
    }
    for (int i = 0; i < field->keys->count; i++) {
        add_member(object, field->keys->names[i], json_incref(type), required && !field->sparse);
    }
    json_decref(type);
}

static json_t *type_of_keyed(BgTypes *types, const BgField *field, BgDirection direction) {
    json_t *object = new_object();
    if (!field->keys->amounts_name || field->kind != BG_KIND_INT || !field->sparse ||
        field->min < 0) {
        add_keyed(types, object, field, direction, true);
        return finished(object);
    }
    BgField amounts = {.name = field->name,
                       .kind = BG_KIND_INT,
                       .sparse = true,
                       .max = INT32_MAX,
                       .keys = field->keys};
    add_keyed(types, object, &amounts, direction, false);
    return bg_type_named(types, field->keys->amounts_name,
                         described(finished(object), "What is left out counts as none."));
}

static json_t *default_of(const BgField *field) {
    if (!field->optional || field->keys || field->absent < field->min) {
        return NULL;
    }
    if (field->kind == BG_KIND_ENUM) {
        return json_string(field->names->names[field->absent]);
    }
    if (field->absent == 0 || field->absent >= BG_MAX_ID) {
        return NULL;
    }
    if (field->kind == BG_KIND_BOOL) {
        return json_true();
    }
    return field->kind == BG_KIND_INT && field->absent <= field->max ? json_integer(field->absent)
                                                                     : NULL;
}

static void require(json_t *object, const BgField *field) {
    if (field->optional) {
        json_array_append_new(json_object_get(object, "required"), json_string(field->name));
    }
}

static void add_members(BgTypes *types, json_t *object, const BgShape *shape, BgDirection direction,
                        bool required);

// Where a record has one of several sets of members, what all of them require is required.
static void add_more(BgTypes *types, json_t *object, const BgShape *shape, BgDirection direction,
                     bool required) {
    json_t *votes = json_object();
    int sets = bg_extension_count(types->realm, shape->more);
    for (int set = 0; set < sets; set++) {
        const BgShape *const *more = bg_extensions(types->realm, shape->more)[set];
        add_members(types, object, *more, direction, required && shape->all_of_more);
        json_t *alone = new_object();
        add_members(types, alone, *more, direction, required && shape->one_of_more);
        size_t i = 0;
        json_t *name = NULL;
        json_array_foreach (json_object_get(alone, "required"), i, name) {
            json_int_t count =
                json_integer_value(json_object_get(votes, json_string_value(name))) + 1;
            json_object_set_new(votes, json_string_value(name), json_integer(count));
            if (count == sets) {
                json_array_append(json_object_get(object, "required"), name);
            }
        }
        json_decref(alone);
    }
    json_decref(votes);
}

static void add_members(BgTypes *types, json_t *object, const BgShape *shape, BgDirection direction,
                        bool required) {
    for (int f = 0; f < shape->count; f++) {
        const BgField *field = &shape->fields[f];
        bool needed = required && !field->optional;
        if (field->flat && field->keys) {
            add_keyed(types, object, field, direction, needed);
        } else if (field->flat) {
            add_members(types, object, field->shape, direction, needed);
            for (int i = 0; field->whole && i < field->shape->count; i++) {
                require(object, &field->shape->fields[i]);
            }
        } else {
            json_t *type = (field->keys ? type_of_keyed : type_of_element)(types, field, direction);
            json_t *usual = direction == BG_OF_ARGUMENTS ? default_of(field) : NULL;
            if (usual) {
                json_object_set_new(type, "default", usual);
            }
            add_member(object, field->name, described(type, field->about), needed);
        }
    }
    if (shape->more) {
        add_more(types, object, shape, direction, required);
    }
}

json_t *bg_type_of_shape(BgTypes *types, const BgShape *shape, BgDirection direction) {
    json_t *object = described(new_object(), shape->about);
    add_members(types, object, shape, direction, true);
    if (shape->count == 0 && !shape->more) {
        json_object_del(object, "properties");
    }
    if (direction == BG_OF_ARGUMENTS) {
        json_object_set_new(object, "additionalProperties", json_false());
        return finished(object);
    }
    return bg_type_named(types, shape->name, finished(object));
}

json_t *bg_type_of_union(BgTypes *types, const BgShape *first, const BgShape *const *others,
                         int count) {
    json_t *object = described(new_object(), first->about);
    add_members(types, object, first, BG_OF_RESULTS, true);
    for (int i = 0; i < count; i++) {
        add_members(types, object, others[i], BG_OF_RESULTS, false);
    }
    return finished(object);
}
