// Realms that releases stored, in tests/data/realms: each loads whole and plays on.
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/balance/values.h"
#include "server/client.h"
#include "server/served.h"
#include "support/cluster.h"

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

// A later release may add members, and drop an empty list if `stored`. `where` is a JSON path.
static void assert_within(json_t *old, const json_t *now, bool stored, const char *where) {
    if (stored && !now && json_is_array(old) && json_array_size(old) == 0) {
        return;
    }
    if (!now || json_typeof(old) != json_typeof(now) ||
        json_array_size(old) != json_array_size(now) ||
        !(json_is_object(old) || json_is_array(old) || json_equal(old, now))) {
        fail_at(HERE, "%s was %.300s, and is %.300s", where, json_dumps(old, JSON_ENCODE_ANY),
                now ? json_dumps(now, JSON_ENCODE_ANY) : "missing");
    }
    char inner[256];
    for (size_t i = 0; i < json_array_size(old); i++) {
        snprintf(inner, sizeof inner, "%.200s[%zu]", where, i);
        assert_within(json_array_get(old, i), json_array_get(now, i), stored, inner);
    }
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        const char *key = json_object_iter_key(at);
        snprintf(inner, sizeof inner, "%.200s.%.50s", where, key);
        assert_within(json_object_iter_value(at), json_object_get(now, key), stored, inner);
    }
}

static json_t *body_heard(void) {
    return parsed(strstr(heard, "\r\n\r\n"));
}

// A later release may put quests among the old ones, which keep their order.
static void drop_later_quests(const json_t *old, json_t *now) {
    for (size_t i = 0; i < json_array_size(now);) {
        if (json_equal(json_object_get(json_array_get(old, i), "id"),
                       json_object_get(json_array_get(now, i), "id"))) {
            i++;
        } else {
            json_array_remove(now, i);
        }
    }
}

// The first release still ranked the banned player, who came last.
static void drop_the_banned(json_t *old) {
    json_t *rows = json_object_get(old, "rankings");
    size_t last = json_array_size(rows) - 1;
    if (strcmp(text_of(json_array_get(rows, last), "name"), "Tugarin") == 0) {
        json_array_remove(rows, last);
        json_object_set_new(old, "total", json_integer((json_int_t)last));
    }
}

