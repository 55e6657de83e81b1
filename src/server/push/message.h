// An alert in words, as a declarative Web Push message, which a browser can show as it stands.
#pragma once

#include "contracts/alerts.h"
#include "server/host/subscriptions.h"

#define BG_PUSH_TAG_SIZE 33

// Letters and digits. A notification takes the place of an earlier one with the same tag.
void bg_push_tag(const BgAlert *alert, char tag[BG_PUSH_TAG_SIZE]);

// `seconds` are the real ones until the alert's `due_at`, from `calendar` in Unix milliseconds.
void bg_push_message(BgBuffer *out, const BgAlert *alert, const BgPushSubscription *to,
                     int64_t seconds, int64_t calendar);
