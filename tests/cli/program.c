#include "cli/program.h"

#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

char out[1 << 18];
char err[4096];
char last_file[256];

// Those of whoever runs the tests could name a real realm.
static void forget_variables(void) {
    char **kept = environ;
    for (char **each = environ; *each; each++) {
        if (strncmp(*each, "BOGATYRI_", 9) != 0) {
            *kept++ = *each;
        }
    }
    *kept = NULL;
}

static _Noreturn void become(const char *arguments, int input, int output) {
    char *words[32] = {BOGATYRI_BINARY};
    char *rest = strdup(arguments);
    forget_variables();
    while (rest && strncmp(rest, "BOGATYRI_", 9) == 0) {
        putenv(strsep(&rest, " "));
    }
    for (int i = 1; rest && *rest && i < BG_COUNT_OF(words) - 1; i++) {
        words[i] = strsep(&rest, " ");
    }
    // A test that fails must not leave a server behind.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Root too is held to the modes of files.
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    setenv("HOME", get_current_dir_name(), 1);
    unsetenv("XDG_DATA_HOME");
    // Apart from the program's own status 1.
    setenv("ASAN_OPTIONS", "exitcode=99:verify_asan_link_order=0", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(open(".err", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    execv(words[0], words);
    _exit(127);
}

Program launch(const char *arguments) {
    int input[2];
    int output[2];
    signal(SIGPIPE, SIG_IGN);
    assert_that(pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0);
    pid_t pid = fork();
    if (pid == 0) {
        become(arguments, input[0], output[1]);
    }
    close(input[0]);
    close(output[1]);
    return (Program){pid, fdopen(input[1], "w"), fdopen(output[0], "r")};
}

int finish(Program program) {
    fclose(program.in);
    out[fread(out, 1, sizeof out - 1, program.out)] = '\0';
    // The rest of a long output is read too, or the program would fail on a broken pipe.
    while (fgetc(program.out) != EOF) {
    }
    fclose(program.out);
    int status = 0;
    waitpid(program.pid, &status, 0);
    snprintf(err, sizeof err, "%s", read_file(".err"));
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 2) {
        fail_at(HERE, "the program crashed: %s", err);
    }
    return WEXITSTATUS(status);
}

int run_with(const char *arguments, const char *input) {
    Program program = launch(arguments);
    fputs(input, program.in);
    return finish(program);
}

int run(const char *arguments) {
    return run_with(arguments, "");
}

void check_failure(Place place, const char *arguments, int status, const char *cause) {
    check_equal(place, arguments, run(arguments), status);
    check_contains(place, err, cause);
    check_equal(place, "the size of its output", (int64_t)strlen(out), 0);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

int count_files(const char *pattern) {
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    snprintf(last_file, sizeof last_file, "%s", count > 0 ? found.gl_pathv[count - 1] : "");
    globfree(&found);
    return count;
}

uint64_t hash_of_export(const char *db) {
    char arguments[300];
    snprintf(arguments, sizeof arguments, "export save.json --db %s", db);
    assert_equal(run(arguments), 0);
    return file_hash("save.json");
}

Program serve(const char *flags, int *port) {
    char line[256];
    snprintf(line, sizeof line, "serve --listen 127.0.0.1:0%s", flags);
    Program server = launch(line);
    assert_that(fgets(line, sizeof line, server.out));
    assert_contains(line, "http://127.0.0.1:");
    *port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    return server;
}

void serve_briefly(const char *flags) {
    Program server = serve(flags, &(int){0});
    kill(server.pid, SIGTERM);
    assert_equal(finish(server), 0);
}
