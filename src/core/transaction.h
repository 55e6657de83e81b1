// Every change is made in a transaction, which is kept whole or not at all: undoing it restores
// rows, timers and counters, and drops its events. Transactions nest.
#pragma once

#include "core/refusal.h"

// Returns true to be kept, or false after bg_refuse.
typedef bool BgWork(BgRealm *realm, void *context);

// Runs `work`. When the outermost transaction is kept, its events go to their subscribers and then
// to the host. On false, bg_refusal says why.
bool bg_transact(BgRealm *realm, BgWork *work, void *context);

// Runs `work` and undoes it whatever it returns, so that looking changes nothing.
bool bg_rehearse(BgRealm *realm, BgWork *work, void *context);

// bg_transact in two halves, for callers with no function to pass. A fault between them goes to
// the nearest bg_transact around them or, with none, aborts the program.
void bg_begin(BgRealm *realm);
bool bg_end(BgRealm *realm, bool keep);

bool bg_in_transaction(const BgRealm *realm);

// A fault is a programmer's error or exhausted memory. It leaves the running work at once, as a
// BG_INTERNAL refusal of its transaction, so work holds nothing that it would have to release.
_Noreturn void bg_fault(BgRealm *realm, const char *what);

#define bg_require(realm, condition) \
    ((condition) ? (void)0 : bg_fault(realm, "it does not hold that " #condition))

// Zeroed memory that lasts until the outermost transaction ends.
void *bg_scratch(BgRealm *realm, size_t size);
