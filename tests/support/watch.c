#include "support/watch.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"

Watch watch;

static void happened(void *context, const BgEvent *event) {
    (void)context;
    if (watch.event_count < WATCHED_EVENTS) {
        char *details = watch.details[watch.event_count];
        assert_that(event->kind->details->size <= sizeof watch.details[0]);
        if (event->details) {
            memcpy(details, event->details, event->kind->details->size);
        }
        watch.events[watch.event_count++] =
            (BgEvent){event->kind, event->at, event->player, details};
    }
}

static void failed(void *context, const char *who, const BgRefusal *why) {
    (void)context;
    bg_text_copy(watch.failed, sizeof watch.failed, who);
    watch.failure = *why;
    // The core names itself only for a fault that has nowhere to go, just before it aborts.
    if (strcmp(who, "core") == 0) {
        if (watch.landing) {
            longjmp(*watch.landing, 1);
        }
        fail_at(HERE, "%s", why->detail);
    }
    watch.failures++;
}

static void *allocate(void *context, void *old, size_t size) {
    (void)context;
    return ++watch.allocations == watch.failing_allocation ? NULL : realloc(old, size);
}

void watch_realm(BgRealm *realm) {
    watch.event_count = 0;
    watch.allocations = 0;
    watch.failing_allocation = 0;
    watch.landing = NULL;
    bg_set_host(realm, (BgHost){.happened = happened, .failed = failed, .allocate = allocate});
}

void forget_events(void) {
    watch.event_count = 0;
}

int count_events(BgEventKind kind) {
    assert_that(watch.event_count < WATCHED_EVENTS);
    int count = 0;
    for (int i = 0; i < watch.event_count; i++) {
        count += watch.events[i].kind == kind;
    }
    return count;
}

const BgEvent *find_last_event(Place place, BgEventKind kind) {
    assert_that(watch.event_count < WATCHED_EVENTS);
    for (int i = watch.event_count - 1; i >= 0; i--) {
        if (watch.events[i].kind == kind) {
            return &watch.events[i];
        }
    }
    fail_at(place, "there was no %s", kind->name);
}

int take_failures(void) {
    int failures = watch.failures;
    watch.failures = 0;
    return failures;
}

void check_no_failures(Place place) {
    if (take_failures() > 0) {
        fail_at(place, "%s failed: %s", watch.failed, watch.failure.detail);
    }
}

int failures_left(void) {
    if (take_failures() == 0) {
        return 0;
    }
    print_error("%s failed: %s\n", watch.failed, watch.failure.detail);
    return -1;
}
