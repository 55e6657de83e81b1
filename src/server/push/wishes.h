// Whether a device wants an alert now.
#pragma once

#include "contracts/alerts.h"
#include "server/host/subscriptions.h"

bool bg_is_time_zone(const char *name);

// `calendar` is Unix time in milliseconds.
bool bg_push_is_wanted(const BgPushWishes *wishes, BgAlertTopic topic, int64_t calendar);
