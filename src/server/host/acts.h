// What moderators and the host can do and see, by name, for HTTP and the command line alike.
#pragma once

#include <jansson.h>

#include "server/host/directory.h"
#include "server/host/moderation.h"

// Backs up the realm as it is stored, before an act that cannot be taken back.
typedef struct {
    bool (*make)(void *context, BgRefusal *why); // NULL where nothing is stored
    void *context;
} BgBackupMaker;

typedef struct {
    BgPlayerId
        by; // BG_REALM for the host; whether a player is a moderator is the caller's question
    const char *name;
    const json_t *arguments; // an object, or NULL for none
    bool from_query;         // every argument is a string
    int64_t wall;            // the realm's real time, in milliseconds
    const char *hash;        // of the new password, for reset_password
    BgDirectory *directory;  // for rename_player and remove_player
    BgBackupMaker backup;    // for start_season and next_season
    BgPlayerId whom;         // is set to the player acted on, or BG_REALM
} BgAct;

// Each is called between transactions and replaces `reply` with a JSON object. On false,
// bg_refusal says why.

// Does an act and logs it. After one, tokens may have been revoked and the clock may need tying.
bool bg_act(BgRealm *realm, BgAct *act, BgBuffer *reply);

// The same, but undoes it.
bool bg_try_act(BgRealm *realm, BgAct *act, BgBuffer *reply);

// "players", "circles", "log", "invitations", or the world's "chat".
bool bg_oversee(BgRealm *realm, const BgAct *look, BgBuffer *reply);
bool bg_is_oversight(const char *name);

// An act or a listing, as docs/openapi.yaml describes it.
typedef struct {
    const char *name;
    const char *about; // NULL for one that only the host has
    const BgShape *arguments;
    const BgShape *reply;
} BgAdminCall;

// Each is false after the last.
bool bg_act_at(int position, BgAdminCall *call);
bool bg_oversight_at(int position, BgAdminCall *call);
