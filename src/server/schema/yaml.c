#include "server/schema/yaml.h"

#include <string.h>

#define SHORT_VALUE 120

static int add_bytes(const char *bytes, size_t size, void *out) {
    bg_buffer_add(out, bytes, size);
    return 0;
}

static void add_json(BgBuffer *out, const json_t *value) {
    out->failed |= json_dump_callback(value, add_bytes, out, JSON_ENCODE_ANY) != 0;
}

// Quoted wherever YAML might take it for something other than text.
static void add_key(BgBuffer *out, const char *key) {
    bool bare = strcspn(key, "0123456789") > 0 && !strpbrk(key, " :#") && strcmp(key, "y") != 0;
    bg_buffer_add_text(out, bare ? "" : "\"");
    bg_buffer_add_text(out, key);
    bg_buffer_add_text(out, bare ? ":" : "\":");
}

static void start_line(BgBuffer *out, int depth) {
    bg_buffer_add_byte(out, '\n');
    for (int i = 0; i < depth; i++) {
        bg_buffer_add_text(out, "  ");
    }
}

static void add_value(BgBuffer *out, json_t *value, int depth) {
    bool nested = json_is_object(value) || json_is_array(value);
    if (depth > 0 && (!nested || json_dumpb(value, NULL, 0, 0) <= SHORT_VALUE)) {
        bg_buffer_add_byte(out, ' ');
        add_json(out, value);
        return;
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        start_line(out, depth);
        add_key(out, key);
        add_value(out, member, depth + 1);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        start_line(out, depth);
        bg_buffer_add_byte(out, '-');
        add_value(out, json_array_get(value, i), depth + 1);
    }
}

void bg_yaml_write(BgBuffer *out, json_t *object) {
    add_value(out, object, 0);
    bg_buffer_add_byte(out, '\n');
}
