// Reading the driver's last reply by path.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/driver.h"

#define PATH_SIZE 256

static const json_t *follow(const char *path) {
    const json_t *node = game.reply;
    while (node && *path) {
        size_t size = strcspn(path, ".");
        node = json_is_array(node) ? json_array_get(node, strtoul(path, NULL, 10))
                                   : json_object_getn(node, path, size);
        path += size + (path[size] == '.');
    }
    return node;
}

const json_t *json_at(const char *path, ...) {
    char filled[PATH_SIZE];
    va_list values;
    va_start(values, path);
    vsnprintf(filled, sizeof filled, path, values);
    va_end(values);
    return follow(filled);
}

const json_t *typed_at(Place place, json_type type, const char *path, ...) {
    char filled[PATH_SIZE];
    va_list values;
    va_start(values, path);
    vsnprintf(filled, sizeof filled, path, values);
    va_end(values);
    const json_t *node = follow(filled);
    if (!node || !(json_typeof(node) == type || (type == JSON_REAL && json_is_integer(node)) ||
                   (type == JSON_TRUE && json_is_false(node)))) {
        fail_at(place, "%s is missing or of another type in %s", filled,
                game.reply ? bg_buffer_text(&game.text) : "a refusal");
    }
    return node;
}

BgFixed to_fixed(const json_t *number) {
    return llround(json_number_value(number) * BG_ONE);
}

bool to_flag(const json_t *flag) {
    return json_is_true(flag);
}
