// docs/openapi.yaml is what `bogatyri schema` prints, and has every route. The API tests then need
// a real reply from each.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/settings.h"
#include "game/game.h"
#include "server/host/hosted.h"
#include "server/host/moderation.h"
#include "server/http/routes.h"
#include "server/schema/openapi.h"
#include "support/scratch.h"

static void assert_documented(const char *before, const char *name, const char *after) {
    char text[128];
    snprintf(text, sizeof text, "%s%s%s", before, name, after);
    if (!strstr(read_file(PROJECT_DIR "/docs/openapi.yaml"), text)) {
        fail_at(HERE, "docs/openapi.yaml lacks %s", text);
    }
}

static BgRealm *hosted(BgBalance *balance) {
    BgRefusal why;
    BgSettings settings = bg_default_settings();
    BgRealm *realm = bg_hosted_create(&settings, balance, &why);
    assert_that(realm);
    return realm;
}

TEST(the_document_follows_from_the_shapes) {
    BgBalance *balance = bg_default_balance(&(BgRefusal){0});
    BgRealm *realm = hosted(balance);
    BgBuffer text = {0};
    check_outcome(HERE, bg_openapi_write(realm, &text), bg_refusal(realm), BG_OK);
    bool same = strcmp(bg_buffer_text(&text), read_file(PROJECT_DIR "/docs/openapi.yaml")) == 0;
    bg_buffer_free(&text);
    bg_realm_destroy(realm);
    free(balance);
    if (!same) {
        fail_at(HERE, "docs/openapi.yaml is out of date: run `make schema`");
    }
}

static void assert_not_printed(BgAction view, const char *cause) {
    BgBalance *balance = bg_default_balance(&(BgRefusal){0});
    BgRealm *realm = hosted(balance);
    const BgAction *offered = &view;
    const BgExtension extensions[] = {BG_EXTEND_ONE(bg_views, offered), {0}};
    assert_true(bg_install(realm, &(BgModule){"careless", .extensions = extensions}));
    BgBuffer text = {0};
    check_outcome(HERE, bg_openapi_write(realm, &text), bg_refusal(realm), BG_INTERNAL);
    assert_contains(bg_refusal(realm)->detail, cause);
    bg_buffer_free(&text);
    bg_realm_destroy(realm);
    free(balance);
}

TEST(an_action_needs_a_description_and_a_type_a_name_of_its_own) {
    assert_not_printed((BgAction){"bare", &bg_nothing, &bg_nothing}, "views/bare has no `about`");
    assert_not_printed(
        (BgAction){"twin", &bg_nothing, &(BgShape){.name = "City"}, .about = "A twin."},
        "Two types are called City");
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
        IN_SCRATCH(the_document_follows_from_the_shapes),
        IN_SCRATCH(an_action_needs_a_description_and_a_type_a_name_of_its_own),
        IN_SCRATCH(every_route_and_act_is_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
