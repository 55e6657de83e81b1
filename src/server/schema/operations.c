#include "server/schema/operations.h"

#include "server/host/accounts.h"
#include "server/host/moderation.h"
#include "server/http/routes.h"

static const BgField health_fields[] = {
    {BG_MEMBER("status", BG_KIND_TEXT), .about = "Always `ok`."}};
static const BgShape health = BG_MEMBERS(health_fields);

static const BgField signed_in_fields[] = {
    {BG_MEMBER("token", BG_KIND_TEXT), .about = "It is also set as an HttpOnly cookie."},
    {BG_ID_MEMBER("player")},
};
static const BgShape signed_in = BG_MEMBERS(signed_in_fields);

static const char *const clock_names[] = {"real", "manual"};
static const BgNames clocks = BG_NAMES(clock_names);

static const BgField session_fields[] = {
    {BG_MEMBER("dev", BG_KIND_BOOL), .about = "Whether the `dev_*` commands exist."},
    {BG_MEMBER("clock", BG_KIND_ENUM), .names = &clocks},
    {BG_MEMBERS_OF(bg_realm_policy_shape)},
    {BG_ID_MEMBER("player"), .optional = true},
    {BG_MEMBER("name", BG_KIND_TEXT), .optional = true},
    {BG_MEMBER("moderator", BG_KIND_BOOL), .optional = true, .about = "Given with `player`."},
    {BG_MEMBER("backups_failing", BG_KIND_BOOL), .optional = true},
    {BG_MEMBER("invited", BG_KIND_BOOL), .optional = true,
     .about = "Given if the query's `invite` is an invitation that still stands."},
    {BG_MEMBER("ban_reason", BG_KIND_TEXT), .optional = true,
     .about = "Given, perhaps empty, if a ban has revoked the request's token."},
};
static const BgShape session = BG_MEMBERS_WITH(session_fields, .name = "Session");

static const BgField session_query_fields[] = {{BG_MEMBER("invite", BG_KIND_TEXT), .optional = true,
                                                .about = "An invitation's code to check."}};
static const BgShape session_query = BG_MEMBERS(session_query_fields);

static const BgField tokens_fields[] = {
    {BG_MEMBER("tokens", BG_KIND_LIST), .shape = &bg_listed_token_shape}};
static const BgShape tokens = BG_MEMBERS(tokens_fields);

static const BgField device_code_fields[] = {
    {BG_MEMBER("code", BG_KIND_TEXT)},
    {BG_MEMBER("seconds", BG_KIND_INT), .about = "The real ones for which it works."}};
static const BgShape device_code = BG_MEMBERS(device_code_fields);

static const BgField qr_fields[] = {
    {BG_MEMBER("size", BG_KIND_INT), .about = "Squares along a side, with no margin."},
    {BG_MEMBER("squares", BG_KIND_TEXT), .about = "Row by row: 1 for dark, 0 for light."}};
static const BgShape qr = BG_MEMBERS(qr_fields);

static const BgField push_key_fields[] = {
    {BG_MEMBER("key", BG_KIND_TEXT), .about = "A point of P-256, uncompressed, in base64url."}};
static const BgShape push_key = BG_MEMBERS(push_key_fields);

