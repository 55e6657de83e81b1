#include "server/host/moderation.h"
#include "core/json.h"
#include "server/host/real_time.h"

#include <sodium.h>
#include <string.h>

#include "contracts/attendance.h"
#include "contracts/facts.h"
#include "contracts/save.h"
#include "server/names.h"

static const BgField status_fields[] = {
    {BG_BOOL(BgModerationStatus, moderator)},
    {BG_BOOL(BgModerationStatus, banned)},
    {BG_TEXT(BgModerationStatus, ban_reason), .optional = true},
};
const BgShape bg_moderation_status_shape = BG_SHAPE(BgModerationStatus, status_fields);

// With id 0, for a moderator or a banned player.
static const BgTable statuses = {230, "reputes", &bg_moderation_status_shape, BG_MANY_PER_PLAYER};

bool bg_is_moderator(const BgRealm *realm, BgPlayerId player) {
    const BgModerationStatus *row = bg_get(realm, &statuses, player, 0);
    return row && row->moderator;
}

BgModerationStatus bg_moderation_status(const BgRealm *realm, BgPlayerId player) {
    BgModerationStatus status = {0};
    const BgModerationStatus *row = bg_get(realm, &statuses, player, 0);
    if (row) {
        bg_copy_row(row, &status);
    }
    return status;
}

void bg_set_moderation_status(BgRealm *realm, BgPlayerId player, const BgModerationStatus *status) {
    if (status->moderator || status->banned) {
        bg_put(realm, &statuses, player, 0, status);
    } else {
        bg_delete_all(realm, &statuses, player);
    }
}

static const char *const sign_ups[] = {"open", "closed", "invitation"};
const BgNames bg_sign_ups = BG_NAMES_WITH(sign_ups, .name = "SignUp");

static const BgField policy_fields[] = {
    {BG_BOOL(BgRealmPolicy, paused),
     .about = "Whether the clock is stopped. `session_changed` tells of a change."},
    {BG_ENUM(BgRealmPolicy, sign_up, bg_sign_ups)}};
const BgShape bg_realm_policy_shape = BG_SHAPE(BgRealmPolicy, policy_fields);

// One row with id 0, or none for a running realm that is open to all.
static const BgTable policies = {231, "regime", &bg_realm_policy_shape, BG_MANY_PER_REALM};

BgRealmPolicy bg_realm_policy(const BgRealm *realm) {
    const BgRealmPolicy *row = bg_get(realm, &policies, BG_REALM, 0);
    return row ? *row : (BgRealmPolicy){0};
}

void bg_set_realm_policy(BgRealm *realm, BgRealmPolicy policy) {
    bg_put(realm, &policies, BG_REALM, 0, &policy);
    bg_announce(realm, BG_SESSION_CHANGED, BG_REALM);
}

static const BgField invitation_fields[] = {
    {BG_TEXT(BgInvitation, code)},
    {BG_INT(BgInvitation, uses_left, 1, BG_MAX_INVITATION_USES)},
    {BG_TIME(BgInvitation, created), .about = "Real seconds since 1970."},
    {BG_TIME(BgInvitation, expires), .about = "Real seconds since 1970."},
};
const BgShape bg_invitation_shape =
    BG_SHAPE_WITH(BgInvitation, invitation_fields, .name = "Invitation");
const BgTable bg_invitations_table = {232, "invitations", &bg_invitation_shape, BG_MANY_PER_REALM};

static void append(BgRealm *realm, const BgTable *table, const void *row) {
    const void *last = bg_last(realm, table, BG_REALM);
    bg_put(realm, table, BG_REALM, last ? bg_id_of(last) + 1 : 1, row);
}

bool bg_add_invitation(BgRealm *realm, BgInvitation *invitation) {
    BG_EACH (BgInvitation, old, realm, &bg_invitations_table, BG_REALM) {
        if (old->expires <= invitation->created) {
            bg_delete(realm, old);
        }
    }
    if (bg_count(realm, &bg_invitations_table, BG_REALM) >= BG_MAX_INVITATIONS) {
        bg_refusal_set(bg_refusal(realm), BG_TOO_MANY,
                       "%d invitations may stand at once. Revoke one first.", BG_MAX_INVITATIONS);
        bg_facts(bg_refusal(realm))->limit = BG_MAX_INVITATIONS;
        return false;
    }
    unsigned char secret[BG_INVITATION_SIZE / 2];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(invitation->code, sizeof invitation->code, secret, sizeof secret);
    append(realm, &bg_invitations_table, invitation);
    return true;
}