static void assert_heard(json_t *old, const char *what) {
    json_t *now = body_heard();
    if (strcmp(what, "quests") == 0) {
        drop_later_quests(json_object_get(old, "quests"), json_object_get(now, "quests"));
    } else if (strncmp(what, "rankings", strlen("rankings")) == 0) {
        drop_the_banned(old);
    } else if (strcmp(what, "rules") == 0) {
        // They are keyed by turn there. The stored balance shows that each is kept.
        json_object_del(old, "quests");
    }
    assert_within(old, now, false, what);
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

// A later release may add tables, constants and columns to it.
static void assert_balance_kept(json_t *old, json_t *now) {
    json_t *files = json_object_get(old, "files");
    const json_t *files_now = json_object_get(now, "files");
    assert_that(json_array_size(files) > 0);
    for (size_t i = 0; i < json_array_size(files); i++) {
        for (const char *line = text_of(json_array_get(files, i), "csv"); *line;) {
            size_t size = strcspn(line, "\n");
            bool kept = false;
            for (size_t j = 0; j < json_array_size(files_now) && !kept; j++) {
                const char *csv = text_of(json_array_get(files_now, j), "csv");
                kept = memmem(csv, strlen(csv), line, size) != NULL;
            }
            if (!kept) {
                fail_at(HERE, "the balance has lost %.*s", (int)size, line);
            }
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
        if (json_equal(json_object_get(section, "version"), json_object_get(loaded, "version"))) {
            assert_within(section, loaded, true, json_object_iter_key(at));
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

static void sign_as(const json_t *player) {
    snprintf(signature, sizeof signature, "Authorization: Bearer %s\r\n", text_of(player, "token"));
}

static void assert_sees_the_same(const json_t *player) {
    sign_as(player);
    json_t *views = json_object_get(player, "views");
    assert_that(json_object_size(views) > 0);
    for (void *at = json_object_iter(views); at; at = json_object_iter_next(views, at)) {
        assert_equal(ask(path_in("views/", json_object_iter_key(at)), "", NULL), 200);
        assert_heard(json_object_iter_value(at), json_object_iter_key(at));
    }
}

// Leaves the first player signed in.
static void assert_remembers(json_t *known) {
    const json_t *players = json_object_get(known, "players");
    for (size_t i = json_array_size(players); i-- > 0;) {
        assert_sees_the_same(json_array_get(players, i));
    }
    json_t *receipt = json_object_get(known, "receipt");
    char key[128];
    snprintf(key, sizeof key, "Idempotency-Key: %s\r\n", text_of(receipt, "key"));
    assert_equal(post(path_in("commands/", text_of(receipt, "command")), key,
                      json_object_get(receipt, "arguments")),
                 200);
    assert_heard(json_object_get(receipt, "reply"), "the receipt");
    json_t *login =
        json_pack("{ssss}", "name", text_of(known, "name"), "password", text_of(known, "password"));
    assert_equal(post("login", "", login), 200);
    json_decref(login);
}

// Each march that was on the road has ended in a report, but for guests, who have arrived.
static void assert_marches_ended(const json_t *player) {
    const json_t *city = json_object_get(json_object_get(player, "views"), "city");
    const json_t *marches = json_object_get(city, "marches");
    sign_as(player);
    for (size_t i = 0; i < json_array_size(marches); i++) {
        const json_t *march = json_array_get(marches, i);
        bool guest = strcmp(text_of(march, "mission"), "reinforce") == 0;
        char mention[64];
        snprintf(mention, sizeof mention, "\"%s\":%lld,", guest ? "id" : "march",
                 json_integer_value(json_object_get(march, "id")));
        assert_equal(ask(guest ? "views/city" : "views/reports", "", NULL), 200);
        assert_contains(heard, mention);
    }
    assert_equal(ask("views/city", "", NULL), 200);
    assert_contains(heard, "\"orders\":[]");
    json_t *now = body_heard();
    marches = json_object_get(now, "marches");
    for (size_t i = 0; i < json_array_size(marches); i++) {
        assert_string_equal(text_of(json_array_get(marches, i), "state"), "stationed");
    }
    json_decref(now);
}

// These realms were played with their release's built-in balance, so every line that is built in
// now, of any table, is either new to them or theirs already.
static void assert_takes_up_new_lines(json_t *sections) {
    const BgBalance *built_in = served.options.balance;
    const json_t *files = json_object_get(json_object_get(sections, "balance"), "files");
    BG_EACH_FILE (file, built_in) {
        int lines = -1;
        for (size_t i = 0; i < json_array_size(files); i++) {
            const char *name = text_of(json_array_get(files, i), "file");
            size_t size = strcspn(name, ".");
            bool ours = size == strlen(file.name) && strncmp(name, file.name, size) == 0;
            for (const char *at = text_of(json_array_get(files, i), "csv"); ours && *at; at++) {
                lines += *at == '\n';
            }
        }
        // Stories are not stored, and so are the built-in ones.
        if (file.part && file.part->table->prose ? lines != -1 : lines < bg_file_lines(&file)) {
            fail_at(HERE, "%s has %d lines of %d", file.name, lines, bg_file_lines(&file));
        }
    }
}

static void assert_builds(const char *type) {
    char path[64];
    snprintf(path, sizeof path, "views/free_place?type=%s", type);
    assert_equal(ask(path, "", NULL), 200);
    json_t *place = body_heard();
    json_object_set_new(place, "type", json_string(type));
    assert_equal(post("commands/build", "", place), 200);
    json_decref(place);
}

static void assert_plays_on(const char *folder) {
    assert_rows_kept(folder);
    json_t *known = parsed(read_file(path_in(folder, "known.json")));
    // Or its token would have expired by now.
    served.wall = json_integer_value(json_object_get(known, "made"));
    served.options.wishes = BG_NO_WISHES;
    served_start();
    assert_remembers(known);

    assert_equal(ask("commands/dev_advance", "", "{'seconds':21600}"), 200);
    const json_t *players = json_object_get(known, "players");
    for (size_t i = json_array_size(players); i-- > 0;) {
        assert_marches_ended(json_array_get(players, i));
    }
    json_decref(known);
    assert_equal(ask("commands/train", "", "{'troop':'infantry','count':1}"), 200);
    assert_builds("smithy");
    assert_builds("market");
    sign_up("Sadko");
    assert_equal(metric("rule_failures_total"), 0);
    assert_that(served_stop());
    json_t *sections = sections_now();
    assert_takes_up_new_lines(sections);
    json_decref(sections);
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

static void copy_database(const char *folder) {
    copy_file(path_in(folder, "realm.db"), "realm.db");
}

// Loads it there, stores what that changed, and takes a copy to serve.
static void restore_dump(const char *folder) {
    cluster_sql("DROP SCHEMA IF EXISTS bogatyri CASCADE");
    cluster_run_file(path_in(folder, "postgresql.sql"));
    BgRefusal why;
    BgStore *store = bg_store_open(cluster_url, BG_TO_WRITE, &why);
    if (!store) {
        fail_at(HERE, "%s", why.detail);
    }
    BgRealm *realm = bg_hosted_load(store, served.options.balance, &BG_NO_WISHES, false, &why);
    write_file("realm.db", "");
    check_outcome(HERE,
                  realm && bg_hosted_store(realm, store, false, &why) &&
                      store->copy(store, "realm.db", &why),
                  &why, BG_OK);
    bg_realm_destroy(realm);
    store->close(store);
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

TEST(so_does_each_old_realm_in_postgresql) {
    for_each_realm(restore_dump);
}

// A realm this small never has a spool by itself. This one's rows were committed over stale ones,
// together with deletions for far-off players, which made the commit wide enough.
TEST(so_does_one_whose_rows_are_in_the_spool) {
    copy_file(TEST_DATA_DIR "/realms/1/spooled.db", "realm.db");
    assert_plays_on(TEST_DATA_DIR "/realms/1/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(each_old_database_loads_whole_and_plays_on),
        SERVED(so_does_each_old_save),
        SERVED(so_does_one_whose_rows_are_in_the_spool),
        SERVED(so_does_each_old_realm_in_postgresql),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
