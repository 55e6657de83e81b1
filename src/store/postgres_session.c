#include "store/postgres_session.h"

#include <string.h>

// An advisory lock's first key: "BGTY". Its second is a realm's id, or 0 for making the schema.
#define LOCKS "1111970905"

// None of these may be left to the database's defaults. The planner's are off because a realm that
// is new to its statistics looks small enough to scan for each commit.
static const char settings[] =
    "SET search_path = pg_catalog; SET default_transaction_isolation = 'read committed';"
    "SET statement_timeout = 0; SET lock_timeout = 0;"
    "SET idle_in_transaction_session_timeout = 0; SET tcp_keepalives_idle = 10;"
    "SET tcp_keepalives_interval = 2; SET plan_cache_mode = force_generic_plan; SET jit = off;"
    "SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off;"
    "SELECT set_config(name, '0', false) FROM pg_settings" // which only later releases have
    " WHERE name IN ('transaction_timeout', 'idle_session_timeout');"
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off';"
    "SELECT 1 FROM pg_tables WHERE schemaname = 'bogatyri' AND tablename = 'format'";

// CREATE SCHEMA IF NOT EXISTS would need a right to the database even where the schema is there.
static const char schema[] =
    "SELECT pg_advisory_xact_lock(" LOCKS ", 0);"
    "DO $$ BEGIN"
    " IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'bogatyri') THEN"
    "  CREATE SCHEMA bogatyri;"
    " END IF;"
    " IF NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'bogatyri' AND tablename = 'format')"
    " THEN"
    "  CREATE TABLE bogatyri.format AS SELECT 1 AS version;"
    "  CREATE TABLE bogatyri.realms (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,"
    "   name text NOT NULL UNIQUE, fence bigint NOT NULL DEFAULT 1);"
    "  CREATE TABLE bogatyri.rows (realm int, owner int, tab int, id bigint,"
    "   packed bytea NOT NULL, PRIMARY KEY (realm, owner, tab, id)) WITH (fillfactor = 80);"
    "  CREATE TABLE bogatyri.inbox (realm int, number bigint GENERATED ALWAYS AS IDENTITY,"
    "   posted timestamptz NOT NULL DEFAULT now(), request text NOT NULL, reply text,"
    "   PRIMARY KEY (realm, number));"
    " END IF;"
    "END $$";

// A backend that is at work is not waiting for its client, however long ago that last spoke.
static const char depose[] =
    "SELECT CASE WHEN state_change IS NULL THEN 0"
    " WHEN (state <> 'active' OR wait_event_type = 'Client')"
    "  AND state_change < now() - $2::int * interval '1 s'"
    " THEN 1 + pg_terminate_backend(pid, 2000)::int ELSE 1 END"
    " FROM pg_locks JOIN pg_stat_activity USING (pid)"
    " WHERE locktype = 'advisory' AND granted AND database = datid"
    " AND datname = current_database() AND classid = " LOCKS " AND objid = $1 AND objsubid = 2";

enum {
    HOLDER_UNSEEN,
    HOLDER_STAYS,
    HOLDER_ENDED
};

static bool check_format(BgSession *session, BgRefusal *why) {
    int64_t version = 0;
    return bg_link_number(session->link, &(BgQuery){"SELECT max(version) FROM bogatyri.format"},
                          &version, why) &&
           (version <= BG_POSTGRES_VERSION ||
            bg_refusal_set(why, BG_NEWER_SAVE,
                           "%s is from a newer release: its format is %lld, and this one reads up "
                           "to %d.",
                           session->name, (long long)version, BG_POSTGRES_VERSION));
}

static bool no_realm(const BgSession *session, BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE, "There is no realm at %s.", session->name);
}

