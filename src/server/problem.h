#pragma once

#include "core/buffer.h"
#include "core/refusal.h"

const char *bg_status_title(int status);

// Replaces `out` by the refusal's RFC 9457 problem document.
void bg_problem_json(BgBuffer *out, const BgRefusal *refusal);

// The same, with its object left open for more members.
void bg_problem_open(BgBuffer *out, const BgRefusal *refusal);