const BgOperation bg_operations[] = {
    {"/healthz", "health", "Whether the server can serve and store.", NULL, &health, BG_FOR_ANYONE},
    {"/metrics", "metrics", "Counters and gauges, in Prometheus's text format.",
     .audience = BG_FOR_ANYONE, .text_type = "text/plain"},
    {"/api/v1/register", "register", "Makes an account and founds its city.",
     &bg_registration_shape, &signed_in, BG_FOR_ANYONE, .post = true},
    {"/api/v1/login", "login", "Gives a new token.", &bg_login_shape, &signed_in, BG_FOR_ANYONE,
     .post = true},
    {"/api/v1/login_by_code", "login_by_code",
     "Gives a new token for a code from `account/device_code`, and uses the code up.",
     &bg_device_code_shape, &signed_in, BG_FOR_ANYONE, .post = true},
    {"/api/v1/logout", "logout", "Revokes this token, ends its streams and clears the cookie.",
     NULL, &bg_nothing, .post = true},
    {"/api/v1/session", "session", "How this server runs, and who is asking. Never 401.",
     &session_query, &session, BG_FOR_EITHER},
    {"/api/v1/events", "events",
     "This player's events, as Server-Sent Events. The `event` line holds an `EventName` and the "
     "`data` line an `Event`. Events are hints: none is replayed, so after a break fetch the views "
     "again. An open stream does not keep a city awake. `time_advanced` is sent only when "
     "`dev_advance` makes the clock jump. The world's channel sends at most one event a second, "
     "for its latest message. Every 15 seconds there is also an event named `heartbeat`, whose "
     "data is `{}`.",
     .text_type = "text/event-stream"},
    {"/api/v1/account/password", "account_password",
     "Changes the password and revokes the other tokens.", &bg_passwords_shape, &bg_nothing,
     .post = true},
    {"/api/v1/account/delete", "account_delete",
     "Deletes the account and its city for good, frees the name and clears the cookie. A muted "
     "player is refused with `mute_stands`, and the mute's end in `available_at`.",
     &bg_password_shape, &bg_nothing, .post = true},
    {"/api/v1/account/tokens", "account_tokens", "This player's tokens, oldest first.", NULL,
     &tokens},
    {"/api/v1/account/revoke", "account_revoke",
     "Revokes one of this player's tokens and ends its streams.", &bg_token_choice_shape,
     &bg_nothing, .post = true},
    {"/api/v1/account/revoke_others", "account_revoke_others",
     "Revokes every token of this player but the one in use.", &bg_nothing, &bg_nothing,
     .post = true},
    {"/api/v1/account/device_code", "account_device_code",
     "Gives a short code that signs one other device in. It ends early with this token, or with "
     "the player's next code.",
     &bg_nothing, &device_code, .post = true},
    {"/api/v1/qr", "qr",
     "A text as a QR code. It changes nothing, and is a POST so that no log holds the text.",
     &bg_qr_text_shape, &qr, .post = true},
    {"/api/v1/push/key", "push_key", "The realm's `applicationServerKey`, which never changes.",
     NULL, &push_key, BG_FOR_ANYONE},
    {"/api/v1/push/subscribe", "push_subscribe",
     "Sends this player's alerts to a browser's Web Push subscription, for as long as this token "
     "lasts. It replaces any with the same endpoint, and ignores `expirationTime`. An endpoint "
     "that is not at a known push service is refused with `out_of_range`.",
     &bg_subscribing_shape, &bg_nothing, .post = true},
    {"/api/v1/push/unsubscribe", "push_unsubscribe",
     "Drops this player's subscription with that endpoint, if there is one.",
     &bg_unsubscribing_shape, &bg_nothing, .post = true},
    {0},
};

static const BgField heading_fields[] = {
    {BG_MEMBER("at", BG_KIND_INT)},
    {BG_ID_MEMBER("player"), .optional = true},
};
const BgShape bg_event_heading_shape =
    BG_MEMBERS_WITH(heading_fields, .about = "`EventDetails` says which members each event has.");

static const BgField problem_fields[] = {
    {BG_MEMBER("type", BG_KIND_TEXT)},
    {BG_MEMBER("title", BG_KIND_TEXT)},
    {BG_MEMBER("status", BG_KIND_INT)},
    {BG_MEMBERS_OF(bg_refusal_shape)},
    {BG_MEMBER("reason", BG_KIND_TEXT), .optional = true,
     .about = "With `banned`: the moderator's words, which may be empty."},
};
const BgShape bg_problem_shape = BG_MEMBERS_WITH(problem_fields, .name = "Problem");