// A name to which nothing was ever committed is no realm yet.
static bool find_realm(BgSession *session, BgRefusal *why) {
    bool creates = session->access >= BG_TO_CREATE;
    BgQuery add = {"INSERT INTO bogatyri.realms (name) SELECT $1 WHERE NOT EXISTS"
                   " (SELECT FROM bogatyri.realms WHERE name = $1) ON CONFLICT DO NOTHING",
                   .values = {session->realm}};
    BgQuery find = {"SELECT id FROM bogatyri.realms r WHERE name = $1"
                    " AND ($2 OR (SELECT true FROM bogatyri.rows WHERE realm = r.id LIMIT 1))",
                    .values = {session->realm, creates ? "true" : "false"}};
    int64_t id = 0;
    if ((creates && !bg_link_run(session->link, &add, why)) ||
        !bg_link_number(session->link, &find, &id, why)) {
        return false;
    }
    snprintf(session->id, sizeof session->id, "%lld", (long long)id);
    return id != BG_NONE || no_realm(session, why);
}

bool bg_session_begin(BgSession *session, BgRefusal *why) {
    BgLink *link = session->link;
    strcpy(session->fence, "0");
    int64_t has_schema = 0;
    if (!bg_link_connect(link, session->access != BG_TO_READ, why) ||
        !bg_link_number(link, &(BgQuery){settings}, &has_schema, why)) {
        return false;
    }
    if (has_schema == BG_NONE && session->access < BG_TO_CREATE) {
        return no_realm(session, why);
    }
    return (has_schema != BG_NONE || bg_link_run(link, &(BgQuery){schema}, why)) &&
           check_format(session, why) && find_realm(session, why);
}

static bool try_lock(BgSession *session, int64_t *locked, BgRefusal *why) {
    BgQuery query = {"SELECT pg_try_advisory_lock(" LOCKS ", $1)::int", .values = {session->id}};
    return bg_link_number(session->link, &query, locked, why);
}

static bool wait_in_line(BgSession *session, BgRefusal *why) {
    if (session->access != BG_TO_SERVE) {
        return bg_refusal_set(why, BG_BUSY,
                              "%s is in use: another bogatyri has locked it. Stop its standbys and "
                              "its server first.",
                              session->name);
    }
    char silence[BG_DIGITS_SIZE];
    snprintf(silence, sizeof silence, "%d", BG_SILENCE_SECONDS);
    int64_t holder = 0;
    int64_t locked = 0;
    if (!bg_link_number(session->link, &(BgQuery){depose, .values = {session->id, silence}},
                        &holder, why) ||
        (holder == HOLDER_ENDED && !try_lock(session, &locked, why))) {
        return false;
    }
    return locked ||
           bg_refusal_set(why, BG_BUSY, "Another bogatyri holds %s.%s", session->name,
                          holder == HOLDER_UNSEEN
                              ? " Its heartbeat cannot be seen, so it cannot be replaced if it "
                                "freezes: give both one role, and turn track_activities on."
                              : "");
}

// PostgreSQL frees a session's lock only after its last transaction has ended, so whoever gets the
// lock reads rows that no commit in flight can still change.
bool bg_session_lock(BgSession *session, BgRefusal *why) {
    int64_t locked = 0;
    if (!try_lock(session, &locked, why) || (!locked && !wait_in_line(session, why))) {
        return false;
    }
    // A newer release may have changed the format while this one stood by.
    BgQuery raise = {"UPDATE bogatyri.realms SET fence = fence + 1 WHERE id = $1 RETURNING fence",
                     .values = {session->id}};
    int64_t fence = 0;
    if (!bg_link_start_heartbeat(session->link, why) || !check_format(session, why) ||
        !bg_link_number(session->link, &raise, &fence, why) ||
        (fence == BG_NONE && !no_realm(session, why))) {
        bg_link_drop(session->link);
        return false;
    }
    snprintf(session->fence, sizeof session->fence, "%lld", (long long)fence);
    return true;
}

bool bg_session_fenced(BgSession *session, const BgQuery *query, BgRefusal *why) {
    int64_t held = 0;
    if (!bg_link_number(session->link, query, &held, why)) {
        return false;
    }
    if (held == BG_NONE) {
        bg_link_drop(session->link);
        return bg_refusal_set(why, BG_CANNOT_STORE, "Another bogatyri has taken over %s.",
                              session->name);
    }
    return true;
}
