// Why something was not done: a stable code, a sentence, and facts from which a client can make
// a sentence of its own.
#pragma once

#include "contracts/words.h"

// Constant, name, HTTP status.
#define BG_CODES(X) \
    X(BG_OK, "ok", 200) \
    X(BG_MALFORMED, "malformed", 400) \
    X(BG_UNKNOWN_FIELD, "unknown_field", 400) \
    X(BG_MISSING_FIELD, "missing_field", 400) \
    X(BG_DUPLICATE_FIELD, "duplicate_field", 400) \
    X(BG_WRONG_TYPE, "wrong_type", 400) \
    X(BG_OUT_OF_RANGE, "out_of_range", 400) \
    X(BG_UNKNOWN_ROUTE, "unknown_route", 404) \
    X(BG_UNKNOWN_COMMAND, "unknown_command", 404) \
    X(BG_UNKNOWN_VIEW, "unknown_view", 404) \
    X(BG_WRONG_METHOD, "wrong_method", 405) \
    X(BG_TOO_LARGE, "too_large", 413) \
    X(BG_TOO_OFTEN, "too_often", 429) \
    X(BG_KEY_REUSED, "key_reused", 400) \
    X(BG_WRONG_ORIGIN, "wrong_origin", 403) \
    X(BG_DEV_ONLY, "dev_only", 403) \
    X(BG_NOT_SIGNED_IN, "not_signed_in", 401) \
    X(BG_WRONG_CREDENTIALS, "wrong_credentials", 401) \
    X(BG_BAD_NAME, "bad_name", 400) \
    X(BG_BAD_PASSWORD, "bad_password", 400) \
    X(BG_NAME_TAKEN, "name_taken", 409) \
    X(BG_MAP_FULL, "map_full", 409) \
    X(BG_WRONG_PASSWORD, "wrong_password", 403) \
    X(BG_UNKNOWN_TOKEN, "unknown_token", 404) \
    X(BG_BANNED, "banned", 403) \
    X(BG_SIGN_UP_CLOSED, "sign_up_closed", 403) \
    X(BG_INVITATION_NEEDED, "invitation_needed", 403) \
    X(BG_BAD_INVITATION, "bad_invitation", 403) \
    X(BG_NOT_MODERATOR, "not_moderator", 403) \
    X(BG_UNKNOWN_INVITATION, "unknown_invitation", 404) \
    X(BG_PAUSED, "paused", 409) \
    X(BG_NOT_ENOUGH, "not_enough", 409) \
    X(BG_OFF_GRID, "off_grid", 400) \
    X(BG_CELLS_TAKEN, "cells_taken", 409) \
    X(BG_TOWN_HALL_TOO_LOW, "town_hall_too_low", 409) \
    X(BG_TOO_MANY, "too_many", 409) \
    X(BG_NO_DEPOSIT, "no_deposit", 409) \
    X(BG_AT_MAX_LEVEL, "max_level", 409) \
    X(BG_HAS_ORDER, "has_order", 409) \
    X(BG_QUEUE_FULL, "queue_full", 409) \
    X(BG_LAST_BUILDING, "last_building", 409) \
    X(BG_ORDER_NOT_RUNNING, "order_not_running", 409) \
    X(BG_NOT_ENOUGH_PEOPLE, "not_enough_people", 409) \
    X(BG_TOO_MANY_SOLDIERS, "too_many_soldiers", 409) \
    X(BG_RESTART_TOO_SOON, "restart_too_soon", 409) \
    X(BG_UNKNOWN_PLAYER, "unknown_player", 404) \
    X(BG_UNKNOWN_BUILDING, "unknown_building", 404) \
    X(BG_UNKNOWN_ORDER, "unknown_order", 404) \
    X(BG_BARRACKS_TOO_LOW, "barracks_too_low", 409) \
    X(BG_NOT_ENOUGH_TROOPS, "not_enough_troops", 409) \
    X(BG_NO_TROOPS, "no_troops", 400) \
    X(BG_NO_SLOT, "no_slot", 409) \
    X(BG_OFF_MAP, "off_map", 400) \
    X(BG_NO_TARGET, "no_target", 409) \
    X(BG_WRONG_MISSION, "wrong_mission", 409) \
    X(BG_PROTECTED, "protected", 409) \
    X(BG_NOT_SCOUTED, "not_scouted", 409) \
    X(BG_UNKNOWN_MARCH, "unknown_march", 404) \
    X(BG_MARCH_REUSED, "march_reused", 409) \
    X(BG_ALREADY_RETURNING, "already_returning", 409) \
    X(BG_MARCHES_OUT, "marches_out", 409) \
    X(BG_UNKNOWN_REPORT, "unknown_report", 404) \
    X(BG_NOT_MATES, "not_mates", 409) \
    X(BG_WRONG_CARGO, "wrong_cargo", 409) \
    X(BG_TOO_LONG, "too_long", 400) \
    X(BG_TOO_HEAVY, "too_heavy", 409) \
    X(BG_TRUCE, "truce", 409) \
    X(BG_TOO_SMALL, "too_small", 409) \
    X(BG_CIRCLE_MATE, "circle_mate", 409) \
    X(BG_UNKNOWN_CIRCLE, "unknown_circle", 404) \
    X(BG_UNKNOWN_MEMBER, "unknown_member", 404) \
    X(BG_NOT_IN_CIRCLE, "not_in_circle", 409) \
    X(BG_IN_CIRCLE, "in_circle", 409) \
    X(BG_CIRCLE_FULL, "circle_full", 409) \
    X(BG_AT_WAR, "at_war", 409) \
    X(BG_NOT_ALLOWED, "not_allowed", 403) \
    X(BG_EMPTY_MESSAGE, "empty_message", 400) \
    X(BG_MUTED, "muted", 403) \
    X(BG_MUTE_STANDS, "mute_stands", 403) \
    X(BG_BLOCKED, "blocked", 409) \
    X(BG_UNKNOWN_MESSAGE, "unknown_message", 404) \
    X(BG_UNKNOWN_LETTER, "unknown_letter", 404) \
    X(BG_UNKNOWN_QUEST, "unknown_quest", 404) \
    X(BG_QUEST_NOT_DONE, "quest_not_done", 409) \
    X(BG_QUEST_CLAIMED, "quest_claimed", 409) \
    X(BG_DAMAGED_SAVE, "damaged_save", 400) \
    X(BG_NEWER_SAVE, "newer_save", 400) \
    X(BG_BAD_BALANCE, "bad_balance", 400) \
    X(BG_BUSY, "busy", 503) \
    X(BG_CANNOT_STORE, "cannot_store", 503) \
    X(BG_INTERNAL, "internal", 500)

