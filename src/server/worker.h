// A thread for work too slow for the event loop. Tasks run one at a time, first in, first out.
#pragma once

#include <event2/event.h>
#include <stdbool.h>

// The first member of whatever the task needs. It must last until `done` is called.
typedef struct BgTask {
    void (*run)(struct BgTask *task);  // on the worker's thread
    void (*done)(struct BgTask *task); // afterwards, on the loop's
    struct BgTask *next;
} BgTask;

typedef struct BgWorker BgWorker;

// NULL if no thread can be started.
BgWorker *bg_worker_start(struct event_base *loop);

// Waits for the tasks in hand and calls their `done`, which may add no more.
void bg_worker_stop(BgWorker *worker);

void bg_worker_add(BgWorker *worker, BgTask *task);

// The tasks added and not yet done.
int bg_worker_load(const BgWorker *worker);
