// An input is a command's name, a space and its JSON body.
#include <stdlib.h>
#include <string.h>

#include "fuzz/harness.h"
#include "game/json_reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *text = (const char *)bytes;
    const char *space = memchr(text, ' ', size);
    if (!space) {
        return 0;
    }
    size_t name_size = (size_t)(space - text);
    BgRefusal why;
    json_t *body = bg_json_parse(space + 1, size - name_size - 1, &why);
    // Weeks of play would take the run's whole time.
    if (body && json_number_value(json_object_get(body, "seconds")) <= BG_HOUR) {
        char *name = strndup(text, name_size);
        assert_that(name);
        assert_call_is_safe(bg_game_command,
                            &(BgCall){open_played_realm(), name, body, .dev = true});
        free(name);
    }
    json_decref(body);
    return 0;
}
