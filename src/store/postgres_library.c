#include "store/postgres_library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

BgLibpq bg_pq;

static BgRefusal failure;

#define PLACE(name) {#name, &bg_pq.name},

static void load(void) {
    static const struct {
        const char *name;
        void *place;
    } functions[] = {BG_PQ_FUNCTIONS(PLACE)};
    void *library = dlopen("libpq.so.5", RTLD_NOW | RTLD_LOCAL);
    void *found = library;
    for (int i = 0; found && i < BG_COUNT_OF(functions); i++) {
        found = dlsym(library, functions[i].name);
        memcpy(functions[i].place, &found, sizeof found);
    }
    if (!found) {
        bg_refusal_set(&failure, BG_CANNOT_STORE,
                       "PostgreSQL needs libpq (on Debian, the package libpq5): %s.", dlerror());
    }
}

bool bg_pq_load(BgRefusal *why) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (failure.code != BG_OK) {
        *why = failure;
    }
    return failure.code == BG_OK;
}
