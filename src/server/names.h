// The refusals and events that only a server gives.
#pragma once

#include "core/names.h"

#define BG_SERVER_NAMES(X) \
    X(CODE, BG_UNKNOWN_ROUTE, "unknown_route", 404) \
    X(CODE, BG_WRONG_METHOD, "wrong_method", 405) \
    X(CODE, BG_KEY_REUSED, "key_reused", 400) \
    X(CODE, BG_WRONG_ORIGIN, "wrong_origin", 403) \
    X(CODE, BG_NOT_SIGNED_IN, "not_signed_in", 401) \
    X(CODE, BG_WRONG_CREDENTIALS, "wrong_credentials", 401) \
    X(CODE, BG_BAD_PASSWORD, "bad_password", 400) \
    X(CODE, BG_WRONG_PASSWORD, "wrong_password", 403) \
    X(CODE, BG_UNKNOWN_TOKEN, "unknown_token", 404) \
    X(CODE, BG_BAD_DEVICE_CODE, "bad_device_code", 403) \
    X(CODE, BG_BANNED, "banned", 403) \
    X(CODE, BG_SIGN_UP_CLOSED, "sign_up_closed", 403) \
    X(CODE, BG_INVITATION_NEEDED, "invitation_needed", 403) \
    X(CODE, BG_BAD_INVITATION, "bad_invitation", 403) \
    X(CODE, BG_NOT_MODERATOR, "not_moderator", 403) \
    X(CODE, BG_UNKNOWN_INVITATION, "unknown_invitation", 404) \
    X(CODE, BG_PAUSED, "paused", 409) \
    X(CODE, BG_MUTE_STANDS, "mute_stands", 403) \
    X(EVENT, BG_SESSION_CHANGED, "session_changed", bg_nothing)
BG_DECLARE_NAMES(bg_server_names, BG_SERVER_NAMES);
