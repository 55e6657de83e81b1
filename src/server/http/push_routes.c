// A device asks for notifications.
#include <stdio.h>

#include "core/json.h"
#include "core/text.h"
#include "game/json_reader.h"
#include "game/spelling.h"
#include "server/http/routes.h"
#include "server/push/wishes.h"
#include "server/state.h"

typedef struct {
    char p256dh[128];
    char auth[128];
} Keys;

static const BgField keys_fields[] = {{BG_TEXT(Keys, p256dh), .about = "65 bytes in base64url."},
                                      {BG_TEXT(Keys, auth), .about = "16 bytes in base64url."}};
static const BgShape keys_shape = BG_SHAPE(Keys, keys_fields);

typedef struct {
    char endpoint[BG_ENDPOINT_SIZE];
    Keys keys;
    BgPushWishes wishes;
} Arguments;

static const BgField fields[] = {
    {BG_TEXT(Arguments, endpoint)},
    {BG_STRUCT(Arguments, keys, keys_shape)},
    {BG_STRUCT(Arguments, wishes, bg_push_wishes_shape), .flat = true}};
const BgShape bg_subscribing_shape = BG_SHAPE(Arguments, fields);
const BgShape bg_unsubscribing_shape = {sizeof(Arguments), fields, 1};

static bool need_key(BgRealm *realm, void *context) {
    (void)context;
    return bg_need_push_key(realm);
}

bool bg_serve_push_key(BgRequest *request) {
    BgServer *server = request->server;
    if (!bg_transact(server->realm, need_key, NULL)) {
        return bg_refused_by_realm(request);
    }
    BgBuffer *out = &server->text;
    bg_buffer_clear(out);
    bg_buffer_add_text(out, "{\"key\":\"");
    bg_add_base64url(out, &bg_push_key(server->realm)->point, sizeof(BgPushPoint));
    bg_buffer_add_text(out, "\"}");
    bg_outbox_reply(server, request->http);
    return true;
}

typedef struct {
    BgRequest *request;
    BgPushSubscription subscription;
} Change;

static bool make(Change *change, BgWork *work) {
    BgServer *server = change->request->server;
    if (!bg_transact(server->realm, work, change)) {
        return bg_refused_by_realm(change->request);
    }
    bg_buffer_clear(&server->text);
    bg_buffer_add_text(&server->text, "{}");
    bg_outbox_reply(server, change->request->http);
    return true;
}

// A browser's own JSON has an `expirationTime`, which is of no use here: the service says 410.
static bool read_arguments(BgRequest *request, Arguments *arguments) {
    json_t *body = NULL;
    bool read = bg_read_body(request, &body);
    json_object_del(body, "expirationTime");
    read = read && bg_json_decode(body, &bg_subscribing_shape, arguments, &request->why);
    json_decref(body);
    return read;
}

// Where a tap on a notification leads, and whom a push service may complain to.
static bool read_site(BgRequest *request, char site[BG_ORIGIN_SIZE]) {
    const char *origin = bg_header(request, "Origin");
    const char *host = bg_header(request, "Host");
    char guess[BG_ORIGIN_SIZE];
    snprintf(guess, sizeof guess, "https://%s", host ? host : "");
    return (origin && bg_origin_of(origin, site)) || bg_origin_of(guess, site) ||
           bg_refusal_set(&request->why, BG_MALFORMED, "The Host header names no site.");
}

static bool subscribe(BgRealm *realm, void *context) {
    const Change *change = context;
    bg_prune_subscriptions(realm, change->request->player, bg_unix_time(change->request));
    bg_put_subscription(realm, change->request->player, &change->subscription);
    return bg_need_push_key(realm);
}

bool bg_serve_subscribe(BgRequest *request) {
    Arguments given;
    if (!read_arguments(request, &given)) {
        return false;
    }
    BgRefusal *why = &request->why;
    char quoted[BG_QUOTED_SIZE];
    if (!bg_push_may_call(&request->server->options.push_services, given.endpoint)) {
        return bg_refusal_set(why, BG_OUT_OF_RANGE,
                              "The endpoint %s is not at a known push service, over HTTPS. The "
                              "host can add one with --push-service.",
                              bg_quoted(given.endpoint, quoted));
    }
    Change change = {request, {request->token, .wishes = given.wishes}};
    BgPushReader *reader = &change.subscription.reader;
    if (!bg_read_base64url(given.keys.p256dh, &reader->point, sizeof reader->point) ||
        !bg_push_is_point(&reader->point)) {
        return bg_refusal_set(why, BG_MALFORMED, "keys.p256dh is no point of P-256 in base64url.");
    }
    if (!bg_read_base64url(given.keys.auth, reader->auth, sizeof reader->auth)) {
        return bg_refusal_set(why, BG_MALFORMED, "keys.auth is not 16 bytes in base64url.");
    }
    const BgQuietHours *quiet = &given.wishes.quiet;
    if ((*quiet->zone || quiet->from != quiet->until) && !bg_is_time_zone(quiet->zone)) {
        return bg_refusal_set(why, BG_OUT_OF_RANGE, "quiet.zone, %s, is no known time zone.",
                              bg_quoted(quiet->zone, quoted));
    }
    bg_text_copy(change.subscription.endpoint, BG_ENDPOINT_SIZE, given.endpoint);
    return read_site(request, change.subscription.site) && make(&change, subscribe);
}

static bool unsubscribe(BgRealm *realm, void *context) {
    const Change *change = context;
    const void *row =
        bg_find(realm, &bg_subscriptions_table, bg_endpoint_key(change->subscription.endpoint));
    if (row && bg_owner_of(row).n == change->request->player.n) {
        bg_delete(realm, row);
    }
    return true;
}

bool bg_serve_unsubscribe(BgRequest *request) {
    Arguments given;
    if (!bg_read_arguments(request, &bg_unsubscribing_shape, &given)) {
        return false;
    }
    Change change = {request};
    bg_text_copy(change.subscription.endpoint, BG_ENDPOINT_SIZE, given.endpoint);
    return make(&change, unsubscribe);
}
