#include "modules/mail/actions.h"

static const BgField page_fields[] = {
    {BG_ID(BgMailPage, before), .optional = true, .absent = BG_MAX_ID},
    {BG_INT(BgMailPage, limit, 1, 1000), .optional = true, .absent = 1000},
};
const BgShape bg_mail_page_shape = BG_SHAPE(BgMailPage, page_fields);
