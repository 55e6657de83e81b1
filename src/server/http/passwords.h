// Requests that wait for a password to be checked or hashed. That takes long, so the realm may have
// changed, or been loaded anew, by the time that one goes on.
#pragma once

#include "server/host/names.h"
#include "server/http/request.h"
#include "server/worker.h"

typedef struct BgPasswordTask BgPasswordTask;

struct BgPasswordTask {
    BgTask task;
    BgRequest request;
    // Goes on, as a route's handler, once the password has matched and the new one is hashed.
    bool (*finish)(BgPasswordTask *task);
    bool signed_in;    // the request's token must still hold by then
    BgPlayerId player; // whose password is checked; BG_REALM for nobody's
    char password[BG_PASSWORD_SIZE];
    char hash[BG_PASSWORD_HASH_SIZE];
    char new_password[BG_PASSWORD_SIZE]; // hashed unless it is empty
    char new_hash[BG_PASSWORD_HASH_SIZE];
    bool matched;
    bool hashed;
    // For `finish`.
    char name[BG_NAME_SIZE];
    char invite[64];
    char token[BG_TOKEN_SIZE];
};

// Makes the task check that `typed` is this player's password. Refuses at once what cannot be.
bool bg_expect_password(BgRequest *request, BgPasswordTask *task, BgPlayerId player,
                        const char *typed);

// Queues a copy of the task, which then sees to the reply. Refuses if too many wait.
bool bg_await_passwords(BgRequest *request, const BgPasswordTask *task);
