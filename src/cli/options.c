#include "cli/options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/backups/daily.h"
#include "cli/simulation/study.h"
#include "game/spelling.h"
#include "server/host/real_time.h"
#include "server/server.h"

// These confirm a loss or belong to one call, so a forgotten variable must not supply them.
#define TYPED_ONLY (BG_FLAG_YES | BG_FLAG_CITIES | BG_FLAGS_OF_SIMULATION | BG_FLAGS_OF_ADMIN)

#define VARIABLE_SIZE 48

typedef struct Flag Flag;

struct Flag {
    const char *name;
    const char *value; // what it is called in the help; NULL for a switch
    BgFlags group;
    const char *help;
    bool (*read)(const Flag *flag, const char *text, void *place, BgRefusal *why);
    size_t offset;
    int64_t min;
    int64_t max;
};

static bool read_switch(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    *(bool *)place = true;
    return !text || bg_refusal_set(why, BG_MALFORMED, "%s takes no value.", flag->name);
}

static bool read_text(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    *(const char **)place = text;
    return *text || bg_refusal_set(why, BG_MALFORMED, "%s is empty.", flag->name);
}

static bool read_number(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    int64_t *number = place;
    char quoted[BG_QUOTED_SIZE];
    return (bg_read_number(text, 0, number) == BG_SPELT_WELL && *number >= flag->min &&
            *number <= flag->max) ||
           bg_refusal_set(why, BG_OUT_OF_RANGE,
                          "%s takes a whole number from %lld to %lld, not %s.", flag->name,
                          (long long)flag->min, (long long)flag->max, bg_quoted(text, quoted));
}

static bool read_endpoint(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    (void)flag;
    return bg_endpoint_read(text, place, why);
}

static bool read_networks(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    (void)flag;
    return bg_networks_read(text, place, why);
}

static bool read_url(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    char quoted[BG_QUOTED_SIZE];
    return (bg_origin_of(text, place) && strlen(text) <= strlen(place) + 1) ||
           bg_refusal_set(why, BG_MALFORMED,
                          "%s takes http:// or https://, a host in lower-case ASCII and perhaps a "
                          "port, not %s.",
                          flag->name, bg_quoted(text, quoted));
}

static bool read_push_services(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    (void)flag;
    return bg_push_services_read(text, place, why);
}

static bool read_metrics(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    static const char *const ways[] = {
        [BG_METRICS_OFF] = "off", [BG_METRICS_LOCAL] = "local", [BG_METRICS_OPEN] = "open"};
    BgMetricsChoice *choice = place;
    int way = bg_names_find(&(BgNames)BG_NAMES(ways), text);
    choice->access = way >= 0 ? way : BG_METRICS_APART;
    char quoted[BG_QUOTED_SIZE];
    return way >= 0 || bg_endpoint_read(text, &choice->endpoint, why) ||
           bg_refusal_set(why, BG_OUT_OF_RANGE, "%s takes HOST:PORT, local, open or off, not %s.",
                          flag->name, bg_quoted(text, quoted));
}

static bool read_clock(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    bool manual = strcmp(text, "manual") == 0;
    *(bool *)place = manual;
    char quoted[BG_QUOTED_SIZE];
    return manual || strcmp(text, "real") == 0 ||
           bg_refusal_set(why, BG_OUT_OF_RANGE, "%s takes real or manual, not %s.", flag->name,
                          bg_quoted(text, quoted));
}

static bool read_language(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    *(bool *)place = strcmp(text, "ru") == 0;
    char quoted[BG_QUOTED_SIZE];
    return *(bool *)place || strcmp(text, "en") == 0 ||
           bg_refusal_set(why, BG_OUT_OF_RANGE, "%s takes en or ru, not %s.", flag->name,
                          bg_quoted(text, quoted));
}

