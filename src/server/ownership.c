#include "server/ownership.h"

#include <malloc.h>
#include <string.h>

#include "server/host/parked.h"
#include "server/log.h"
#include "server/state.h"

void bg_ownership_end(BgServer *server) {
    bg_realm_destroy(server->realm);
    bg_directory_destroy(server->directory);
    server->realm = NULL;
    server->directory = NULL;
    // The next realm is loaded by another thread, which cannot reuse this one's memory.
    malloc_trim(0);
}

// The slow half of loading, which touches nothing of the loop's.
static bool fetch(BgRealmOwnership *ownership) {
    const BgServerOptions *options = &ownership->server->options;
    BgRefusal *why = &ownership->trouble;
    BgRealm *realm = bg_hosted_load(options->store, options->balance, &options->wishes,
                                    !ownership->has_served, why);
    if (!realm) {
        return false;
    }
    ownership->fetched = realm;
    ownership->directory = bg_directory_create();
    if ((ownership->directory || bg_refuse(realm, BG_INTERNAL, "Memory ran out.")) &&
        bg_directory_update(ownership->directory, realm) &&
        (ownership->has_served || bg_retry_parked(realm))) {
        return true;
    }
    *why = *bg_refusal(realm);
    return false;
}

// Makes what was fetched the server's realm, at the present time, or else drops it.
static bool adopt(BgServer *server, bool wanted) {
    BgRealmOwnership *ownership = &server->ownership;
    BgRealm *realm = ownership->fetched;
    if (!realm) {
        return false;
    }
    server->realm = realm;
    server->directory = ownership->directory;
    ownership->fetched = NULL;
    if (wanted && bg_scheduler_begin(server)) {
        *ownership = (BgRealmOwnership){.server = server, .has_served = true};
        return true;
    }
    if (wanted) {
        server->ownership.trouble = *bg_refusal(realm);
    }
    bg_ownership_end(server);
    return false;
}

// Says why there is no realm, once for each reason. A server that cannot serve makes way for one
// that may.
static void do_without(BgServer *server) {
    BgRealmOwnership *ownership = &server->ownership;
    const BgRefusal *trouble = &server->ownership.trouble;
    BgStore *store = server->options.store;
    ownership->standby = trouble->code == BG_BUSY;
    if (!ownership->standby && store->release) {
        store->release(store);
    }
    if (strcmp(ownership->logged.detail, trouble->detail) != 0) {
        ownership->logged = *trouble;
        bg_log("%s %s", trouble->detail,
               ownership->standby ? "Standing by." : "Answering 503 until it can be written.");
    }
}

bool bg_ownership_refuse(const BgServer *server, BgRefusal *why) {
    return server->ownership.standby
               ? bg_refusal_set(why, BG_BUSY, "This server is a standby: another has the realm.")
               : bg_refusal_set(
                     why, BG_CANNOT_STORE,
                     "The server cannot write to its database. It tries again every second.");
}

void bg_ownership_lose(BgServer *server, const BgRefusal *why) {
    server->ownership.trouble = *why;
    do_without(server);
}

static void run_probe(BgTask *task) {
    BgRealmOwnership *ownership = (BgRealmOwnership *)task;
    const BgServerOptions *options = &ownership->server->options;
    BgRefusal *why = &ownership->trouble;
    ownership->succeeded =
        options->store->probe(options->store, why) &&
        (!options->before_takeover || options->before_takeover(options->context, why)) &&
        fetch(ownership);
}

static void after_probe(BgTask *task) {
    BgRealmOwnership *ownership = (BgRealmOwnership *)task;
    BgServer *server = ownership->server;
    bool stood_by = ownership->standby;
    if (!adopt(server, ownership->succeeded)) {
        do_without(server);
        return;
    }
    bg_log("%s", stood_by ? "Took over the realm, as it was last stored."
                          : "The database can be written again; the realm is back as it was last "
                            "stored.");
    bg_committer_note(server);
}

void bg_ownership_seek(BgServer *server) {
    BgRealmOwnership *ownership = &server->ownership;
    ownership->task = (BgTask){run_probe, after_probe};
    bg_worker_add(server->committer.writer, &ownership->task);
}

static bool rebalance(BgServer *server, BgRealm *realm, bool holds) {
    const BgServerOptions *options = &server->options;
    return !options->rebalance ||
           options->rebalance(realm, holds, options->context, &server->ownership.trouble);
}

// A standby too loads the realm, once, so that it fails now if it could not take over.
bool bg_ownership_begin(BgServer *server) {
    BgRealmOwnership *ownership = &server->ownership;
    BgStore *store = server->options.store;
    ownership->server = server;
    bool holds = !store->confirm || store->probe(store, &ownership->trouble);
    if (!holds && ownership->trouble.code != BG_BUSY) {
        return false;
    }
    BgRefusal busy = ownership->trouble;
    bool fetched = fetch(ownership);
    if (fetched && !holds) {
        rebalance(server, ownership->fetched, false);
    }
    if (adopt(server, fetched && holds)) {
        if (!rebalance(server, server->realm, true)) {
            return false;
        }
        bg_committer_note(server);
        return bg_hosted_store(server->realm, store, false, &ownership->trouble);
    }
    if (!fetched || holds) {
        return false;
    }
    ownership->trouble = busy;
    do_without(server);
    return true;
}
