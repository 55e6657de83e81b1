#include "modules/mail/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, letter_characters, 1, 3000)},
    {BG_INT(BgConstants, letters_kept, 1, 1000)},
    {BG_INT(BgConstants, reports_kept, 1, 1000)},
    {BG_INT(BgConstants, realm_reports_kept, 10, BG_MAX_AMOUNT)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
};

const BgExtension bg_mail_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
