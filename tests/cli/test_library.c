// libbogatyri and the binary are one game.
#include <bogatyri/bogatyri.h>
#include <jansson.h>
#include <string.h>

#include "cli/program.h"

static BogatyriError error;

// Asks both, and leaves the reply that they agree on in `out`. `arguments` lack their braces.
static void ask_both(Program play, BogatyriRealm *realm, const char *kind, const char *name,
                     const char *arguments) {
    fprintf(play.in, "{\"as\":\"Илья\",\"%s\":\"%s\"%s%s}\n", kind, name, *arguments ? "," : "",
            arguments);
    fflush(play.in);
    assert_that(fgets(out, sizeof out, play.out));
    out[strcspn(out, "\n")] = '\0';
    char object[256];
    snprintf(object, sizeof object, "{%s}", arguments);
    const char *reply = (strcmp(kind, "do") == 0 ? bogatyri_command
                                                 : bogatyri_view)(realm, 1, name, object, &error);
    if (reply) {
        assert_string_equal(reply, out);
    } else {
        // A problem document has HTTP's members before these.
        assert_contains(out, error.json + 1);
    }
}

static void attack_a_camp(Program play, BogatyriRealm *realm) {
    ask_both(play, realm, "view", "map", "\"x\":32,\"y\":32,\"radius\":12");
    json_t *map = json_loads(out, 0, NULL);
    char march[128] = "";
    size_t position = 0;
    json_t *object = NULL;
    json_array_foreach (json_object_get(map, "objects"), position, object) {
        if (json_object_get(object, "troops")) {
            snprintf(march, sizeof march,
                     "\"mission\":\"attack\",\"x\":%lld,\"y\":%lld,\"troops\":{\"infantry\":20}",
                     json_integer_value(json_object_get(object, "x")),
                     json_integer_value(json_object_get(object, "y")));
        }
    }
    json_decref(map);
    ask_both(play, realm, "do", "march", march);
}

TEST(a_scenario_gets_the_replies_that_play_gives) {
    BogatyriRealmDef def = bogatyri_realm_def();
    def.seed = 5;
    def.map_size = 64;
    def.speed = 12;
    def.bots = 3;
    def.difficulty = BOGATYRI_HARD;
    def.dev = 1;
    def.no_rate_limits = 1;
    BogatyriRealm *realm = bogatyri_realm_create(&def, &error);
    assert_equal(bogatyri_add_player(realm, "Илья", &error), 1);
    Program play =
        launch("play --seed 5 --size 64 --speed 12 --bots 3 --difficulty hard --rate-limit 0");

    for (int i = 0; i < 12; i++) {
        ask_both(play, realm, "do", "build", "\"type\":\"house\",\"x\":2,\"y\":2");
        ask_both(play, realm, "do", "chat_send",
                 "\"channel\":\"world\",\"text\":\"Гой еси 🛡\"");
    }
    ask_both(play, realm, "do", "dev_set_resources", "\"wood\":0");
    ask_both(play, realm, "do", "build", "\"type\":\"barracks\",\"x\":5,\"y\":2");
    assert_contains(error.json, "\"missing\":{");
    attack_a_camp(play, realm);
    ask_both(play, realm, "do", "dev_advance", "\"seconds\":86400");
    ask_both(play, realm, "view", "reports", "");
    assert_contains(out, "\"luck\":");
    ask_both(play, realm, "view", "chat", "\"channel\":\"world\"");
    static const char *const views[] = {"city", "rules", "quests", "rankings", "circles"};
    for (int i = 0; i < BG_COUNT_OF(views); i++) {
        ask_both(play, realm, "view", views[i], "");
    }
    assert_equal(finish(play), 0);

    const char *battle = "{\"seed\":9,\"attacker\":{\"troops\":{\"infantry\":30}},"
                         "\"defender\":{\"troops\":{\"infantry\":28}}}";
    assert_equal(run_with("battle", battle), 0);
    out[strcspn(out, "\n")] = '\0';
    assert_string_equal(bogatyri_battle(realm, battle, &error), out);
    bogatyri_realm_destroy(realm);
}

TEST(a_servers_save_goes_through_with_its_own_sections_whole) {
    assert_equal(run("populate --cities 2 --bots 0 --db realm.db"), 0);
    assert_equal(run("export --db realm.db before.json"), 0);
    BogatyriRealmDef def = bogatyri_realm_def();
    BogatyriRealm *realm = bogatyri_realm_create(&def, &error);
    assert_that(!strstr(bogatyri_save(realm, &error), "\"accounts\""));
    const char *save = read_file("before.json");
    assert_equal(bogatyri_load(realm, save, strlen(save), &error), 0);
    write_file("through.json", bogatyri_save(realm, &error));

    json_t *before = json_load_file("before.json", 0, NULL);
    json_t *through = json_load_file("through.json", 0, NULL);
    assert_that(json_object_get(json_object_get(through, "sections"), "accounts"));
    assert_that(json_equal(before, through));
    json_decref(before);
    json_decref(through);

    assert_that(
        bogatyri_command(realm, 2, "build", "{\"type\":\"house\",\"x\":2,\"y\":2}", &error));
    write_file("after.json", bogatyri_save(realm, &error));
    assert_equal(run("import --db realm.db after.json"), 0);
    assert_equal(run("export --db realm.db again.json"), 0);
    uint64_t played = bogatyri_hash(realm, &error);
    save = read_file("again.json");
    assert_contains(save, "\"accounts\"");
    assert_equal(bogatyri_load(realm, save, strlen(save), &error), 0);
    assert_that(bogatyri_hash(realm, &error) == played);
    bogatyri_realm_destroy(realm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_scenario_gets_the_replies_that_play_gives),
        IN_SCRATCH(a_servers_save_goes_through_with_its_own_sections_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