#define BG_CODE_CONSTANT(constant, name, status) constant,
typedef enum {
    BG_CODES(BG_CODE_CONSTANT)
} BgCode;

extern const BgNames bg_codes;
int bg_code_status(BgCode code);

typedef struct {
    BgCode code;
    char detail[320];
    // Facts: 0 where they do not apply, but for the last two.
    BgGoods missing;
    int32_t town_hall_level;
    int32_t barracks_level;
    BgTime available_at;
    int32_t limit;   // or BG_NONE
    int32_t deposit; // a BgResource, or BG_NONE
} BgRefusal;

extern const BgShape bg_refusal_shape;

#define BG_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// Fills a refusal, with no facts. Returns false, so that a check can end with `return`.
bool bg_refusal_set(BgRefusal *refusal, BgCode code, const char *format, ...) BG_PRINTF(3);

// Says where it happened: puts "<where>: " before the detail. Returns false.
bool bg_refusal_within(BgRefusal *refusal, BgCode code, const char *format, ...) BG_PRINTF(3);

// The realm's latest refusal. It means something only just after a call has returned false.
BgRefusal *bg_refusal(BgRealm *realm);

#define bg_refuse(realm, ...) (bg_refusal_set(bg_refusal(realm), __VA_ARGS__), false)

// For views that say why something cannot be done: keeps the latest refusal unless `allowed`.
static inline void bg_note_refusal(BgRealm *realm, bool allowed, BgRefusal *refusal) {
    if (!allowed) {
        *refusal = *bg_refusal(realm);
    }
}

#define BG_REFUSAL(Type, member) BG_STRUCT(Type, member, bg_refusal_shape), .optional = true
