#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

char *bg_buffer_grow(BgBuffer *buffer, size_t size) {
    size_t capacity = (buffer->size + size) * 2 + 64;
    char *grown = buffer->failed ? NULL : realloc(buffer->bytes, capacity);
    if (!grown) {
        buffer->failed = true;
        return NULL;
    }
    buffer->bytes = grown;
    buffer->capacity = capacity;
    return grown + buffer->size;
}

void bg_buffer_add(BgBuffer *buffer, const void *bytes, size_t size) {
    char *end = size > 0 ? bg_buffer_room(buffer, size) : NULL;
    if (end) {
        memcpy(end, bytes, size);
        buffer->size += size;
    }
}

void bg_buffer_add_text(BgBuffer *buffer, const char *text) {
    bg_buffer_add(buffer, text, strlen(text));
}

const char *bg_buffer_text(BgBuffer *buffer) {
    if (!buffer->bytes) {
        return "";
    }
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes;
}

void bg_buffer_clear(BgBuffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
}

void bg_buffer_free(BgBuffer *buffer) {
    free(buffer->bytes);
    *buffer = (BgBuffer){0};
}
