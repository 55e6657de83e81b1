#include "server/host/acts.h"

#include <string.h>

#include "contracts/attendance.h"
#include "contracts/chat.h"
#include "contracts/circle.h"
#include "contracts/save.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/json.h"
#include "core/text.h"
#include "core/transaction.h"
#include "game/json_reader.h"
#include "game/spelling.h"
#include "server/host/accounts.h"
#include "server/host/anchor.h"
#include "server/host/names.h"
#include "server/host/real_time.h"
#include "server/names.h"

#define LONGEST (365 * BG_DAY)
#define USUAL_INVITATION (7 * BG_DAY)

// Each act takes some of these.
typedef struct {
    BgPlayerId player;
    int32_t seconds;
    int32_t uses;
    int32_t days;
    BgSignUp sign_up;
    int64_t message;
    BgCircleId circle;
    const char *name;
    const char *text;
    const char *code;
    const char *reason;
} Arguments;

typedef struct {
    BgAct *act;
    Arguments given;
    BgLogEntry entry;
    BgBuffer *reply; // its object is open
} Deed;

static void note_text(Deed *deed, const char *text) {
    bg_text_copy(deed->entry.text, sizeof deed->entry.text, text);
}

static bool aim_at(BgRealm *realm, Deed *deed, BgPlayerId player) {
    if (!bg_check_player(realm, player)) {
        return false;
    }
    bool own_message = deed->entry.act == BG_ACT_REMOVE_MESSAGE && player.n == deed->act->by.n;
    if (deed->act->by.n != 0 && bg_is_moderator(realm, player) && !own_message) {
        return bg_refuse(realm, BG_NOT_ALLOWED, "Only the host can act on a moderator.");
    }
    deed->entry.player = player;
    bg_text_copy(deed->entry.name, sizeof deed->entry.name, bg_player(realm, player)->name);
    return !bg_player(realm, player)->bot || deed->entry.act == BG_ACT_REMOVE_MESSAGE ||
           bg_refuse(realm, BG_NOT_ALLOWED, "That is a neighbour, who has no account.");
}

static bool set_role(BgRealm *realm, Deed *deed) {
    if (deed->act->by.n != 0) {
        return bg_refuse(realm, BG_NOT_ALLOWED, "Only the host grants and revokes the role.");
    }
    BgModerationStatus status = bg_moderation_status(realm, deed->given.player);
    status.moderator = deed->entry.act == BG_ACT_GRANT;
    bg_set_moderation_status(realm, deed->given.player, &status);
    bg_announce(realm, BG_SESSION_CHANGED, deed->given.player);
    return true;
}

static bool set_ban(BgRealm *realm, Deed *deed) {
    BgPlayerId player = deed->given.player;
    BgModerationStatus status = {bg_is_moderator(realm, player), deed->entry.act == BG_ACT_BAN};
    if (status.banned) {
        bg_text_copy(status.ban_reason, sizeof status.ban_reason, deed->entry.reason);
        bg_bar_tokens(realm, player);
    }
    bg_set_moderation_status(realm, player, &status);
    bg_attendance(realm)->set_banned(realm, player, status.banned);
    return true;
}

static bool set_mute(BgRealm *realm, Deed *deed) {
    // A stopped realm's own clock is behind.
    BgTime now = bg_anchor_time(realm, deed->act->wall);
    int32_t seconds = deed->given.seconds;
    deed->entry.seconds = seconds;
    return bg_chat(realm)->mute(realm, deed->given.player,
                                seconds > 0 ? now + bg_real_seconds(realm, seconds) : 0);
}

static bool remove_message(BgRealm *realm, Deed *deed) {
    BgPlayerId by = deed->act->by;
    BgChannel channel = BG_WORLD_CHANNEL;
    const BgMessage *message = bg_chat(realm)->find(realm, by, deed->given.message, &channel);
    if (!message) {
        return false;
    }
    // The log is for all moderators, so it never quotes a Circle.
    if (channel == BG_WORLD_CHANNEL) {
        note_text(deed, message->text);
    }
    return (message->from.n == 0 || aim_at(realm, deed, message->from)) &&
           bg_chat(realm)->remove(realm, deed->given.message);
}

