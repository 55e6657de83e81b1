// Sends replies at once. What tells of the realm goes through the outbox instead. A request may not
// be used once it has been answered.
#pragma once

#include <event2/http.h>

#include "server/server.h"

void bg_add_header(struct evhttp_request *request, const char *name, const char *value);

// Sends what is in the request's output buffer. It is not cached unless its headers say so.
void bg_send(BgServer *server, struct evhttp_request *request, int status, const char *type);

// JSON, which with any status but 200 is a problem document. A large view is compressed.
void bg_send_json(BgServer *server, struct evhttp_request *request, int status, const char *bytes,
                  size_t size);

void bg_send_problem(BgServer *server, struct evhttp_request *request, const BgRefusal *why);
