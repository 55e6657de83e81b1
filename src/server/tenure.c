#include "server/tenure.h"

#include <malloc.h>
#include <string.h>

#include "server/host/parked.h"
#include "server/log.h"
#include "server/state.h"

void bg_tenure_end(BgServer *server) {
    bg_realm_destroy(server->realm);
    bg_directory_destroy(server->directory);
    server->realm = NULL;
    server->directory = NULL;
    // The next realm is loaded by another thread, which cannot reuse this one's memory.
    malloc_trim(0);
}

// The slow half of loading, which touches nothing of the loop's.
static bool fetch(BgTenure *tenure) {
    const BgServerOptions *options = &tenure->server->options;
    BgRefusal *why = &tenure->server->keeper.trouble;
    BgRealm *realm = bg_hosted_load(options->store, options->balance, &options->wishes,
                                    !tenure->has_served, why);
    if (!realm) {
        return false;
    }
    tenure->fetched = realm;
    tenure->directory = bg_directory_create();
    if ((tenure->directory || bg_refuse(realm, BG_INTERNAL, "Memory ran out.")) &&
        bg_directory_update(tenure->directory, realm) &&
        (tenure->has_served || bg_retry_parked(realm))) {
        return true;
    }
    *why = *bg_refusal(realm);
    return false;
}

// Makes what was fetched the server's realm, at the present time, or else drops it.
static bool adopt(BgServer *server, bool wanted) {
    BgTenure *tenure = &server->keeper.tenure;
    const BgServerOptions *options = &server->options;
    BgRealm *realm = tenure->fetched;
    if (!realm) {
        return false;
    }
    server->realm = realm;
    server->directory = tenure->directory;
    tenure->fetched = NULL;
    if (wanted && bg_pace_begin(server) &&
        (!options->rebalance || bg_game_rebalance(realm, options->balance))) {
        *tenure = (BgTenure){.server = server, .has_served = true};
        return true;
    }
    if (wanted) {
        server->keeper.trouble = *bg_refusal(realm);
    }
    bg_tenure_end(server);
    return false;
}

// Says why there is no realm, once for each reason. A server that cannot serve makes way for one
// that may.
static void do_without(BgServer *server) {
    BgTenure *tenure = &server->keeper.tenure;
    const BgRefusal *trouble = &server->keeper.trouble;
    BgStore *store = server->options.store;
    tenure->standby = trouble->code == BG_BUSY;
    if (!tenure->standby && store->release) {
        store->release(store);
    }
    if (strcmp(tenure->logged.detail, trouble->detail) != 0) {
        tenure->logged = *trouble;
        bg_log("%s %s", trouble->detail,
               tenure->standby ? "Standing by." : "Answering 503 until it can be written.");
    }
}

bool bg_tenure_refuse(const BgServer *server, BgRefusal *why) {
    return server->keeper.tenure.standby
               ? bg_refusal_set(why, BG_BUSY, "This server is a standby: another has the realm.")
               : bg_refusal_set(
                     why, BG_CANNOT_STORE,
                     "The server cannot write to its database. It tries again every second.");
}

void bg_tenure_lose(BgServer *server) {
    do_without(server);
    BgRefusal why;
    bg_tenure_refuse(server, &why);
    bg_outbox_fail(server, &why);
    bg_streams_end_all(&server->streams);
    bg_tenure_end(server);
    bg_pace_resume(server);
}

static void run_probe(BgTask *task) {
    BgTenure *tenure = (BgTenure *)task;
    BgStore *store = tenure->server->options.store;
    tenure->succeeded = store->probe(store, &tenure->server->keeper.trouble) && fetch(tenure);
}

static void after_probe(BgTask *task) {
    BgTenure *tenure = (BgTenure *)task;
    BgServer *server = tenure->server;
    bool stood_by = tenure->standby;
    if (!adopt(server, tenure->succeeded)) {
        do_without(server);
        return;
    }
    bg_log("%s", stood_by ? "Took over the realm, as it was last stored."
                          : "The database can be written again; the realm is back as it was last "
                            "stored.");
    bg_keeper_note(server);
}

void bg_tenure_seek(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    keeper->tenure.task = (BgTask){run_probe, after_probe};
    bg_worker_add(keeper->writer, &keeper->tenure.task);
}

// A standby too loads the realm, once, so that it fails now if it could not take over.
bool bg_tenure_begin(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    BgStore *store = server->options.store;
    keeper->tenure.server = server;
    bool holds = !store->confirm || store->probe(store, &keeper->trouble);
    if (!holds && keeper->trouble.code != BG_BUSY) {
        return false;
    }
    BgRefusal busy = keeper->trouble;
    bool fetched = fetch(&keeper->tenure);
    if (adopt(server, fetched && holds)) {
        bg_keeper_note(server);
        return bg_hosted_store(server->realm, store, false, &keeper->trouble);
    }
    if (!fetched || holds) {
        return false;
    }
    keeper->trouble = busy;
    do_without(server);
    return true;
}