static bool rename_player(BgRealm *realm, Deed *deed) {
    BgPlayerId player = deed->given.player;
    char name[BG_NAME_SIZE];
    if (!bg_tidy_name(deed->given.name, name, bg_refusal(realm)) ||
        !bg_name_is_free(deed->act->directory, realm, name, player) ||
        !bg_rename_player(realm, player, name)) {
        return false;
    }
    note_text(deed, name);
    bg_announce(realm, BG_SESSION_CHANGED, player);
    // The old name may stand over messages on everyone's screen.
    bg_publish(realm, &(BgEvent){BG_CHAT_CHANGED, bg_now(realm), BG_REALM,
                                 .details = &(BgChatNews){BG_WORLD_CHANNEL}});
    return true;
}

static bool remove_player(BgRealm *realm, Deed *deed) {
    return bg_save(realm)->remove_player(realm, deed->given.player);
}

static bool announce(BgRealm *realm, Deed *deed) {
    int64_t number = 0;
    if (!bg_chat(realm)->announce(realm, deed->given.text, &number)) {
        return false;
    }
    note_text(deed, deed->given.text);
    bg_json_key(deed->reply, "message");
    bg_json_int(deed->reply, number);
    return true;
}

static bool reset_password(BgRealm *realm, Deed *deed) {
    bg_require(realm, deed->act->hash);
    bg_set_password_hash(realm, deed->given.player, deed->act->hash);
    bg_revoke_tokens(realm, deed->given.player, NULL);
    return true;
}

static bool set_pause(BgRealm *realm, Deed *deed) {
    BgRealmPolicy policy = bg_realm_policy(realm);
    policy.paused = deed->entry.act == BG_ACT_PAUSE;
    bg_set_realm_policy(realm, policy);
    return !policy.paused || bg_anchor_untie(realm);
}

static bool set_sign_up(BgRealm *realm, Deed *deed) {
    BgRealmPolicy policy = bg_realm_policy(realm);
    policy.sign_up = deed->given.sign_up;
    bg_set_realm_policy(realm, policy);
    note_text(deed, bg_sign_ups.names[policy.sign_up]);
    return true;
}

static bool create_invitation(BgRealm *realm, Deed *deed) {
    deed->entry.seconds = deed->given.seconds > 0 ? deed->given.seconds : USUAL_INVITATION;
    int64_t now = deed->act->wall / 1000;
    BgInvitation invitation = {.uses_left = deed->given.uses > 0 ? deed->given.uses : 1,
                               .created = now,
                               .expires = now + deed->entry.seconds};
    if (!bg_add_invitation(realm, &invitation)) {
        return false;
    }
    note_text(deed, invitation.code);
    bg_json_key(deed->reply, "invitation");
    bg_invitation_json(deed->reply, realm, &invitation);
    return true;
}

static bool revoke_invitation(BgRealm *realm, Deed *deed) {
    const BgInvitation *invitation = bg_invitation(realm, deed->given.code, deed->act->wall / 1000);
    if (!invitation) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refuse(realm, BG_UNKNOWN_INVITATION, "There is no invitation %s.",
                         bg_quoted(deed->given.code, quoted));
    }
    note_text(deed, invitation->code);
    bg_delete(realm, invitation);
    return true;
}

static bool aim_at_circle(BgRealm *realm, Deed *deed) {
    BgCircleCard card;
    if (!bg_circle(realm)->card(realm, BG_REALM, deed->given.circle, &card)) {
        return false;
    }
    bg_text_copy(deed->entry.name, sizeof deed->entry.name, card.name);
    return deed->act->by.n == 0 || !bg_is_moderator(realm, card.leader) ||
           bg_refuse(realm, BG_NOT_ALLOWED, "Only the host can act on a moderator's Circle.");
}

static bool rename_circle(BgRealm *realm, Deed *deed) {
    BgCircleId circle = deed->given.circle;
    if (!aim_at_circle(realm, deed) || !bg_circle(realm)->rename(realm, circle, deed->given.name)) {
        return false;
    }
    note_text(deed, bg_circle(realm)->name(realm, circle));
    return true;
}

static bool dissolve_circle(BgRealm *realm, Deed *deed) {
    return aim_at_circle(realm, deed) && bg_circle(realm)->dissolve(realm, deed->given.circle);
}

// It comes last, so that a refused act leaves no backup. The store has nothing of the act yet.
static bool back_up(BgRealm *realm, const Deed *deed) {
    const BgBackupMaker *backup = &deed->act->backup;
    return !backup->make || backup->make(backup->context, bg_refusal(realm));
}

static bool start_season(BgRealm *realm, Deed *deed) {
    return bg_season(realm)->start(realm, deed->given.days) && back_up(realm, deed);
}

static bool next_season(BgRealm *realm, Deed *deed) {
    return bg_season(realm)->next(realm) && back_up(realm, deed);
}

