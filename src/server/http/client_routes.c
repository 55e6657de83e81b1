// The client's files, which are built into the binary.
#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>

#include "game/embedded.h"
#include "server/http/gzip.h"
#include "server/http/reply.h"
#include "server/http/routes.h"
#include "server/names.h"

#define PAGE "index.html"
#define SOLO "solo/"
#define POLICY \
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'self'; " \
    "frame-ancestors 'none'"

static const BgEmbedded *file_named(const char *name, const char *ending) {
    size_t size = strlen(name);
    for (const BgEmbedded *file = bg_client_files; file->name; file++) {
        if (strncmp(file->name, name, size) == 0 && strcmp(file->name + size, ending) == 0) {
            return file;
        }
    }
    return NULL;
}

// The top and each folder have a page.
static const BgEmbedded *file_at(const char *path) {
    return file_named(path, !*path || path[strlen(path) - 1] == '/' ? PAGE : "");
}

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".wasm", "application/wasm"},
        {".png", "image/png"},
        {".woff2", "font/woff2"},
    };
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < BG_COUNT_OF(types); i++) {
        if (strcmp(ending, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

// The bundler names such a file NAME-HASH.ENDING, with eight capitals or digits for the hash.
static bool is_hashed(const char *name) {
    const char *dash = strrchr(name, '-');
    return dash && strspn(dash + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == 8 && dash[9] == '.';
}

bool bg_client_has(const char *name) {
    return !*name || file_at(name);
}

bool bg_serve_client(BgRequest *request) {
    struct evhttp_request *http = request->http;
    const BgEmbedded *file = file_at(request->rest);
    if (!file) {
        return bg_refusal_set(&request->why, BG_UNKNOWN_ROUTE,
                              "This binary was built without the client.");
    }
    const char *name = file->name;
    const BgEmbedded *zipped = file_named(name, ".gz");
    if (zipped) {
        bg_add_header(http, "Vary", "Accept-Encoding");
    }
    if (zipped && bg_takes_gzip(http)) {
        bg_add_header(http, "Content-Encoding", "gzip");
        file = zipped;
    }
    bg_add_header(http, "Cache-Control",
                  is_hashed(name) ? "public, max-age=31536000, immutable" : "no-cache");
    bool is_solo = strncmp(name, SOLO, strlen(SOLO)) == 0;
    bg_add_header(http, "Content-Security-Policy",
                  is_solo ? POLICY "; script-src 'self' 'wasm-unsafe-eval'" : POLICY);
    bg_add_header(http, "Referrer-Policy", "same-origin");
    bg_add_header(http, "Cross-Origin-Resource-Policy", "same-origin");
    evbuffer_add_reference(evhttp_request_get_output_buffer(http), file->bytes, file->size, NULL,
                           NULL);
    bg_send(request->server, http, HTTP_OK, type_of(name));
    return true;
}
