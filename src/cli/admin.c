// Turns the words after `admin` into an admin request, and its reply into the outcome.
#include "cli/admin.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/qr.h"
#include "core/text.h"
#include "game/spelling.h"
#include "server/host/accounts.h"
#include "server/host/names.h"
#include "server/log.h"

typedef struct {
    const char *word;
    const char *usage; // a word in brackets may be left out
    const char *act;
    const char *keys[BG_ADMIN_WORDS - 1];
    const char *summary;
    const char *done;
} Verb;

static const Verb verbs[] = {
    {"grant", "NAME", "grant", {"whom"}, "makes a player a moderator", "The role is granted."},
    {"revoke", "NAME", "revoke", {"whom"}, "takes the role away", "The role is revoked."},
    {"ban", "NAME", "ban", {"whom"}, "signs a player out and refuses their logins", "Banned."},
    {"unban", "NAME", "unban", {"whom"}, "lifts a ban", "The ban is lifted."},
    {"mute",
     "NAME TIME",
     "mute",
     {"whom", "seconds"},
     "refuses their messages and letters",
     "Muted."},
    {"unmute", "NAME", "unmute", {"whom"}, "lifts a mute", "The mute is lifted."},
    {"rename",
     "NAME NEW",
     "rename_player",
     {"whom", "name"},
     "changes the name that a player shows and logs in by",
     "Renamed."},
    {"remove",
     "NAME",
     "remove_player",
     {"whom"},
     "deletes a player and their town for good",
     "Removed."},
    {"reset-password", "NAME", "reset_password", {"whom"}, "prints a new, random password"},
    {"announce", "TEXT", "announce", {"text"}, "writes in the world's channel", "Announced."},
    {"remove-message", "ID", "remove_message", {"message"}, "removes a message", "Removed."},
    {"rename-circle",
     "ID NAME",
     "rename_circle",
     {"circle", "name"},
     "gives a Circle another name",
     "Renamed."},
    {"dissolve-circle",
     "ID",
     "dissolve_circle",
     {"circle"},
     "turns out all its members",
     "Dissolved."},
    {"season start",
     "DAYS",
     "start_season",
     {"days"},
     "gives a realm without end a season on its towns, after a backup",
     "The season has begun."},
    {"season next",
     "",
     "next_season",
     {0},
     "after a season and a backup: a new map and new towns for everyone",
     "The next season has begun. Accounts, Circles and the chronicle are kept."},
    {"pause", "", "pause", {0}, "stops the clock", "The realm is paused."},
    {"resume", "", "resume", {0}, "starts it again", "The realm is resumed."},
    {"sign-up",
     "MODE",
     "set_sign_up",
     {"sign_up"},
     "open, closed or invitation",
     "Sign-up is set."},
    {"invite",
     "[USES] [TIME]",
     "create_invitation",
     {"uses", "seconds"},
     "prints a link (1 use, 7d); none works while sign-up is closed"},
    {"revoke-invitation", "CODE", "revoke_invitation", {"code"}, "withdraws one", "Withdrawn."},
    {"invitations", "", "invitations", {0}, "lists those that can be used"},
    {"players",
     "[TEXT] [SKIP]",
     "players",
     {"name", "offset"},
     "lists 200 whose names hold TEXT, after the first SKIP"},
    {"circles",
     "[TEXT] [SKIP]",
     "circles",
     {"name", "offset"},
     "lists Circles likewise, with their ids"},
    {"chat", "", "chat", {0}, "lists the world's messages, with their ids"},
    {"log", "[ID]", "log", {"before"}, "lists the last 50 acts, or those before ID"},
};

void bg_admin_describe(FILE *out) {
    fputc('\n', out);
    for (int i = 0; i < BG_COUNT_OF(verbs); i++) {
        char usage[32];
        snprintf(usage, sizeof usage, "%s %s", verbs[i].word, verbs[i].usage);
        fprintf(out, "  %-24s%s\n", usage, verbs[i].summary);
    }
    fputs("\nA TIME is real time, such as 90s, 30m, 12h or 7d.\n", out);
}

// The act `season` is named by two words, which become one.
static bool join_words(BgRun *run) {
    const char **words = run->options.words;
    if (!words[0] || strcmp(words[0], "season") != 0) {
        return true;
    }
    bool starts = words[1] && strcmp(words[1], "start") == 0;
    if (!starts && !(words[1] && strcmp(words[1], "next") == 0)) {
        return bg_refusal_set(&run->why, BG_MALFORMED, "admin season takes next, or start DAYS.");
    }
    words[0] = starts ? "season start" : "season next";
    words[1] = words[2];
    words[2] = NULL;
    return true;
}

static const Verb *find_verb(BgRun *run) {
    const char *const *words = run->options.words;
    for (int i = 0; words[0] && i < BG_COUNT_OF(verbs); i++) {
        const Verb *verb = &verbs[i];
        if (strcmp(verb->word, words[0]) != 0) {
            continue;
        }
        for (int at = 0; at < BG_COUNT_OF(verb->keys); at++) {
            if (words[at + 1] ? !verb->keys[at] : verb->keys[at] && verb->usage[0] != '[') {
                bg_refusal_set(&run->why, BG_MALFORMED,
                               "admin %s takes %s. Put quotes around what has spaces.", verb->word,
                               *verb->usage ? verb->usage : "no argument");
                return NULL;
            }
        }
        return verb;
    }
    char quoted[BG_QUOTED_SIZE];
    bg_refusal_set(&run->why, BG_MALFORMED, "admin %s%s.",
                   words[0] ? "has no act " : "needs an act",
                   words[0] ? bg_quoted(words[0], quoted) : "");
    return NULL;
}

