#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/subcommands.h"
#include "game/spelling.h"

enum {
    SUCCESS,
    FAILURE,
    WRONG_CALL
};

typedef struct {
    const char *name;
    // Starts with "FILE" or "DIR" if it needs one, and with "[FILE]" if it takes one.
    const char *usage;
    int flags;
    bool (*run)(BgRun *run);
    const char *summary;
    const char *examples; // a line each, as what follows the name
} Subcommand;

static const Subcommand subcommands[] = {
    {"serve", "", BG_FLAG_DB | BG_FLAG_BALANCE | BG_FLAGS_OF_SERVING | BG_FLAGS_OF_CREATION,
     bg_run_serve, "Runs a realm, creating it if need be.",
     "\n"
     " --listen 0.0.0.0:8080 --speed 12\n"
     " --db trial.db --dev --clock manual\n"},
    {"play", "[FILE]", BG_FLAG_BALANCE | BG_FLAGS_OF_CREATION | BG_FLAG_RATE_LIMIT, bg_run_play,
     "Runs a JSON Lines scenario in memory and prints a reply a line.",
     " scenario.jsonl\n"
     " --seed 7 --bots 0 --balance tables scenario.jsonl\n"},
    {"battle", "[FILE]", BG_FLAG_BALANCE, bg_run_battle,
     "Fights one battle, given as JSON, and forecasts it.",
     " battle.json\n"
     " --balance tables battle.json\n"},
    {"simulate", "", BG_FLAGS_OF_SIMULATION | BG_FLAG_BALANCE | BG_FLAGS_OF_CREATION,
     bg_run_simulate, "Lets bots play a realm at full speed, and writes a report.",
     " --days 3 --players 8 --out report\n"
     " --days 2 --players 4 --against tables --out comparison\n"
     " --days 1 --players 4 --bots 0 --search 2 --out ways\n"},
    {"balance export", "DIR", BG_FLAG_LANGUAGE | BG_FLAG_DB, bg_run_balance_export,
     "Writes the built-in tables as CSV files, or with --db a realm's own.",
     " mine\n"
     " --language ru moi\n"},
    {"balance check", "DIR", 0, bg_run_balance_check,
     "Checks edited tables and prints every value as it was read.", " tables\n"},
    {"admin", "ACT", BG_FLAG_DB | BG_FLAGS_OF_ADMIN | BG_FLAG_URL, bg_run_admin,
     "Keeps order in a realm, served or stopped.",
     " grant Ilya\n"
     " mute Solovei 12h --reason Whistling\n"
     " invite 30 2d --db realm.db\n"},
    {"export", "FILE", BG_FLAG_DB, bg_run_export, "Writes the whole realm as a save.json.",
     " save.json\n"
     " --db realm.db -\n"},
    {"import", "FILE", BG_FLAG_DB | BG_FLAG_YES, bg_run_import,
     "Replaces the realm by a save.json.",
     " save.json\n"
     " --db new.db save.json\n"},
    {"backup", "FILE", BG_FLAG_DB, bg_run_backup, "Copies the database, even while it is served.",
     " copy.db\n"
     " --db realm.db monday.db\n"},
    {"restore", "FILE", BG_FLAG_DB | BG_FLAG_YES, bg_run_restore,
     "Replaces the realm by a backup or a save.json, and keeps the old one.",
     " copy.db\n"
     " --db realm.db save.json\n"},
    {"check", "", BG_FLAG_DB, bg_run_check, "Checks every row and invariant of the realm.",
     "\n"
     " --db copy.db\n"},
    {"reset", "--yes", BG_FLAG_DB | BG_FLAG_YES, bg_run_reset,
     "Starts a new game for everyone; accounts stay.", " --yes --db realm.db\n"},
    {"populate", "--cities N",
     BG_FLAG_DB | BG_FLAG_BALANCE | BG_FLAG_CITIES | BG_FLAGS_OF_CREATION | BG_FLAG_YES,
     bg_run_populate, "Adds cities for a load test and prints a token a line.",
     " --cities 100 --size 512 --db load.db\n"},
    {"schema", "", 0, bg_run_schema, "Prints the HTTP API as OpenAPI.", "\n"},
};

static void describe_all(FILE *out) {
    fputs("Bogatyri, a strategy game of Old Rus.\n\nUsage: bogatyri COMMAND [FLAGS]\n\n", out);
    for (int i = 0; i < BG_COUNT_OF(subcommands); i++) {
        char usage[32];
        snprintf(usage, sizeof usage, "%s %s", subcommands[i].name, subcommands[i].usage);
        fprintf(out, "  %-19s  %s\n", usage, subcommands[i].summary);
    }
    fputs("\n`bogatyri COMMAND --help` gives a command's flags and examples; `bogatyri --version` "
          "names the "
          "release.\nA flag that is left out is read from its BOGATYRI_* variable, if its help "
          "names one.\nExit status: 0, 1 for a failure, 2 for a wrong call.\n",
          out);
}

static void describe_examples(FILE *out, const Subcommand *subcommand) {
    for (const char *line = subcommand->examples; *line; line = strchr(line, '\n') + 1) {
        fprintf(out, "  bogatyri %s%.*s\n", subcommand->name, (int)strcspn(line, "\n"), line);
    }
}

