// See docs/modules/mail.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_mail_module;