#define REASON \
    BG_TEXT_POINTER(Arguments, reason), .optional = true, \
                                        .about = "Why, for the log; up to 200 characters."
#define SECONDS BG_INT(Arguments, seconds, 1, LONGEST), .about = "Real seconds."

static const BgField on_realm[] = {{REASON}};
static const BgField on_player[] = {{BG_PLAYER(Arguments, player)}, {REASON}};
static const BgField naming_player[] = {
    {BG_PLAYER(Arguments, player)}, {BG_TEXT_POINTER(Arguments, name)}, {REASON}};
static const BgField for_a_time[] = {{BG_PLAYER(Arguments, player)}, {SECONDS}, {REASON}};
static const BgField on_message[] = {{BG_ID(Arguments, message)}, {REASON}};
static const BgField with_text[] = {{BG_TEXT_POINTER(Arguments, text)}, {REASON}};
static const BgField on_sign_up[] = {{BG_ENUM(Arguments, sign_up, bg_sign_ups)}, {REASON}};
static const BgField inviting[] = {
    {BG_INT(Arguments, uses, 1, BG_MAX_INVITATION_USES), .optional = true},
    {SECONDS, .optional = true},
    {REASON},
};
static const BgField of_days[] = {{BG_INT(Arguments, days, 1, BG_MAX_SEASON_DAYS)}, {REASON}};
static const BgField on_code[] = {{BG_TEXT_POINTER(Arguments, code)}, {REASON}};
static const BgField on_circle[] = {{BG_ID(Arguments, circle)}, {REASON}};
static const BgField naming[] = {
    {BG_ID(Arguments, circle)}, {BG_TEXT_POINTER(Arguments, name)}, {REASON}};

static const BgField announced_fields[] = {{BG_ID_MEMBER("message")}};
static const BgField password_fields[] = {{BG_MEMBER("password", BG_KIND_TEXT)}};
static const BgField invited_fields[] = {
    {BG_MEMBER("invitation", BG_KIND_STRUCT), .shape = &bg_invitation_shape}};
static const BgShape announced = BG_MEMBERS(announced_fields);
static const BgShape password_reset = BG_MEMBERS(password_fields);
static const BgShape invited = BG_MEMBERS(invited_fields);

static const struct {
    BgShape arguments;
    bool (*run)(BgRealm *realm, Deed *deed);
    const char *about;
    const BgShape *reply; // NULL for an empty one
} acts[BG_ACT_KINDS] = {
    [BG_ACT_GRANT] = {BG_SHAPE(Arguments, on_player), set_role},
    [BG_ACT_REVOKE] = {BG_SHAPE(Arguments, on_player), set_role},
    [BG_ACT_BAN] = {BG_SHAPE(Arguments, on_player), set_ban,
                    "Revokes a player's tokens and refuses their logins with `banned` and the "
                    "`reason`. The city stays."},
    [BG_ACT_UNBAN] = {BG_SHAPE(Arguments, on_player), set_ban, "Lets a player log in again."},
    [BG_ACT_MUTE] = {BG_SHAPE(Arguments, for_a_time), set_mute,
                     "Refuses a player's messages and letters for a time."},
    [BG_ACT_UNMUTE] = {BG_SHAPE(Arguments, on_player), set_mute, "Lifts a mute."},
    [BG_ACT_REMOVE_MESSAGE] = {BG_SHAPE(Arguments, on_message), remove_message,
                               "Removes a message that the moderator can read."},
    [BG_ACT_ANNOUNCE] =
        {BG_SHAPE(Arguments, with_text), announce,
         "Writes in the world's channel, as the realm. A text longer than a message is `too_long`.",
         &announced},
    [BG_ACT_RESET_PASSWORD] =
        {BG_SHAPE(Arguments, on_player), reset_password,
         "Gives a player a random password, shown only here, and revokes their tokens.",
         &password_reset},
    [BG_ACT_PAUSE] =
        {BG_SHAPE(Arguments, on_realm), set_pause,
         "Stops the clock. Views work, and so do `chat_send`, `chat_read`, `letter_send`, "
         "`read_letters`, `read_reports`, `read_absence`, `note_leaving`, `block` and `unblock`. "
         "Every other command is refused with `paused`."},
    [BG_ACT_RESUME] = {BG_SHAPE(Arguments, on_realm), set_pause,
                       "Starts the clock again, from where it stopped."},
    [BG_ACT_SET_SIGN_UP] = {BG_SHAPE(Arguments, on_sign_up), set_sign_up, "Says who may register."},
    [BG_ACT_CREATE_INVITATION] =
        {BG_SHAPE(Arguments, inviting), create_invitation,
         "Makes an invitation, whose link is `/?invite=CODE`. At most 200 stand at once.",
         &invited},
    [BG_ACT_REVOKE_INVITATION] = {BG_SHAPE(Arguments, on_code), revoke_invitation,
                                  "Withdraws an invitation."},
    [BG_ACT_RENAME_CIRCLE] =
        {BG_SHAPE(Arguments, naming), rename_circle,
         "Gives a Circle another name, which must be fit and free as for `circle_found`."},
    [BG_ACT_DISSOLVE_CIRCLE] =
        {BG_SHAPE(Arguments, on_circle), dissolve_circle,
         "Turns out a Circle's members, deletes its channel and frees its name."},
    [BG_ACT_RENAME_PLAYER] = {BG_SHAPE(Arguments, naming_player), rename_player,
                              "Gives a player another name, which must be fit and free as for "
                              "`register`. They log in by it."},
    [BG_ACT_REMOVE_PLAYER] = {BG_SHAPE(Arguments, on_player), remove_player,
                              "Deletes a player's account and city for good, as `account/delete` "
                              "does, and frees the name."},
    [BG_ACT_START_SEASON] = {BG_SHAPE(Arguments, of_days), start_season,
                             "Gives a realm without end a season of so many game days, on its "
                             "present towns, after a backup."},
    [BG_ACT_NEXT_SEASON] = {BG_SHAPE(Arguments, on_realm), next_season,
                            "Once a season is over, begins the next after a backup: a new map and "
                            "new towns, with the same accounts, Circles and chronicle."},
};

