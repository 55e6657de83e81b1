// Bad values in every argument of every command and view. The driver checks that each refusal
// leaves the state's hash as it was.
#include <stdio.h>
#include <string.h>

#include "contracts/settlement.h"
#include "game/json_reader.h"
#include "support/driver.h"

typedef struct {
    const char *name;
    const char *arguments; // with every argument that it takes
} Example;

static const Example commands[] = {
    {"build", "{'type':'house','x':2,'y':2}"},
    {"upgrade", "{'building':1}"},
    {"move", "{'building':1,'x':2,'y':2}"},
    {"demolish", "{'building':1}"},
    {"cancel", "{'order':1}"},
    {"hurry", "{'order':1}"},
    {"set_workers", "{'job':'farmer','count':5}"},
    {"fill_jobs", "{}"},
    {"restart", "{}"},
    {"set_tribute", "{'pay':true}"},
    {"charter_choose", "{'charter':'ploughland'}"},
    {"feast", "{}"},
    {"craft", "{'craft':'axes'}"},
    {"quest_claim", "{'quest':'first_house'}"},
    {"vacation_start", "{'days':2}"},
    {"vacation_end", "{}"},
    {"note_leaving", "{}"},
    {"read_absence", "{}"},
    {"train", "{'troop':'infantry','count':1,'take_workers':true}"},
    {"dismiss", "{'troop':'infantry','count':1}"},
    {"set_garrison", "{'troop':'infantry','count':1}"},
    {"march", "{'mission':'attack','x':1,'y':1,'troops':{'infantry':1},'cargo':{'wood':1},'rally':"
              "1,'join':1,'bogatyr':'ilya'}"},
    {"bogatyr_choose", "{'bogatyr':'ilya','replaces':'sadko'}"},
    {"bogatyr_train", "{'bogatyr':'ilya','quality':'wit'}"},
    {"journey_start", "{'journey':'stuck_cart','bogatyr':'ilya'}"},
    {"journey_choose", "{'journey':'stuck_cart','choice':'lift'}"},
    {"journey_recall", "{'journey':'stuck_cart'}"},
    {"recall", "{'march':1}"},
    {"exchange", "{'give':'wood','get':'stone','amount':10}"},
    {"offer", "{'give':{'wood':1},'get':{'stone':1}}"},
    {"offer_take", "{'offer':1}"},
    {"offer_cancel", "{'offer':1}"},
    {"read_reports", "{'report':1}"},
    {"letter_send", "{'player':1,'text':'Hail'}"},
    {"read_letters", "{'letter':1}"},
    {"circle_found", "{'name':'Druzhina','open':true}"},
    {"circle_join", "{'circle':1}"},
    {"circle_leave", "{}"},
    {"circle_admit", "{'player':1}"},
    {"circle_decline", "{'player':1}"},
    {"circle_expel", "{'player':1}"},
    {"circle_set_role", "{'player':1,'role':'elder'}"},
    {"circle_set_open", "{'open':true}"},
    {"chat_send", "{'channel':'world','text':'Hail','report':1}"},
    {"chat_read", "{'channel':'world','message':1}"},
    {"block", "{'player':1}"},
    {"unblock", "{'player':1}"},
    {"dev_advance", "{'seconds':1}"},
    {"dev_set_resources", "{'wood':1,'food':1,'stone':1,'metal':1,'gold':1,'crystals':1}"},
    {"dev_set_level", "{'building':1,'level':2}"},
    {"dev_add_troops", "{'troop':'infantry','count':1}"},
};

