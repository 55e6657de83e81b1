#include "support/cluster.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <netinet/in.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scratch.h"

char cluster_url[128];
int cluster_port;

static char folder[PATH_MAX];
static pid_t postmaster;
static pid_t replica;

int free_port(void) {
    struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_that(bind(probe, (struct sockaddr *)&address, sizeof address) == 0 &&
                getsockname(probe, (struct sockaddr *)&address, &(socklen_t){sizeof address}) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

static const char *in_folder(const char *name) {
    static char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

// PostgreSQL refuses to run as root.
static bool leave_root(void) {
    const struct passwd *nobody = getpwnam("nobody");
    return geteuid() != 0 ||
           (nobody && chown(".", nobody->pw_uid, nobody->pw_gid) == 0 && setgroups(0, NULL) == 0 &&
            setgid(nobody->pw_gid) == 0 && setuid(nobody->pw_uid) == 0);
}

static _Noreturn void become(char **words, const char *output) {
    int log = open(in_folder(output), O_WRONLY | O_CREAT | O_TRUNC, 0644);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    const char *chosen = getenv("POSTGRESQL_BIN");
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/%s", chosen ? chosen : "/usr/lib/postgresql/*/bin",
             words[0]);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) == 0) {
        words[0] = found.gl_pathv[found.gl_pathc - 1];
    }
    // Changing user would clear the signal, so that comes first.
    if (chdir(folder) == 0 && leave_root() && prctl(PR_SET_PDEATHSIG, SIGQUIT) == 0) {
        execvp(words[0], words);
    }
    perror(words[0]);
    _exit(127);
}

static pid_t spawn(char **words, const char *output) {
    pid_t pid = fork();
    if (pid == 0) {
        become(words, output);
    }
    assert_that(pid > 0);
    return pid;
}

static bool succeeds(char **words, const char *output) {
    int status = 0;
    return waitpid(spawn(words, output), &status, 0) > 0 && status == 0;
}

static _Noreturn void fail_to_start(void) {
    fail_at(HERE, "PostgreSQL did not start; `make test` installs it. %s",
            read_file(in_folder("log")));
}

static char *url_at(int port, const char *user, const char *database) {
    static char url[sizeof cluster_url];
    snprintf(url, sizeof url, "postgresql://%s:" CLUSTER_PASSWORD "@127.0.0.1:%d/%s", user, port,
             database);
    return url;
}

static char *url_of(const char *user, const char *database) {
    return url_at(cluster_port, user, database);
}

static pid_t start(char *data, int port) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", port);
    // What is written outlives a crash of PostgreSQL alone, so fsync would prove nothing.
    pid_t pid = spawn((char *[]){"postgres", "-D", data, "-p", digits, "-h", "127.0.0.1", "-k", "",
                                 "--fsync=off", "--synchronous_commit=off",
                                 "--wal_writer_delay=10s", "--shared_buffers=16MB", NULL},
                      "log");
    while (!succeeds((char *[]){"pg_isready", "-d", url_at(port, "host", "postgres"), NULL},
                     "answer")) {
        if (waitpid(pid, NULL, WNOHANG) != 0) {
            fail_to_start();
        }
        usleep(50000);
    }
    return pid;
}

static void crash(pid_t *pid) {
    if (*pid > 0) {
        kill(*pid, SIGQUIT);
        waitpid(*pid, NULL, 0);
        *pid = 0;
    }
}

void cluster_start(void) {
    postmaster = start("data", cluster_port);
}

void cluster_crash(void) {
    crash(&postmaster);
}

int cluster_start_replica(void) {
    assert_that(succeeds((char *[]){"pg_basebackup", "-d", url_of("host", "postgres"), "-D",
                                    "replica", "--checkpoint=fast", "--no-sync", NULL},
                         "answer"));
    write_file(in_folder("replica/standby.signal"), "");
    assert_equal(chmod(in_folder("replica/standby.signal"), 0666), 0);
    int port = free_port();
    replica = start("replica", port);
    return port;
}

static const char *ask(char *url, const char *sql) {
    static char value[512];
    bool done = succeeds((char *[]){"psql", "-XAtq", "-d", url, "-c", (char *)sql, NULL}, "answer");
    const char *answer = read_file(in_folder("answer"));
    if (!done) {
        fail_at(HERE, "%s: %s", sql, answer);
    }
    snprintf(value, sizeof value, "%.*s", (int)strcspn(answer, "\n"), answer);
    return value;
}

const char *cluster_sql(const char *sql) {
    return ask(cluster_url, sql);
}

void cluster_run_file(const char *path) {
    write_file(in_folder("script"), read_file(path));
    assert_equal(chmod(in_folder("script"), 0644), 0);
    cluster_sql("\\include script");
}

// The variables of the user's own PostgreSQL must lead nothing there.
static void forget_variables(void) {
    for (char **each = environ; *each;) {
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(*each, "="), *each);
        if (strncmp(name, "PG", 2) == 0 && getenv(name)) {
            unsetenv(name);
            each = environ;
        } else {
            each++;
        }
    }
}

int cluster_set_up(void **state) {
    (void)state;
    forget_variables();
    // Root's TMPDIR may be closed to the user that PostgreSQL runs as.
    const char *parent = geteuid() == 0 ? NULL : getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/bogatyri-cluster-XXXXXX", parent ? parent : "/tmp");
    assert_that(mkdtemp(folder));
    write_file(in_folder("password"), CLUSTER_PASSWORD);
    assert_equal(chmod(in_folder("password"), 0644), 0);
    if (!succeeds((char *[]){"initdb", "-D", "data", "-U", "host", "--pwfile=password",
                             "--auth=scram-sha-256", "-E", "UTF8", "--no-locale", "--no-sync",
                             NULL},
                  "log")) {
        fail_to_start();
    }
    cluster_port = free_port();
    cluster_start();
    ask(url_of("host", "postgres"), "CREATE ROLE ilya LOGIN PASSWORD '" CLUSTER_PASSWORD "'");
    ask(url_of("host", "postgres"), "CREATE DATABASE rus OWNER ilya");
    snprintf(cluster_url, sizeof cluster_url, "%s", url_of("ilya", "rus"));
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int cluster_tear_down(void **state) {
    (void)state;
    crash(&replica);
    cluster_crash();
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
