#include "server/http/gzip.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// zlib clears its tables for each reply, so small ones are quicker. Views repeat themselves
// closely.
#define WINDOW_BITS 13
#define MEMORY_LEVEL 5
#define AS_GZIP 16

bool bg_takes_gzip(struct evhttp_request *request) {
    const char *accepted =
        evhttp_find_header(evhttp_request_get_input_headers(request), "Accept-Encoding");
    const char *after = accepted ? strcasestr(accepted, "gzip") : NULL;
    if (!after) {
        return false;
    }
    after += strlen("gzip");
    after += strspn(after, "; ");
    return strncasecmp(after, "q=", 2) != 0 || strtod(after + 2, NULL) > 0;
}

static bool prepare(BgGzip *gzip, size_t size) {
    if (gzip->capacity < size) {
        free(gzip->bytes);
        gzip->bytes = malloc(size);
        gzip->capacity = gzip->bytes ? size : 0;
    }
    if (!gzip->stream) {
        gzip->stream = calloc(1, sizeof *gzip->stream);
        if (gzip->stream &&
            deflateInit2(gzip->stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS + AS_GZIP,
                         MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
            free(gzip->stream);
            gzip->stream = NULL;
        }
    }
    return gzip->bytes && gzip->stream && deflateReset(gzip->stream) == Z_OK;
}

size_t bg_gzip(BgGzip *gzip, const char *bytes, size_t size) {
    if (size == 0 || size > UINT_MAX || !prepare(gzip, size)) {
        return 0;
    }
    z_stream *stream = gzip->stream;
    stream->next_in = (const Bytef *)bytes;
    stream->avail_in = (uInt)size;
    stream->next_out = (Bytef *)gzip->bytes;
    stream->avail_out = (uInt)size;
    return deflate(stream, Z_FINISH) == Z_STREAM_END ? stream->total_out : 0;
}

void bg_gzip_free(BgGzip *gzip) {
    if (gzip->stream) {
        deflateEnd(gzip->stream);
    }
    free(gzip->stream);
    free(gzip->bytes);
    *gzip = (BgGzip){0};
}