static bool read_difficulty(const Flag *flag, const char *text, void *place, BgRefusal *why) {
    int64_t *difficulty = place;
    *difficulty = bg_names_find(&bg_difficulties, text);
    char quoted[BG_QUOTED_SIZE];
    return *difficulty >= 0 ||
           bg_refusal_set(why, BG_OUT_OF_RANGE, "%s takes easy, normal or hard, not %s.",
                          flag->name, bg_quoted(text, quoted));
}

#define AT(member) offsetof(BgOptions, member)

static const Flag all_flags[] = {
    {"--cities", "N", BG_FLAG_CITIES, "how many cities to add", read_number, AT(cities), 1,
     BG_MAX_PLAYER},
    {"--days", "N", BG_FLAGS_OF_SIMULATION, "how many game days to play (required)", read_number,
     AT(days), 1, 365},
    {"--players", "N", BG_FLAGS_OF_SIMULATION, "how many bots play as people do (required)",
     read_number, AT(players), 1, 1000},
    {"--out", "DIR", BG_FLAGS_OF_SIMULATION, "the folder for the report and its tables (required)",
     read_text, AT(out)},
    {"--against", "DIR", BG_FLAGS_OF_SIMULATION, "a second balance, played on the same seeds",
     read_text, AT(against)},
    {"--search", "N", BG_FLAGS_OF_SIMULATION,
     "lets the players' ways evolve for N generations toward the most glory", read_number,
     AT(search), 1, 1000},
    {"--seeds", "N", BG_FLAGS_OF_SIMULATION,
     "the maps on which each generation plays, one to a core (default 8)", read_number, AT(seeds),
     1, BG_MAX_SEEDS},
    {"--yes", NULL, BG_FLAG_YES, "goes ahead with what is refused without it", read_switch,
     AT(yes)},
    {"--db", "PATH", BG_FLAG_DB,
     "a file (default $XDG_DATA_HOME/bogatyri/realm.db) or a postgresql:// URL", read_text, AT(db)},
    {"--realm", "NAME", BG_FLAG_DB, "which realm of a PostgreSQL database (default main)",
     read_text, AT(realm)},
    {"--balance", "DIR", BG_FLAG_BALANCE, "a folder of CSV files that change the built-in balance",
     read_text, AT(balance)},
    {"--reason", "TEXT", BG_FLAGS_OF_ADMIN, "why, for the log; a banned player is told it too",
     read_text, AT(reason)},
    {"--language", "en|ru", BG_FLAG_LANGUAGE,
     "of the spreadsheet: ru has semicolons and decimal commas (default en)", read_language,
     AT(russian)},
    {"--listen", "HOST:PORT", BG_FLAGS_OF_SERVING,
     "where to listen (default 127.0.0.1:8080; port 0 takes a free one)", read_endpoint,
     AT(listen)},
    {"--url", "URL", BG_FLAGS_OF_SERVING | BG_FLAG_URL,
     "where players open the game, for its QR code and for invitations", read_url, AT(url)},
    {"--trusted-proxy", "LIST", BG_FLAGS_OF_SERVING,
     "addresses or networks whose X-Forwarded-For is believed (default: loopback)", read_networks,
     AT(proxies)},
    {"--push-service", "LIST", BG_FLAGS_OF_SERVING,
     "origins of push services to allow besides the browsers' own", read_push_services,
     AT(push_services)},
    {"--metrics", "WHERE", BG_FLAGS_OF_SERVING,
     "serves /metrics at HOST:PORT; or local, open or off (default)", read_metrics, AT(metrics)},
    {"--dev", NULL, BG_FLAGS_OF_SERVING, "lets every player use the dev_* commands", read_switch,
     AT(dev)},
    {"--clock", "real|manual", BG_FLAGS_OF_SERVING, "a manual clock moves only by dev_advance",
     read_clock, AT(manual_clock)},
    {"--catch-up", "HOURS", BG_FLAGS_OF_SERVING,
     "game hours that one downtime or suspension counts for, at most (default 48)", read_number,
     AT(catch_up_hours), 0, BG_MAX_CATCH_UP_HOURS},
    {"--rate-limit", "N", BG_FLAGS_OF_SERVING | BG_FLAG_RATE_LIMIT,
     "requests a second for each player (default 30; 0 lifts every limit)", read_number,
     AT(rate_limit), 0, 1000000},
    {"--backups", "DIR", BG_FLAG_DB,
     "the folder for automatic backups (default: the realm's file with .backups added)", read_text,
     AT(backups)},
    {"--keep-backups", "N", BG_FLAGS_OF_SERVING,
     "how many daily backups to keep (default 7; 0 makes none)", read_number, AT(keep_backups), 0,
     1000},
    {"--seed", "N", BG_FLAGS_OF_CREATION, "a new realm's map (default 1)", read_number,
     AT(wishes.seed), 0, INT64_MAX},
    {"--size", "N", BG_FLAGS_OF_CREATION, "a new realm's tiles along a side (default 256)",
     read_number, AT(wishes.size), BG_MIN_MAP_SIZE, BG_MAX_MAP_SIZE},
    {"--speed", "N", BG_FLAGS_OF_CREATION, "a new realm's game seconds in a real one (default 1)",
     read_number, AT(wishes.speed), 1, BG_MAX_SPEED},
    {"--bots", "N", BG_FLAGS_OF_CREATION, "a new realm's neighbours (default 12)", read_number,
     AT(wishes.bots), 0, BG_MAX_BOTS},
    {"--difficulty", "LEVEL", BG_FLAGS_OF_CREATION,
     "how well a new realm's neighbours play: easy, normal (default) or hard", read_difficulty,
     AT(wishes.difficulty)},
    {"--season", "DAYS", BG_FLAGS_OF_CREATION,
     "a new realm's game days in a season (default 42; 0 for a realm without end)", read_number,
     AT(wishes.season), 0, BG_MAX_SEASON_DAYS},
    {"--seeded-luck", NULL, BG_FLAGS_OF_SERVING,
     "for tests: a new realm's luck follows from its seed, so players can foresee it", read_switch,
     AT(wishes.seeded_luck)},
};

