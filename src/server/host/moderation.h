// The "moderation" section: who keeps order, who is banned, how the realm stands, its invitations
// and the log of acts. Times here are Unix seconds. Whatever writes is called inside a transaction.
#pragma once

#include "core/buffer.h"
#include "core/players.h"
#include "core/registry.h"

#define BG_REASON_CHARACTERS 200
#define BG_REASON_SIZE (4 * BG_REASON_CHARACTERS + 1)
#define BG_INVITATION_SIZE 21
#define BG_MAX_INVITATIONS 200
#define BG_MAX_INVITATION_USES 10000
#define BG_LOG_KEPT 2000

extern const BgModule bg_moderation_module;

typedef struct {
    bool moderator;
    bool banned;
    char ban_reason[BG_REASON_SIZE];
} BgModerationStatus;

extern const BgShape bg_moderation_status_shape;

bool bg_is_moderator(const BgRealm *realm, BgPlayerId player);
BgModerationStatus bg_moderation_status(const BgRealm *realm, BgPlayerId player);
void bg_set_moderation_status(BgRealm *realm, BgPlayerId player, const BgModerationStatus *status);

typedef enum {
    BG_OPEN_TO_ALL,
    BG_CLOSED_TO_ALL,
    BG_BY_INVITATION
} BgSignUp;

extern const BgNames bg_sign_ups;

typedef struct {
    bool paused;
    BgSignUp sign_up;
} BgRealmPolicy;

extern const BgShape bg_realm_policy_shape;

BgRealmPolicy bg_realm_policy(const BgRealm *realm);
void bg_set_realm_policy(BgRealm *realm, BgRealmPolicy policy);

typedef struct {
    char code[BG_INVITATION_SIZE];
    int32_t uses_left;
    int64_t created;
    int64_t expires;
} BgInvitation;

extern const BgShape bg_invitation_shape;
extern const BgTable bg_invitations_table;

// Gives the invitation its code.
bool bg_add_invitation(BgRealm *realm, BgInvitation *invitation);

// Writes it with its times by the calendar.
void bg_invitation_json(BgBuffer *out, const BgRealm *realm, const BgInvitation *invitation);

// NULL if it is unknown, used up or out of date.
const BgInvitation *bg_invitation(const BgRealm *realm, const char *code, int64_t now);

// Refuses a newcomer whom the policy keeps out, or takes one use of the invitation if it needs one.
bool bg_let_in(BgRealm *realm, const char *code, int64_t now);

// Stored by position.
typedef enum {
    BG_ACT_GRANT,
    BG_ACT_REVOKE,
    BG_ACT_BAN,
    BG_ACT_UNBAN,
    BG_ACT_MUTE,
    BG_ACT_UNMUTE,
    BG_ACT_REMOVE_MESSAGE,
    BG_ACT_ANNOUNCE,
    BG_ACT_RESET_PASSWORD,
    BG_ACT_PAUSE,
    BG_ACT_RESUME,
    BG_ACT_SET_SIGN_UP,
    BG_ACT_CREATE_INVITATION,
    BG_ACT_REVOKE_INVITATION,
    BG_ACT_RENAME_CIRCLE,
    BG_ACT_DISSOLVE_CIRCLE,
    BG_ACT_RENAME_PLAYER,
    BG_ACT_REMOVE_PLAYER,
    BG_ACT_START_SEASON,
    BG_ACT_NEXT_SEASON,
    BG_ACT_KINDS
} BgActKind;

extern const BgNames bg_act_kinds;

// It keeps names too, since either player may leave the realm.
typedef struct {
    int64_t at;
    BgActKind act;
    BgPlayerId by; // BG_REALM for the host
    BgPlayerId player;
    int32_t seconds;
    char by_name[BG_NAME_SIZE];
    char name[BG_NAME_SIZE]; // of the player or the Circle
    char text[241];
    char reason[BG_REASON_SIZE];
} BgLogEntry;

// Oldest first, with ids that rise.
extern const BgShape bg_log_entry_shape;
extern const BgTable bg_log_table;

void bg_add_log_entry(BgRealm *realm, const BgLogEntry *entry);
