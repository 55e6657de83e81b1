// Realms that earlier builds stored, in tests/data/realms: each loads whole and plays on.
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "server/client.h"
#include "server/served.h"
#include "store/sqlite_file.h"

#define REALMS TEST_DATA_DIR "/realms/*/"

static const char *path_in(const char *folder, const char *name) {
    static char path[1024];
    snprintf(path, sizeof path, "%s%s", folder, name);
    return path;
}

static json_t *parsed(const char *text) {
    json_t *json = json_loads(text, 0, NULL);
    assert_that(json);
    return json;
}

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    assert_that(text);
    return text;
}

// A later build may add members, and nothing else.
static bool is_within(json_t *old, const json_t *now) {
    bool within = json_typeof(old) == json_typeof(now) &&
                  json_array_size(old) == json_array_size(now) &&
                  (json_is_object(old) || json_is_array(old) || json_equal(old, now));
    for (size_t i = 0; within && i < json_array_size(old); i++) {
        within = is_within(json_array_get(old, i), json_array_get(now, i));
    }
    for (void *at = json_object_iter(old); within && at; at = json_object_iter_next(old, at)) {
        const json_t *member = json_object_get(now, json_object_iter_key(at));
        within = member && is_within(json_object_iter_value(at), member);
    }
    return within;
}

static void assert_heard(json_t *old, const char *what) {
    json_t *now = parsed(strstr(heard, "\r\n\r\n"));
    if (!is_within(old, now)) {
        fail_at(HERE, "%s is not as it was: %s", what, heard);
    }
    json_decref(now);
}

static bool write_save(BgRealm *realm, void *text) {
    return bg_save(realm)->write(realm, text);
}

// What realm.db loads as, which is also its check.
static json_t *sections_now(void) {
    BgRefusal why;
    BgStore *store = bg_store_open("realm.db", BG_TO_READ, &why);
    assert_that(store);
    BgRealm *realm = bg_hosted_load(store, served.options.balance, &BG_NO_WISHES, false, &why);
    check_outcome(HERE, realm != NULL, &why, BG_OK);
    BgBuffer text = {0};
    assert_that(bg_transact(realm, write_save, &text));
    json_t *save = parsed(bg_buffer_text(&text));
    json_t *sections = json_incref(json_object_get(save, "sections"));
    json_decref(save);
    bg_buffer_free(&text);
    bg_realm_destroy(realm);
    store->close(store);
    return sections;
}

// A later build may add constants and columns to it, and drop a constant that does nothing.
static void assert_balance_kept(json_t *old, json_t *now) {
    json_t *files = json_object_get(old, "files");
    assert_that(json_array_size(files) > 0);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *kept = text_of(json_array_get(json_object_get(now, "files"), i), "csv");
        for (const char *line = text_of(json_array_get(files, i), "csv"); *line;) {
            size_t size = strcspn(line, "\n");
            bool retired = strstr(line, "rankings_exact_players,") == line;
            assert_that(retired || memmem(kept, strlen(kept), line, size));
            line += size + (line[size] != '\0');
        }
    }
}

// Migrated sections are left to the views. Any section that is added may draw ids from the core.
static void assert_rows_kept(const char *folder) {
    json_t *save = parsed(read_file(path_in(folder, "save.json")));
    json_t *old = json_object_get(save, "sections");
    json_t *now = sections_now();
    if (json_object_size(now) > json_object_size(old)) {
        json_t *core = json_object_get(json_object_get(old, "core"), "realm");
        json_object_del(json_array_get(core, 0), "last_ids");
    }
    assert_balance_kept(json_object_get(old, "balance"), json_object_get(now, "balance"));
    json_object_del(old, "balance");
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        json_t *section = json_object_iter_value(at);
        const json_t *loaded = json_object_get(now, json_object_iter_key(at));
        assert_that(loaded);
        if (json_equal(json_object_get(section, "version"), json_object_get(loaded, "version")) &&
            !is_within(section, loaded)) {
            fail_at(HERE, "%s: section %s has changed", folder, json_object_iter_key(at));
        }
    }
    json_decref(save);
    json_decref(now);
}

static int post(const char *path, const char *headers, json_t *arguments) {
    char *body = json_dumps(arguments, 0);
    int status = ask(path, headers, body);
    free(body);
    return status;
}

static void assert_remembers(json_t *known) {
    snprintf(signature, sizeof signature, "Authorization: Bearer %s\r\n", text_of(known, "token"));
    json_t *receipt = json_object_get(known, "receipt");
    char key[128];
    snprintf(key, sizeof key, "Idempotency-Key: %s\r\n", text_of(receipt, "key"));
    assert_equal(post(path_in("commands/", text_of(receipt, "command")), key,
                      json_object_get(receipt, "arguments")),
                 200);
    assert_heard(json_object_get(receipt, "reply"), "the receipt");
    json_t *views = json_object_get(known, "views");
    for (void *at = json_object_iter(views); at; at = json_object_iter_next(views, at)) {
        assert_equal(ask(path_in("views/", json_object_iter_key(at)), "", NULL), 200);
        assert_heard(json_object_iter_value(at), json_object_iter_key(at));
    }
    json_t *login =
        json_pack("{ssss}", "name", text_of(known, "name"), "password", text_of(known, "password"));
    assert_equal(post("login", "", login), 200);
    json_decref(login);
}