static const Example views[] = {
    {"city", "{}"},
    {"glance", "{}"},
    {"charters", "{}"},
    {"next_feast", "{}"},
    {"crafts", "{}"},
    {"captives", "{}"},
    {"absence", "{}"},
    {"vacation", "{}"},
    {"rules", "{}"},
    {"season", "{}"},
    {"horde", "{}"},
    {"chronicle", "{'season':0,'offset':0,'limit':1}"},
    {"effects", "{}"},
    {"glory", "{}"},
    {"bogatyrs", "{}"},
    {"journeys", "{}"},
    {"catalog", "{}"},
    {"can_build", "{'type':'house','x':2,'y':2}"},
    {"building", "{'building':1}"},
    {"free_place", "{'type':'house'}"},
    {"quests", "{}"},
    {"battle", "{'infantry':1,'enemy_archer':1,'wall':1,'tired':true}"},
    {"map", "{'x':128,'y':128,'radius':1}"},
    {"nearest", "{'kind':'camp','level':1,'resource':'wood'}"},
    {"realm_map", "{'near':true}"},
    {"terrain", "{'x':128,'y':128,'radius':1}"},
    {"forecast", "{'mission':'attack','x':1,'y':1,'infantry':1,'archer':1,'cavalry':1,'siege':1}"},
    {"reports", "{'before':1,'limit':1}"},
    {"route", "{'mission':'transport','x':1,'y':1,'infantry':1,'wood':1}"},
    {"market", "{}"},
    {"offers", "{'give':'wood','get':'stone'}"},
    {"exchange_quote", "{'give':'wood','get':'stone','amount':10}"},
    {"offer_quote", "{'give':'wood','get':'stone','amount':10,'asked':10}"},
    {"rallies", "{}"},
    {"outposts", "{}"},
    {"outpost", "{'x':1,'y':1}"},
    {"kiev", "{}"},
    {"intel", "{'player':1}"},
    {"player", "{'player':1}"},
    {"letters", "{'before':1,'limit':1}"},
    {"shared_report", "{'channel':'world','message':1}"},
    {"circles", "{'offset':0,'limit':1}"},
    {"circle", "{'circle':1}"},
    {"rankings", "{'of':'circles','by':'bandits','offset':0,'limit':1}"},
    {"chat", "{'channel':'world','after':1}"},
    {"blocked", "{}"},
    {"training", "{'troop':'infantry','count':1,'take_workers':true}"},
};

static BgPlayerId ilya;

static int set_up(void **state) {
    game_set_up(state);
    ilya = game_found("Ilya");
    return 0;
}

typedef struct {
    GameEntry *entry;
    const char *name;
    json_t *root;
} Probe;

// Calls with `key` of `object` set to the JSON text `value`, and puts the old value back.
static BgCode call_with(const Probe *probe, json_t *object, const char *key, const char *value) {
    json_t *old = json_incref(json_object_get(object, key));
    json_object_set_new(object, key, json_loads(value, JSON_DECODE_ANY, NULL));
    char text[512] = {0};
    assert_that(json_dumpb(probe->root, text, sizeof text - 1, 0) < sizeof text);
    if (old) {
        json_object_set_new(object, key, old);
    } else {
        json_object_del(object, key);
    }
    return game_call(HERE, probe->entry, ANY_OUTCOME, ilya, probe->name, "%s", text);
}

static void assert_named_in_a_400(const Probe *probe, json_t *object, const char *key,
                                  const char *value) {
    if (bg_code_status(call_with(probe, object, key, value)) != 400) {
        fail_at(HERE, "%s took %s for %s", probe->name, value, key);
    }
    assert_contains(bg_refusal(game.realm)->detail, key);
}

static void probe_number(const Probe *probe, json_t *object, const char *key) {
    assert_named_in_a_400(probe, object, key, game.from_query ? "\"7x\"" : "\"7\"");
    assert_named_in_a_400(probe, object, key, game.from_query ? "\"9223372036854775808\"" : "1e19");
    assert_named_in_a_400(probe, object, key, game.from_query ? "\"-5\"" : "9223372036854775807");
    // An id may be this large, and is then unknown; some only bound a page or move a bookmark.
    int status = bg_code_status(call_with(probe, object, key, "4294967297"));
    assert_that(status == 400 || status == 404 || strcmp(key, "before") == 0 ||
                strcmp(key, "after") == 0 || strcmp(probe->name, "chat_read") == 0);
    // These may mean something; the driver fails the test if they cause a fault.
    call_with(probe, object, key, "0");
    call_with(probe, object, key, "100000");
    call_with(probe, object, key, "2147483647");
}

