// The module's commands and views.
#pragma once

#include "core/extensions.h"
#include "core/shape.h"

extern const BgExtension bg_report_actions[];
extern const BgExtension bg_letter_actions[];

typedef struct {
    int64_t before;
    int32_t limit;
} BgMailPage;

extern const BgShape bg_mail_page_shape;