static json_t *read_time(const char *word, BgRefusal *why) {
    static const char units[] = "smhd";
    static const int64_t seconds[] = {1, 60, 3600, BG_DAY};
    size_t digits = strspn(word, "0123456789");
    const char *unit = word[digits] && !word[digits + 1] ? strchr(units, word[digits]) : NULL;
    if (digits == 0 || digits > 9 || !unit) {
        char quoted[BG_QUOTED_SIZE];
        bg_refusal_set(why, BG_MALFORMED, "%s is not a time such as 90s, 30m, 12h or 7d.",
                       bg_quoted(word, quoted));
        return NULL;
    }
    return json_integer(strtoll(word, NULL, 10) * seconds[unit - units]);
}

// NULL after filling `why`.
static json_t *read_value(const char *key, const char *word, BgRefusal *why) {
    if (strcmp(key, "seconds") == 0) {
        return read_time(word, why);
    }
    bool counted = strcmp(key, "message") == 0 || strcmp(key, "circle") == 0 ||
                   strcmp(key, "uses") == 0 || strcmp(key, "before") == 0 ||
                   strcmp(key, "offset") == 0 || strcmp(key, "limit") == 0 ||
                   strcmp(key, "days") == 0;
    int64_t number = 0;
    json_t *value = counted ? NULL : json_string(word);
    if (counted && bg_read_number(word, 0, &number) == BG_SPELT_WELL) {
        value = json_integer(number);
    }
    if (!value) {
        char quoted[BG_QUOTED_SIZE];
        bg_refusal_set(why, BG_MALFORMED, "%s is not %s.", bg_quoted(word, quoted),
                       counted ? "a whole number" : "UTF-8 text");
    }
    return value;
}

static bool add(json_t *request, const char *key, const char *word, BgRefusal *why) {
    bool outer = strcmp(key, "whom") == 0 || strcmp(key, "hash") == 0;
    json_t *value = read_value(key, word, why);
    return value && (json_object_set_new(outer ? request : json_object_get(request, "arguments"),
                                         key, value) == 0 ||
                     bg_refusal_set(why, BG_INTERNAL, "Memory ran out."));
}

// The password is made here, so that only its hash passes through the database.
static bool word_request(BgRun *run, const Verb *verb, json_t *request, char *password) {
    const BgOptions *options = &run->options;
    for (int at = 0; at < BG_COUNT_OF(verb->keys) && options->words[at + 1]; at++) {
        if (!add(request, verb->keys[at], options->words[at + 1], &run->why)) {
            return false;
        }
    }
    if (options->reason && !add(request, "reason", options->reason, &run->why)) {
        return false;
    }
    if (verb->keys[1] && strcmp(verb->keys[1], "offset") == 0) {
        return add(request, "limit", "200", &run->why);
    }
    if (strcmp(verb->act, "reset_password") != 0) {
        return true;
    }
    char hash[BG_PASSWORD_HASH_SIZE];
    if (sodium_init() < 0) {
        return bg_refusal_set(&run->why, BG_INTERNAL, "libsodium cannot start.");
    }
    bg_make_password(password);
    return bg_hash_password(password, hash)
               ? add(request, "hash", hash, &run->why)
               : bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
}

// Of a new invitation. Only the host knows at which address its friends will find the realm.
static void print_link(const BgRun *run, const json_t *code) {
    if (json_is_string(code) && *run->options.url) {
        char link[BG_ORIGIN_SIZE + 80];
        snprintf(link, sizeof link, "%s/?invite=%s", run->options.url, json_string_value(code));
        puts(bg_defuse(link));
        bg_print_qr(link);
    } else if (code && isatty(STDOUT_FILENO)) {
        puts("With --url, this prints the whole link and its QR code.");
    }
}

static bool report(BgRun *run, const char *done) {
    json_t *reply = json_loads(bg_buffer_text(&run->text), 0, NULL);
    const char *detail =
        reply ? json_string_value(json_object_get(reply, "detail")) : "The reply cannot be read.";
    if (detail) {
        run->wrong_call = json_integer_value(json_object_get(reply, "status")) == 400;
        bg_refusal_set(&run->why, BG_NOT_ALLOWED, "%s", detail);
    } else if (!bg_admin_print(reply)) {
        puts(done);
    }
    print_link(run, json_object_get(json_object_get(reply, "invitation"), "code"));
    json_decref(reply);
    return !detail;
}

static bool administer(BgRun *run) {
    const Verb *verb = join_words(run) ? find_verb(run) : NULL;
    char password[BG_PASSWORD_SIZE] = "";
    json_t *request = verb ? json_pack("{s:s, s:{}}", "act", verb->act, "arguments") : NULL;
    bool worded = verb && word_request(run, verb, request, password);
    char *text = worded ? json_dumps(request, JSON_COMPACT) : NULL;
    json_decref(request);
    run->wrong_call = !worded;
    bool done = worded && (text || bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.")) &&
                bg_admin_send(run, text) && report(run, verb->done ? verb->done : password);
    free(text);
    return done;
}

bool bg_run_admin(BgRun *run) {
    bool done = administer(run);
    bg_defuse(run->why.detail);
    return done;
}
