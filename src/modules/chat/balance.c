#include "modules/chat/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, message_characters, 1, 3000)},
    {BG_INT(BgConstants, messages_kept, 1, 1000)},
    {BG_INT(BgConstants, messages_in_burst, 1, 100)},
    {BG_INT(BgConstants, burst_seconds, 0, BG_HOUR)},
    {BG_INT(BgConstants, blocks_kept, 1, 1000)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
};

const BgExtension bg_chat_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