void bg_invitation_json(BgBuffer *out, const BgRealm *realm, const BgInvitation *invitation) {
    BgInvitation shown = *invitation;
    shown.created = bg_calendar_seconds(realm, invitation->created);
    shown.expires = bg_calendar_seconds(realm, invitation->expires);
    bg_json_object(out, &bg_invitation_shape, &shown);
}

const BgInvitation *bg_invitation(const BgRealm *realm, const char *code, int64_t now) {
    size_t size = strlen(code);
    BG_EACH (BgInvitation, invitation, realm, &bg_invitations_table, BG_REALM) {
        if (invitation->expires > now && strlen(invitation->code) == size &&
            sodium_memcmp(invitation->code, code, size) == 0) {
            return invitation;
        }
    }
    return NULL;
}

bool bg_let_in(BgRealm *realm, const char *code, int64_t now) {
    BgSignUp sign_up = bg_realm_policy(realm).sign_up;
    if (sign_up != BG_BY_INVITATION) {
        return sign_up == BG_OPEN_TO_ALL ||
               bg_refuse(realm, BG_SIGN_UP_CLOSED, "This realm takes no new players.");
    }
    if (!*code) {
        return bg_refuse(realm, BG_INVITATION_NEEDED,
                         "This realm takes new players only by invitation.");
    }
    const BgInvitation *invitation = bg_invitation(realm, code, now);
    if (!invitation) {
        return bg_refuse(realm, BG_BAD_INVITATION,
                         "This invitation is unknown, used up, withdrawn or out of date.");
    }
    if (invitation->uses_left == 1) {
        bg_delete(realm, invitation);
    } else {
        ((BgInvitation *)bg_edit(realm, invitation))->uses_left--;
    }
    return true;
}

static const char *const act_kinds[BG_ACT_KINDS] = {"grant",
                                                    "revoke",
                                                    "ban",
                                                    "unban",
                                                    "mute",
                                                    "unmute",
                                                    "remove_message",
                                                    "announce",
                                                    "reset_password",
                                                    "pause",
                                                    "resume",
                                                    "set_sign_up",
                                                    "create_invitation",
                                                    "revoke_invitation",
                                                    "rename_circle",
                                                    "dissolve_circle",
                                                    "rename_player",
                                                    "remove_player",
                                                    "start_season",
                                                    "next_season"};
const BgNames bg_act_kinds = BG_NAMES(act_kinds);

static const BgField entry_fields[] = {
    {BG_TIME(BgLogEntry, at), .about = "Real seconds since 1970."},
    {BG_ENUM(BgLogEntry, act, bg_act_kinds)},
    {BG_PLAYER(BgLogEntry, by), .optional = true, .about = "Left out for the host."},
    {BG_TEXT(BgLogEntry, by_name), .optional = true},
    {BG_PLAYER(BgLogEntry, player), .optional = true},
    {BG_TEXT(BgLogEntry, name), .optional = true,
     .about = "The player's or the Circle's, at the time."},
    {BG_COUNT(BgLogEntry, seconds), .optional = true, .about = "Of a mute or an invitation."},
    {BG_TEXT(BgLogEntry, text), .optional = true,
     .about = "The start of the message, the new `SignUp`, the Circle's new name, or the "
              "invitation's code."},
    {BG_TEXT(BgLogEntry, reason), .optional = true},
};
const BgShape bg_log_entry_shape = BG_SHAPE(BgLogEntry, entry_fields);
const BgTable bg_log_table = {233, "log", &bg_log_entry_shape, BG_MANY_PER_REALM};

void bg_add_log_entry(BgRealm *realm, const BgLogEntry *entry) {
    append(realm, &bg_log_table, entry);
    while (bg_count(realm, &bg_log_table, BG_REALM) > BG_LOG_KEPT) {
        bg_delete(realm, bg_first(realm, &bg_log_table, BG_REALM));
    }
}

static const BgTable *const tables[] = {&statuses, &policies, &bg_invitations_table, &bg_log_table,
                                        NULL};
static const BgSection section = {"moderation", 1, tables, .host = true};

// The game forgets a ban with a new town, and a save from before has never heard of it.
static bool tell_of_bans(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event, (void)context;
    BG_EACH_PLAYER (player, realm) {
        const BgModerationStatus *row = bg_get(realm, &statuses, player, 0);
        if (row && row->banned) {
            bg_attendance(realm)->set_banned(realm, player, true);
        }
    }
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_GAME_LOADED, tell_of_bans}, {BG_GAME_RESET, tell_of_bans}, {0}};

const BgModule bg_moderation_module = {"moderation", .section = &section,
                                       .subscriptions = subscriptions};