static void probe_object(const Probe *probe, json_t *object) {
    static const char *const never_right[] = {"-5", "1.5", "null", "[]", "\"\"", "\"seven\""};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value) {
        // The last two are text, which the rules judge where any text is taken.
        bool is_text = strcmp(key, "text") == 0 || strcmp(key, "name") == 0 ||
                       strcmp(key, "quest") == 0 || strcmp(key, "journey") == 0 ||
                       strcmp(key, "choice") == 0;
        for (int i = 0; i < BG_COUNT_OF(never_right) - 2 * is_text; i++) {
            assert_named_in_a_400(probe, object, key, never_right[i]);
        }
        if (json_is_integer(value)) {
            probe_number(probe, object, key);
        } else if (json_is_object(value)) {
            probe_object(probe, value);
        } else {
            assert_named_in_a_400(probe, object, key, "1");
        }
    }
    assert_named_in_a_400(probe, object, "colour", "1");
    assert_equal(bg_refusal(game.realm)->code, BG_UNKNOWN_FIELD);
}

static json_t *example_for(const char *name, const Example *examples, int count) {
    for (const Example *example = examples; example < examples + count; example++) {
        if (strcmp(example->name, name) == 0) {
            char text[256];
            snprintf(text, sizeof text, "%s", example->arguments);
            for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
                *quote = '"';
            }
            return json_loads(text, 0, NULL);
        }
    }
    fail_at(HERE, "%s needs an example in this file", name);
}

static void probe_all(GameEntry *entry, const char *name_at(int), const Example *examples,
                      int count) {
    for (int i = 0; name_at(i); i++) {
        Probe probe = {entry, name_at(i), example_for(name_at(i), examples, count)};
        probe_object(&probe, probe.root);
        game_call(HERE, entry, BG_WRONG_TYPE, ilya, probe.name, "[]");
        game_call(HERE, entry, BG_WRONG_TYPE, ilya, probe.name, "null");
        game_call(HERE, entry, BG_UNKNOWN_PLAYER, PLAYER(2), probe.name, "{}");
        json_decref(probe.root);
    }
    game_check();
}

TEST(every_command_refuses_bad_arguments_by_name) {
    probe_all(bg_game_command, bg_game_command_name, commands, BG_COUNT_OF(commands));
}

TEST(every_view_refuses_bad_arguments_by_name_from_json_and_from_a_query) {
    probe_all(bg_game_view, bg_game_view_name, views, BG_COUNT_OF(views));
    game.from_query = true;
    probe_all(bg_game_view, bg_game_view_name, views, BG_COUNT_OF(views));
    view(ilya, "can_build", "{'type':'house','x':'2','y':'02'}");
    assert_true(flag_at("allowed"));
}

TEST(a_refusal_says_what_would_be_right) {
    command_refused(BG_MISSING_FIELD, ilya, "build", "{'type':'house','x':2}");
    assert_string_equal(bg_refusal(game.realm)->detail, "Field \"y\" is missing.");
    command_refused(BG_OUT_OF_RANGE, ilya, "dev_advance", "{'seconds':2592001}");
    assert_string_equal(bg_refusal(game.realm)->detail,
                        "Field \"seconds\" must be a whole number from 0 to 2592000.");
    command_refused(BG_OUT_OF_RANGE, ilya, "set_workers", "{'job':'Farmer','count':1}");
    assert_contains(bg_refusal(game.realm)->detail, "must be one of farmer, woodcutter,");
    command_refused(BG_OFF_GRID, ilya, "build", "{'type':'house','x':23,'y':0}");
    assert_equal(bg_code_status(BG_OFF_GRID), 400);
}

