// The "device_codes" section: short codes by which a device that is signed in lets in another.
#pragma once

#include "server/host/accounts.h"

// Eight characters, which are 40 bits, with a dash in the middle.
#define BG_DEVICE_CODE_SIZE 10
#define BG_DEVICE_CODE_LIFE 300 // real seconds

extern const BgModule bg_device_codes_module;

// Both are called inside a transaction. The first replaces the player's earlier code.
void bg_issue_device_code(BgRealm *realm, const BgTokenHash *issuer, int64_t now,
                          char code[BG_DEVICE_CODE_SIZE]);

// Uses the code up. Refuses one that is unknown or late, or whose issuer has been signed out.
bool bg_redeem_device_code(BgRealm *realm, const char *typed, int64_t now, BgPlayerId *player);
