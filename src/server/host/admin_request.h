// The host's requests, as `bogatyri admin` words them and the store's inbox carries them:
// {"act":"ban","arguments":{"reason":"…"},"whom":"Ilya"}, with a "hash" for a new password.
#pragma once

#include "core/buffer.h"
#include "server/host/acts.h"

// Replaces `reply` with the act's reply or a problem document. `wall` is the realm's real time.
// Returns the player acted on, or BG_REALM.
BgPlayerId bg_run_admin_request(BgRealm *realm, BgDirectory *directory, const char *request,
                                int64_t wall, BgBackupMaker backup, BgBuffer *reply);