bool bg_act_at(int position, BgAdminCall *call) {
    if (position < BG_ACT_KINDS) {
        const BgShape *reply = acts[position].reply;
        *call = (BgAdminCall){bg_act_kinds.names[position], acts[position].about,
                              &acts[position].arguments, reply ? reply : &bg_nothing};
    }
    return position < BG_ACT_KINDS;
}

static bool begin_entry(BgRealm *realm, Deed *deed, BgActKind kind) {
    const char *reason = deed->given.reason ? deed->given.reason : "";
    if (bg_code_points(reason) > BG_REASON_CHARACTERS) {
        return bg_refuse(realm, BG_TOO_LONG, "A reason has at most %d characters.",
                         BG_REASON_CHARACTERS);
    }
    BgLogEntry *entry = &deed->entry;
    *entry = (BgLogEntry){bg_calendar_seconds(realm, deed->act->wall / 1000), kind, deed->act->by};
    bg_text_copy(entry->reason, sizeof entry->reason, reason);
    if (entry->by.n != 0) {
        bg_text_copy(entry->by_name, sizeof entry->by_name, bg_player(realm, entry->by)->name);
    }
    return true;
}

static bool perform(BgRealm *realm, void *context) {
    Deed *deed = context;
    int kind = bg_names_find(&bg_act_kinds, deed->act->name);
    if (kind < 0) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refuse(realm, BG_UNKNOWN_ROUTE, "There is no act %s.",
                         bg_quoted(deed->act->name, quoted));
    }
    bg_buffer_clear(deed->reply);
    bg_json_open(deed->reply, '{');
    if (!bg_json_decode(deed->act->arguments, &acts[kind].arguments, &deed->given,
                        bg_refusal(realm)) ||
        !begin_entry(realm, deed, (BgActKind)kind) ||
        (deed->given.player.n != 0 && !aim_at(realm, deed, deed->given.player)) ||
        !acts[kind].run(realm, deed)) {
        return false;
    }
    bg_add_log_entry(realm, &deed->entry);
    deed->act->whom = deed->entry.player;
    bg_json_close(deed->reply, '}');
    return !deed->reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

bool bg_act(BgRealm *realm, BgAct *act, BgBuffer *reply) {
    Deed deed = {act, .reply = reply};
    if (!bg_transact(realm, perform, &deed)) {
        return false;
    }
    if (deed.entry.act == BG_ACT_RENAME_PLAYER || deed.entry.act == BG_ACT_REMOVE_PLAYER) {
        bg_directory_relist(act->directory, realm, deed.entry.player, deed.entry.name);
    }
    return true;
}

bool bg_try_act(BgRealm *realm, BgAct *act, BgBuffer *reply) {
    return bg_rehearse(realm, perform, &(Deed){act, .reply = reply});
}
