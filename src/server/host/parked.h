// Timers that failed by a fault, and were set aside so that the rest could go on.
#pragma once

#include "core/clock.h"

typedef void BgParkedVisitor(BgRealm *realm, const BgTable *table, const BgTimer *timer);

void bg_visit_parked(BgRealm *realm, BgParkedVisitor *visit);

// Makes each due again, for a release that may have mended the fault. It is called between
// transactions, and the clock must be advanced before the realm is stored.
bool bg_retry_parked(BgRealm *realm);
