// An input is a view's name, then ? and its query.
#include <event2/http.h>
#include <event2/http_struct.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/harness.h"
#include "server/http/request.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    assert_that(text);
    struct evhttp_request http = {
        .uri_elems = evhttp_uri_parse_with_flags(text, EVHTTP_URI_NONCONFORMANT),
    };
    free(text);
    if (!http.uri_elems) {
        return 0;
    }
    const char *name = evhttp_uri_get_path(http.uri_elems);
    json_t *arguments = NULL;
    if (bg_read_query(&(BgRequest){.http = &http}, &arguments) && name) {
        assert_call_is_safe(bg_game_view,
                            &(BgCall){open_played_realm(), name, arguments, .from_query = true});
    }
    json_decref(arguments);
    evhttp_uri_free(http.uri_elems);
    return 0;
}