static void assert_plays_on(const char *folder) {
    assert_rows_kept(folder);
    json_t *known = parsed(read_file(path_in(folder, "known.json")));
    // Or its token would have expired by now.
    served.wall = json_integer_value(json_object_get(known, "made"));
    served.options.wishes = BG_NO_WISHES;
    served_start();
    assert_remembers(known);
    json_decref(known);

    assert_equal(ask("commands/dev_advance", "", "{'seconds':21600}"), 200);
    assert_equal(ask("views/city", "", NULL), 200);
    assert_contains(heard, "\"orders\":[]");
    assert_contains(heard, "\"marches\":[]");
    assert_equal(ask("views/reports", "", NULL), 200);
    assert_contains(heard, "\"kind\":\"gathered\"");
    assert_contains(heard, "\"kind\":\"transport\"");
    assert_equal(ask("commands/train", "", "{'troop':'infantry','count':1}"), 200);
    sign_up("Sadko");
    assert_equal(metric("rule_failures_total"), 0);
    assert_that(served_stop());
    json_decref(sections_now());
}

static void for_each_realm(void (*store)(const char *folder)) {
    glob_t folders;
    assert_equal(glob(REALMS, 0, NULL, &folders), 0);
    for (size_t i = 0; i < folders.gl_pathc; i++) {
        unlink("realm.db");
        store(folders.gl_pathv[i]);
        assert_plays_on(folders.gl_pathv[i]);
    }
    globfree(&folders);
}

static void copy_file(const char *path) {
    int from = open(path, O_RDONLY | O_CLOEXEC);
    int to = open("realm.db", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    assert_that(from >= 0 && to >= 0 && sendfile(to, from, NULL, INT32_MAX) > 0);
    close(from);
    close(to);
}

static void copy_database(const char *folder) {
    copy_file(path_in(folder, "realm.db"));
}

static bool read_save(BgRealm *realm, void *text) {
    return bg_save(realm)->read(realm, text, strlen(text), BG_REFUSE_UNKNOWN);
}

static void import_save(const char *folder) {
    BgRefusal why;
    BgSettings settings = bg_default_settings();
    BgRealm *realm = bg_hosted_create(&settings, served.options.balance, &why);
    BgStore *store = bg_store_open("realm.db", BG_TO_CREATE, &why);
    assert_that(realm && store);
    const char *text = read_file(path_in(folder, "save.json"));
    check_outcome(HERE, bg_transact(realm, read_save, (void *)text), bg_refusal(realm), BG_OK);
    assert_that(bg_hosted_store(realm, store, true, &why));
    bg_realm_destroy(realm);
    store->close(store);
}

TEST(each_old_database_loads_whole_and_plays_on) {
    for_each_realm(copy_database);
}

TEST(so_does_each_old_save) {
    for_each_realm(import_save);
}

// A realm this small never has a spool by itself. This one's rows were committed together with
// deletions for far-off players, which made the commit wide enough.
TEST(so_does_one_whose_rows_are_in_the_spool) {
    const char *folder = TEST_DATA_DIR "/realms/2/";
    copy_file(path_in(folder, "spooled.db"));
    // A later format of the store needs a database of its own here.
    const int version_at = 63;
    assert_equal(read_file("realm.db")[version_at], BG_STORE_VERSION);
    assert_plays_on(folder);
}

static bool any_has(const char *pattern, const char *key, int version) {
    char opening[128];
    snprintf(opening, sizeof opening, "\n\"%s\":{\"version\":%d", key, version);
    glob_t saves;
    assert_equal(glob(pattern, 0, NULL, &saves), 0);
    bool found = false;
    for (size_t i = 0; i < saves.gl_pathc && !found; i++) {
        const char *at = strstr(read_file(saves.gl_pathv[i]), opening);
        found = at && strchr(",}", at[strlen(opening)]);
    }
    globfree(&saves);
    return found;
}

TEST(every_version_of_every_section_is_kept_in_a_realm) {
    BgSettings settings = bg_default_settings();
    BgRealm *realm = bg_hosted_create(&settings, served.options.balance, &(BgRefusal){0});
    assert_that(realm);
    for (int i = 0; bg_section_at(realm, i); i++) {
        const BgSection *section = bg_section_at(realm, i);
        for (int version = 1; version <= section->version; version++) {
            // The two saves named before_* have tests of their own.
            if (!any_has(REALMS "save.json", section->key, version) &&
                !any_has(TEST_DATA_DIR "/before_*.json", section->key, version)) {
                fail_at(HERE, "no realm has version %d of \"%s\": run scripts/keep-realm.sh",
                        version, section->key);
            }
        }
    }
    bg_realm_destroy(realm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(each_old_database_loads_whole_and_plays_on),
        SERVED(so_does_each_old_save),
        SERVED(so_does_one_whose_rows_are_in_the_spool),
        SERVED(every_version_of_every_section_is_kept_in_a_realm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
