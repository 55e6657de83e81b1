// Whatever the binary can be asked, or can tell, is in docs/openapi.yaml. The API tests then need a
// real reply from every route that is there.
#include <stdio.h>
#include <string.h>

#include "game/game.h"
#include "server/host/moderation.h"
#include "server/http/routes.h"
#include "support/scratch.h"

static void assert_documented(const char *before, const char *name, const char *after) {
    char text[128];
    snprintf(text, sizeof text, "%s%s%s", before, name, after);
    if (!strstr(read_file(PROJECT_DIR "/docs/openapi.yaml"), text)) {
        fail_at(HERE, "docs/openapi.yaml lacks %s", text);
    }
}

TEST(every_command_and_view_has_a_route) {
    for (int i = 0; bg_game_command_name(i); i++) {
        assert_documented("  /api/v1/commands/", bg_game_command_name(i), ":\n");
    }
    for (int i = 0; bg_game_view_name(i); i++) {
        assert_documented("  /api/v1/views/", bg_game_view_name(i), ":\n");
    }
}

TEST(every_route_and_act_is_documented) {
    for (int i = 0; bg_route_path(i); i++) {
        const char *path = bg_route_path(i);
        assert_documented("  ", path, strrchr(path, '/')[1] ? ":\n" : "");
    }
    for (int kind = 0; kind < BG_ACT_KINDS; kind++) {
        if (kind != BG_ACT_GRANT && kind != BG_ACT_REVOKE) {
            assert_documented("  /api/v1/moderation/", bg_act_kinds.names[kind], ":\n");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_command_and_view_has_a_route),
        IN_SCRATCH(every_route_and_act_is_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