TEST(a_name_with_more_after_a_nul_is_not_that_name) {
    command_refused(BG_OUT_OF_RANGE, ilya, "build", "{'type':'house\\u0000x','x':2,'y':2}");
    game.from_query = true;
    view_refused(BG_WRONG_TYPE, ilya, "building", "{'building':'1\\u00002'}");
}

TEST(unknown_names_and_dev_commands_are_refused) {
    command_refused(BG_UNKNOWN_COMMAND, ilya, "city", "{}");
    view_refused(BG_UNKNOWN_VIEW, ilya, "a\nb", "{}");
    assert_string_equal(bg_refusal(game.realm)->detail, "There is no view \"a\\u000ab\".");
    game.dev = false;
    for (int i = 0; bg_game_command_name(i); i++) {
        BgCode code = try_command(ilya, bg_game_command_name(i), "{}");
        assert_equal(code == BG_DEV_ONLY, strncmp(bg_game_command_name(i), "dev_", 4) == 0);
    }
}

static bool refuse_afterwards(BgRealm *realm, void *context) {
    (void)context;
    return bg_refuse(realm, BG_CANNOT_STORE, "The key cannot be kept.");
}

TEST(a_hosts_work_shares_the_commands_transaction) {
    uint64_t before = game_hash();
    BgCall call = {ilya, "fill_jobs", .then = refuse_afterwards};
    assert_false(bg_game_command(game.realm, &call, &game.text));
    assert_that(game_hash() == before);
}

TEST(text_that_is_not_plain_json_is_refused_with_its_place) {
    static const struct {
        const char *text;
        BgCode code;
    } cases[] = {
        {"", BG_MALFORMED},
        {"{} {}", BG_MALFORMED},
        {"{\"a\":\"\xFF\"}", BG_MALFORMED},
        {"{\"a\":\"x\ny\"}", BG_MALFORMED},
        {"{\"a\":1,\"a\":1}", BG_DUPLICATE_FIELD},
        {"{\"count\":9223372036854775808}", BG_OUT_OF_RANGE},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        BgRefusal why;
        assert_null(bg_json_parse(cases[i].text, strlen(cases[i].text), &why));
        assert_equal(why.code, cases[i].code);
        assert_contains(why.detail, "at line ");
        assert_null(strchr(why.detail, '\n'));
    }
    static char deep[100000];
    memset(deep, '[', sizeof deep);
    assert_null(bg_json_parse(deep, sizeof deep, &(BgRefusal){0}));
}

TEST(a_whole_number_may_have_a_point_while_it_is_exact) {
    command(ilya, "dev_advance", "{'seconds':7.0}");
    command(ilya, "dev_advance", "{'seconds':1e3}");
    assert_equal(number_at("now"), 1007);
    command_refused(BG_WRONG_TYPE, ilya, "dev_advance", "{'seconds':7.000001}");
    command_refused(BG_WRONG_TYPE, ilya, "dev_advance", "{'seconds':'7'}");
    assert_contains(bg_refusal(game.realm)->detail, "2592000, without quotes.");
    view(ilya, "battle", "{'seed':9007199254740991.0}");
    view_refused(BG_OUT_OF_RANGE, ilya, "battle", "{'seed':9007199254740993.0}");
    assert_contains(bg_refusal(game.realm)->detail, ", with no point or exponent.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(every_command_refuses_bad_arguments_by_name),
        IN_GAME(every_view_refuses_bad_arguments_by_name_from_json_and_from_a_query),
        IN_GAME(a_refusal_says_what_would_be_right),
        IN_GAME(a_name_with_more_after_a_nul_is_not_that_name),
        IN_GAME(unknown_names_and_dev_commands_are_refused),
        IN_GAME(a_hosts_work_shares_the_commands_transaction),
        IN_GAME(text_that_is_not_plain_json_is_refused_with_its_place),
        IN_GAME(a_whole_number_may_have_a_point_while_it_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
