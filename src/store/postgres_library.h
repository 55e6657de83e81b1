// libpq, loaded on first use. Linked, it and the libraries that it needs would take 5 MB of every
// server's memory, though most keep their realm in a file.
#pragma once

#include <libpq-fe.h>

#include "core/refusal.h"

#define BG_PQ_FUNCTIONS(X) \
    X(PQclear) \
    X(PQconnectdbParams) \
    X(PQconninfoFree) \
    X(PQconninfoParse) \
    X(PQconsumeInput) \
    X(PQerrorMessage) \
    X(PQfinish) \
    X(PQflush) \
    X(PQgetResult) \
    X(PQgetisnull) \
    X(PQgetlength) \
    X(PQgetvalue) \
    X(PQisBusy) \
    X(PQnfields) \
    X(PQntuples) \
    X(PQparameterStatus) \
    X(PQresultErrorField) \
    X(PQresultErrorMessage) \
    X(PQresultStatus) \
    X(PQsendQuery) \
    X(PQsendQueryParams) \
    X(PQsendQueryPrepared) \
    X(PQsetNoticeProcessor) \
    X(PQsetnonblocking) \
    X(PQsocket) \
    X(PQstatus)

// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot stand in them.
#define BG_PQ_MEMBER(name) __typeof__(name) *name;

typedef struct {
    BG_PQ_FUNCTIONS(BG_PQ_MEMBER)
} BgLibpq;

// Filled once bg_pq_load has succeeded.
extern BgLibpq bg_pq;

bool bg_pq_load(BgRefusal *why);
