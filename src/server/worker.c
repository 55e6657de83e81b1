#include "server/worker.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    BgTask *first;
    BgTask *last;
} Line;

struct BgWorker {
    pthread_t thread;
    struct event *bell;
    int load;
    pthread_mutex_t lock; // over the rest
    pthread_cond_t wake;
    Line waiting;
    Line finished;
    bool stopping;
};

static void join_line(Line *line, BgTask *task) {
    task->next = NULL;
    *(line->first ? &line->last->next : &line->first) = task;
    line->last = task;
}

static void *work(void *context) {
    BgWorker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (worker->waiting.first || !worker->stopping) {
        BgTask *task = worker->waiting.first;
        if (!task) {
            pthread_cond_wait(&worker->wake, &worker->lock);
            continue;
        }
        worker->waiting.first = task->next;
        pthread_mutex_unlock(&worker->lock);
        task->run(task);
        pthread_mutex_lock(&worker->lock);
        join_line(&worker->finished, task);
        // Rung unlocked: libevent makes a ringer wait while the bell's callback runs.
        pthread_mutex_unlock(&worker->lock);
        event_active(worker->bell, 0, 0);
        pthread_mutex_lock(&worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void collect(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgWorker *worker = context;
    pthread_mutex_lock(&worker->lock);
    BgTask *next = worker->finished.first;
    worker->finished.first = NULL;
    pthread_mutex_unlock(&worker->lock);
    while (next) {
        BgTask *task = next;
        next = task->next;
        worker->load--;
        task->done(task);
    }
}

BgWorker *bg_worker_start(struct event_base *loop) {
    BgWorker *worker = malloc(sizeof *worker);
    if (!worker) {
        return NULL;
    }
    *worker = (BgWorker){.bell = event_new(loop, -1, 0, collect, worker),
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .wake = PTHREAD_COND_INITIALIZER};
    if (worker->bell && pthread_create(&worker->thread, NULL, work, worker) == 0) {
        return worker;
    }
    if (worker->bell) {
        event_free(worker->bell);
    }
    free(worker);
    return NULL;
}

void bg_worker_stop(BgWorker *worker) {
    if (!worker) {
        return;
    }
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    collect(-1, 0, worker);
    event_free(worker->bell);
    free(worker);
}

void bg_worker_add(BgWorker *worker, BgTask *task) {
    worker->load++;
    pthread_mutex_lock(&worker->lock);
    join_line(&worker->waiting, task);
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
}

int bg_worker_load(const BgWorker *worker) {
    return worker->load;
}
