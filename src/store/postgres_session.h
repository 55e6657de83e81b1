// What a connection does before it touches rows: it settles its settings, finds the schema and the
// realm, and may take the realm's lock.
#pragma once

#include "store/postgres_address.h"
#include "store/postgres_link.h"
#include "store/store.h"

#define BG_POSTGRES_VERSION 1

// A holder of the lock that has sent nothing for so long is taken to be frozen.
#define BG_SILENCE_SECONDS 4

#define BG_DIGITS_SIZE 24

typedef struct {
    BgLink *link;
    BgAccess access;
    char realm[BG_MAX_REALM_NAME + 1];
    char name[BG_ADDRESS_NAME_SIZE];
    char id[BG_DIGITS_SIZE];    // the realm's
    char fence[BG_DIGITS_SIZE]; // as this connection raised it; until then 0, which matches none
} BgSession;

bool bg_session_begin(BgSession *session, BgRefusal *why);

// Takes the lock and raises the fence. Refuses as BG_BUSY while another holds it, but a server
// first ends the connection of a holder that is silent.
bool bg_session_lock(BgSession *session, BgRefusal *why);

// Runs a query that gives a row only if the fence is still this connection's; refuses if not.
bool bg_session_fenced(BgSession *session, const BgQuery *query, BgRefusal *why);
