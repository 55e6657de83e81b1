#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

void bg_buffer_add(BgBuffer *buffer, const void *bytes, size_t size) {
    if (buffer->failed || size == 0) {
        return;
    }
    // One byte stays spare for bg_buffer_text.
    if (buffer->size + size >= buffer->capacity) {
        size_t capacity = (buffer->size + size) * 2 + 64;
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown) {
            buffer->failed = true;
            return;
        }
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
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