// Anywhere but in --db, a later message would repeat it, with its password.
static bool keep_url_out(const char *text, BgRefusal *why) {
    return !text || (!strstr(text, "postgresql://") && !strstr(text, "postgres://")) ||
           bg_refusal_set(why, BG_MALFORMED, "A database's URL goes after --db.");
}

static bool read_value(const Flag *flag, const char *text, BgOptions *options, BgRefusal *why) {
    return (flag->offset == AT(db) || keep_url_out(text, why)) &&
           flag->read(flag, text, (char *)options + flag->offset, why);
}

// Reads the flag at `*words` and leaves `*words` at its last word.
static bool read_flag(char *const **words, int flags, bool *seen, BgOptions *options,
                      BgRefusal *why) {
    const char *word = **words;
    size_t size = strcspn(word, "=");
    for (int i = 0; i < BG_COUNT_OF(all_flags); i++) {
        const Flag *flag = &all_flags[i];
        if (!(flag->group & flags) || strncmp(flag->name, word, size) != 0 || flag->name[size]) {
            continue;
        }
        if (seen[i]) {
            return bg_refusal_set(why, BG_DUPLICATE_FIELD, "%s is given twice.", flag->name);
        }
        seen[i] = true;
        const char *value = word[size] ? word + size + 1 : NULL;
        if (flag->value && !value) {
            value = *++*words;
            if (!value || strncmp(value, "--", 2) == 0) {
                return bg_refusal_set(why, BG_MISSING_FIELD, "%s needs a value: %s %s.", flag->name,
                                      flag->name, flag->value);
            }
        }
        return read_value(flag, value, options, why);
    }
    return bg_refusal_set(why, BG_UNKNOWN_FIELD, "This command has no flag %.*s.", (int)size, word);
}

