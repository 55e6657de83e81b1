// See docs/modules/chat.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_chat_module;
