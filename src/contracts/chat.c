#include "contracts/chat.h"

static const BgField chat_news_fields[] = {{BG_ENUM(BgChatNews, channel, bg_channels)},
                                           {BG_ID(BgChatNews, message), .optional = true}};
const BgShape bg_chat_news_shape = BG_SHAPE(BgChatNews, chat_news_fields);

BG_DEFINE_CONTRACT(BG_CHAT, BG_CHAT_NAMES);