// BOGATYRI_RATE_LIMIT for --rate-limit. False if the flag has no variable.
static bool variable_of(const Flag *flag, char variable[VARIABLE_SIZE]) {
    snprintf(variable, VARIABLE_SIZE, "BOGATYRI_%s", flag->name + 2);
    for (char *at = variable; *at; at++) {
        *at = *at == '-' ? '_' : (char)toupper((unsigned char)*at);
    }
    return !(flag->group & TYPED_ONLY);
}

static bool read_switch_variable(const Flag *flag, const char *text, BgOptions *options,
                                 BgRefusal *why) {
    static const char *const off_then_on[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    for (int i = 0; i < BG_COUNT_OF(off_then_on); i++) {
        if (strcasecmp(text, off_then_on[i]) == 0) {
            return i % 2 == 0 || read_value(flag, NULL, options, why);
        }
    }
    char quoted[BG_QUOTED_SIZE];
    return bg_refusal_set(why, BG_OUT_OF_RANGE, "%s is turned on by 1 and off by 0, not by %s.",
                          flag->name, bg_quoted(text, quoted));
}

// Fills in the flags that were not typed. An empty variable counts as unset.
static bool read_variables(int flags, const bool *seen, BgOptions *options, BgRefusal *why) {
    // A host whose variables name a realm in PostgreSQL may still type the name of its backup.
    bool typed_a_file = options->db && !bg_store_is_shared(options->db);
    for (int i = 0; i < BG_COUNT_OF(all_flags); i++) {
        const Flag *flag = &all_flags[i];
        char variable[VARIABLE_SIZE];
        bool wanted = (flag->group & flags) && !seen[i] && variable_of(flag, variable) &&
                      !(typed_a_file && flag->offset == AT(realm));
        const char *text = wanted ? getenv(variable) : NULL;
        if (text && *text &&
            !(flag->value ? read_value : read_switch_variable)(flag, text, options, why)) {
            return bg_refusal_within(why, why->code, "%s", variable);
        }
    }
    return true;
}

bool bg_options_read(char *const *words, int flags, BgOptions *options, BgRefusal *why) {
    *options = (BgOptions){.listen = {"127.0.0.1", "8080"},
                           .keep_backups = BG_DEFAULT_BACKUPS_KEPT,
                           .wishes = BG_NO_WISHES,
                           .catch_up_hours = BG_DEFAULT_CATCH_UP_HOURS,
                           .rate_limit = BG_DEFAULT_RATE_LIMIT};
    bool seen[BG_COUNT_OF(all_flags)] = {0};
    bool flags_ended = false;
    int count = 0;
    for (; *words && !options->help; words++) {
        const char *word = *words;
        if (strncmp(word, "--db=", strlen("--db=")) != 0 && !keep_url_out(word, why)) {
            return false;
        }
        if (flags_ended || word[0] != '-' || !word[1]) {
            char quoted[BG_QUOTED_SIZE];
            if (options->file || count == BG_ADMIN_WORDS) {
                return bg_refusal_set(why, BG_MALFORMED, "%s is one argument too many.",
                                      bg_quoted(word, quoted));
            }
            *(flags & BG_FLAGS_OF_ADMIN ? &options->words[count++] : &options->file) = word;
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            options->help = true;
        } else if (!read_flag(&words, flags, seen, options, why)) {
            return false;
        }
    }
    options->realm_typed = options->db || options->realm;
    return options->help || read_variables(flags, seen, options, why);
}

void bg_options_describe(FILE *out, int flags) {
    for (int i = 0; i < BG_COUNT_OF(all_flags); i++) {
        const Flag *flag = &all_flags[i];
        if (flag->group & flags) {
            char usage[64];
            snprintf(usage, sizeof usage, "%s %s", flag->name, flag->value ? flag->value : "");
            fprintf(out, "  %-19s  %s", usage, flag->help);
            char variable[VARIABLE_SIZE];
            if (variable_of(flag, variable)) {
                fprintf(out, " [%s]", variable);
            }
            fputc('\n', out);
        }
    }
}
