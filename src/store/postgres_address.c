#include "store/postgres_address.h"

#include <ctype.h>
#include <string.h>

#include "core/buffer.h"
#include "core/text.h"
#include "store/postgres_library.h"

static bool check_realm(const char *realm, BgRefusal *why) {
    size_t size = strlen(realm);
    bool fit = size > 0 && size <= BG_MAX_REALM_NAME && bg_text_is_valid(realm, size);
    for (size_t i = 0; fit && i < size; i++) {
        fit = !iscntrl((unsigned char)realm[i]);
    }
    return fit || bg_refusal_set(why, BG_MALFORMED,
                                 "A realm's name is 1 to %d bytes of UTF-8, on one line.",
                                 BG_MAX_REALM_NAME);
}

// With a stray @ or /, libpq takes a part of the password for a host or a port, which its errors
// then name.
static bool is_unambiguous(const char *url) {
    const char *rest = strstr(url, "://") + 3;
    const char *last = strrchr(rest, '@');
    return !last || last == rest + strcspn(rest, "@/?");
}

static const char *part(const PQconninfoOption *options, const char *keyword) {
    while (strcmp(options->keyword, keyword) != 0) {
        options++;
    }
    return options->val ? options->val : "";
}

// libpq gives the hosts of a URL as one list, and their ports as another.
static void add_hosts(BgBuffer *place, const char *hosts, const char *ports) {
    for (;; hosts++, ports += *ports == ',') {
        size_t host = strcspn(hosts, ",");
        size_t port = strcspn(ports, ",");
        bg_buffer_add(place, hosts, host);
        bg_buffer_add_text(place, port > 0 ? ":" : "");
        bg_buffer_add(place, ports, port);
        hosts += host;
        ports += port;
        if (!*hosts) {
            return;
        }
        bg_buffer_add_byte(place, ',');
    }
}

bool bg_postgres_name(const char *url, const char *realm, char name[BG_ADDRESS_NAME_SIZE],
                      BgRefusal *why) {
    PQconninfoOption *options = is_unambiguous(url) ? bg_pq.PQconninfoParse(url, NULL) : NULL;
    const char *port = options ? part(options, "port") : "";
    if (!options || port[strspn(port, "0123456789,")]) {
        bg_pq.PQconninfoFree(options);
        return bg_refusal_set(why, BG_MALFORMED,
                              "The PostgreSQL URL cannot be read. Its form is "
                              "postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE, with "
                              "libpq's options, and with @ / ? %% inside a part written as %%40 "
                              "%%2F %%3F %%25.");
    }
    BgBuffer place = {0};
    const char *user = part(options, "user");
    bg_buffer_add_text(&place, "postgresql://");
    bg_buffer_add_text(&place, user);
    bg_buffer_add_text(&place, *user ? "@" : "");
    add_hosts(&place, part(options, "host"), port);
    bg_buffer_add_byte(&place, '/');
    bg_buffer_add_text(&place, part(options, "dbname"));
    char cut[BG_ADDRESS_NAME_SIZE - BG_MAX_REALM_NAME - sizeof " (realm \"\")"];
    bg_text_copy(cut, sizeof cut, bg_buffer_text(&place));
    bg_buffer_free(&place);
    snprintf(name, BG_ADDRESS_NAME_SIZE, "%s (realm \"%.*s\")", cut, BG_MAX_REALM_NAME, realm);
    bg_pq.PQconninfoFree(options);
    return check_realm(realm, why);
}
