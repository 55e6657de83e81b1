#include "cli/postgres/nodes.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

const char *on_realm(const char *realm, const char *arguments) {
    static char all[512];
    snprintf(all, sizeof all, "%s --db %s --realm %s", arguments, cluster_url, realm);
    return all;
}

void node_start(Node *node, const char *realm) {
    node->program = launch(on_realm(
        realm, "serve --listen 127.0.0.1:0 --dev --clock manual --rate-limit 0 --metrics local"));
    char line[512];
    if (!fgets(line, sizeof line, node->program.out)) {
        fail_at(HERE, "the server did not start: %s", read_file(".err"));
    }
    node->port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    assert_that(fgets(line, sizeof line, node->program.out));
    assert_contains(line, "kept in postgresql://ilya@127.0.0.1:");
    assert_equal(rename(".err", node->log), 0);
}

int node_stop(Node *node) {
    kill(node->program.pid, SIGTERM);
    unlink(".err");
    assert_equal(link(node->log, ".err"), 0);
    int status = finish(node->program);
    unlink(".err");
    assert_that(!strstr(out, CLUSTER_PASSWORD) && !strstr(read_file(node->log), CLUSTER_PASSWORD));
    return status;
}

void node_kill(Node *node) {
    kill(node->program.pid, SIGKILL);
    waitpid(node->program.pid, NULL, 0);
    node->port = 0;
    fclose(node->program.in);
    fclose(node->program.out);
    assert_that(!strstr(read_file(node->log), CLUSTER_PASSWORD));
}

int send_to(const Node *node, const char *path, const char *headers, const char *body) {
    char request[1024];
    int size =
        snprintf(request, sizeof request,
                 "%s %s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n%s"
                 "Content-Length: %zu\r\n\r\n%s",
                 body ? "POST" : "GET", path, headers, body ? strlen(body) : 0, body ? body : "");
    struct sockaddr_in address = {AF_INET, htons(node->port), {htonl(INADDR_LOOPBACK)}};
    int line = address.sin_port ? socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1;
    if (line >= 0 && (connect(line, (struct sockaddr *)&address, sizeof address) != 0 ||
                      send(line, request, (size_t)size, MSG_NOSIGNAL) != size)) {
        close(line);
        return -1;
    }
    return line;
}

Reply reply_on(int line, int seconds) {
    Reply reply = {0};
    if (line < 0) {
        return reply;
    }
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){seconds}, sizeof(struct timeval));
    ssize_t size = recv(line, reply.text, sizeof reply.text - 1, MSG_WAITALL);
    close(line);
    if (size > 0 && strchr(reply.text, '}')) {
        reply.status = (int)strtol(reply.text + strlen("HTTP/1.1 "), NULL, 10);
    }
    return reply;
}

int health_of(const Node *node) {
    return reply_on(send_to(node, "/healthz", "", NULL), 30).status;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void pause_within_a_minute(double since) {
    assert_that(seconds_now() - since < 60);
    usleep(20000);
}
