// Replies as lines, with tabs between their columns.
#include <time.h>

#include "cli/admin.h"
#include "contracts/script.h"
#include "core/text.h"
#include "server/log.h"

static long long number_of(const json_t *item, const char *key) {
    return json_integer_value(json_object_get(item, key));
}

static void print_text(const json_t *item, const char *key, const char *otherwise) {
    const char *given = json_string_value(json_object_get(item, key));
    char text[BG_MESSAGE_SIZE];
    bg_text_copy(text, sizeof text, given && *given ? given : otherwise);
    printf("\t%s", bg_defuse(text));
}

static void print_time(const char *before, const json_t *item, const char *key) {
    char stamp[32] = "?";
    struct tm parts;
    if (gmtime_r(&(time_t){number_of(item, key)}, &parts)) {
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", &parts);
    }
    printf("\t%s%s", before, stamp);
}

static void print_player(const json_t *item) {
    printf("%lld", number_of(item, "player"));
    print_text(item, "name", "-");
    fputs(json_is_true(json_object_get(item, "moderator")) ? "\tmoderator" : "", stdout);
    fputs(json_object_get(item, "muted_until") ? "\tmuted" : "", stdout);
    if (json_is_true(json_object_get(item, "banned"))) {
        fputs("\tbanned", stdout);
        print_text(item, "ban_reason", "-");
    }
}

static void print_circle(const json_t *item) {
    printf("%lld", number_of(item, "circle"));
    print_text(item, "name", "-");
    printf("\t%lld", number_of(item, "size"));
    print_text(item, "leader_name", "-");
}

static void print_entry(const json_t *item) {
    printf("%lld", number_of(item, "id"));
    print_time("", item, "at");
    // No player's name is this short.
    print_text(item, "by_name", "-");
    print_text(item, "act", "-");
    if (json_object_get(item, "seconds")) {
        printf(" %llds", number_of(item, "seconds"));
    }
    print_text(item, "name", "-");
    print_text(item, "text", "-");
    print_text(item, "reason", "-");
}

static void print_invitation(const json_t *item) {
    char code[64];
    bg_text_copy(code, sizeof code, json_string_value(json_object_get(item, "code")));
    printf("/?invite=%s\tuses left: %lld", bg_defuse(code), number_of(item, "uses_left"));
    print_time("until ", item, "expires");
}

static void print_message(const json_t *item) {
    printf("%lld", number_of(item, "id"));
    print_text(item, "from", "-");
    print_text(item, "text", "-");
}

bool bg_admin_print(const json_t *reply) {
    static const struct {
        const char *key;
        void (*print)(const json_t *item);
    } lists[] = {{"players", print_player},        {"circles", print_circle},
                 {"entries", print_entry},         {"invitations", print_invitation},
                 {"invitation", print_invitation}, {"messages", print_message}};
    for (int i = 0; i < BG_COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(reply, lists[i].key);
        if (!list) {
            continue;
        }
        size_t count = json_is_array(list) ? json_array_size(list) : 1;
        for (size_t at = 0; at < count; at++) {
            lists[i].print(json_is_array(list) ? json_array_get(list, at) : list);
            putchar('\n');
        }
        bool more = json_is_true(json_object_get(reply, "more"));
        if (more && lists[i].print == print_entry) {
            fprintf(stderr, "`bogatyri admin log %lld` shows earlier acts.\n",
                    number_of(json_array_get(list, count - 1), "id"));
        } else if (more) {
            fprintf(stderr,
                    "There are more: `bogatyri admin %s TEXT SKIP`, where TEXT may be ''.\n",
                    lists[i].key);
        }
        return true;
    }
    return false;
}