static void describe(const Subcommand *subcommand) {
    printf("Usage: bogatyri %s%s%s%s\n\n%s\n", subcommand->name, *subcommand->usage ? " " : "",
           subcommand->usage, subcommand->flags ? " [FLAGS]" : "", subcommand->summary);
    if (subcommand->usage[0] == '[') {
        puts("Without FILE, or with -, it reads standard input.");
    }
    if (subcommand->flags & BG_FLAGS_OF_ADMIN) {
        bg_admin_describe(stdout);
    }
    if (subcommand->flags) {
        putchar('\n');
        bg_options_describe(stdout, subcommand->flags);
    }
    puts("\nExamples:");
    describe_examples(stdout, subcommand);
}

static bool file_fits(const Subcommand *subcommand, BgRun *run) {
    const char *file = run->options.file;
    char quoted[BG_QUOTED_SIZE];
    if (strcmp(subcommand->usage, "DIR") == 0) {
        return (file && *file) || bg_refusal_set(&run->why, BG_MISSING_FIELD,
                                                 "%s needs a folder's name.", subcommand->name);
    }
    if (file && !strstr(subcommand->usage, "FILE")) {
        return bg_refusal_set(&run->why, BG_MALFORMED, "%s is not a flag, and %s takes no file.%s",
                              bg_quoted(file, quoted), subcommand->name,
                              subcommand->flags & BG_FLAG_DB ? " A realm's file goes after --db."
                                                             : "");
    }
    return (file ? *file : subcommand->usage[0] != 'F') ||
           bg_refusal_set(&run->why, BG_MISSING_FIELD, "%s needs a file's name.", subcommand->name);
}

static bool perform(const Subcommand *subcommand, char *const *words, BgRun *run) {
    if (!bg_options_read(words, subcommand->flags, &run->options, &run->why) ||
        (!run->options.help && !file_fits(subcommand, run))) {
        run->wrong_call = true;
        return false;
    }
    if (run->options.help) {
        describe(subcommand);
        return true;
    }
    const char *folder = run->options.balance;
    run->balance =
        folder ? bg_read_balance_aloud(folder, &run->why) : bg_default_balance(&run->why);
    return run->balance && subcommand->run(run);
}

static int run_subcommand(const Subcommand *subcommand, char *const *words) {
    BgRun run = {0};
    bool done = perform(subcommand, words, &run);
    bg_run_release(&run);
    if (done) {
        return SUCCESS;
    }
    fprintf(stderr, "bogatyri: %s\n", run.why.detail);
    if (run.wrong_call) {
        fprintf(stderr, "See `bogatyri %s --help`.\n", subcommand->name);
    }
    return run.wrong_call ? WRONG_CALL : FAILURE;
}

// For a command of two words, such as `balance check`: the second, if `first` is the first.
static const char *second_word(const Subcommand *subcommand, const char *first) {
    size_t size = strlen(first);
    bool starts = strncmp(subcommand->name, first, size) == 0 && subcommand->name[size] == ' ';
    return starts ? subcommand->name + size + 1 : NULL;
}

static bool asks_for_help(const char *word) {
    return word &&
           (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0);
}

static int describe_group(char *const *words) {
    FILE *out = asks_for_help(words[1]) ? stdout : stderr;
    for (int i = 0; i < BG_COUNT_OF(subcommands); i++) {
        if (second_word(&subcommands[i], words[0])) {
            fprintf(out, "Usage: bogatyri %s %s\n  %s\n", subcommands[i].name, subcommands[i].usage,
                    subcommands[i].summary);
        }
    }
    fputs("\nExamples:\n", out);
    for (int i = 0; i < BG_COUNT_OF(subcommands); i++) {
        if (second_word(&subcommands[i], words[0])) {
            describe_examples(out, &subcommands[i]);
        }
    }
    return out == stdout ? SUCCESS : WRONG_CALL;
}

static int dispatch(char *const *words) {
    const char *name = words[0];
    if (!name) {
        describe_all(stderr);
        return WRONG_CALL;
    }
    if (asks_for_help(name)) {
        describe_all(stdout);
        return SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        puts("bogatyri " BG_RELEASE);
        return SUCCESS;
    }
    bool is_group = false;
    for (int i = 0; i < BG_COUNT_OF(subcommands); i++) {
        if (strcmp(name, subcommands[i].name) == 0) {
            return run_subcommand(&subcommands[i], words + 1);
        }
        const char *second = second_word(&subcommands[i], name);
        if (second && words[1] && strcmp(words[1], second) == 0) {
            return run_subcommand(&subcommands[i], words + 2);
        }
        is_group = is_group || second;
    }
    if (is_group) {
        return describe_group(words);
    }
    char quoted[BG_QUOTED_SIZE];
    fprintf(stderr, "bogatyri: There is no command %s.%s\nSee `bogatyri --help`.\n",
            strstr(name, "://") ? "that is a URL" : bg_quoted(name, quoted),
            name[0] == '-' ? " Flags go after the command." : "");
    return WRONG_CALL;
}

int main(int count, char **words) {
    // A file at its size limit is a failed write, to be named like any other.
    signal(SIGXFSZ, SIG_IGN);
    int status = dispatch(words + (count > 0));
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == SUCCESS) {
        fprintf(stderr, "bogatyri: Cannot write the output: %s.\n", strerror(errno));
        return FAILURE;
    }
    return status;
}
