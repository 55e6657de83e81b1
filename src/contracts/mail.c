#include "contracts/mail.h"

static const BgField filed_news_fields[] = {{BG_ID(BgFiledNews, report)}};
const BgShape bg_filed_news_shape = BG_SHAPE(BgFiledNews, filed_news_fields);

static const BgField posted_news_fields[] = {{BG_ID(BgPostedNews, letter)}};
const BgShape bg_posted_news_shape = BG_SHAPE(BgPostedNews, posted_news_fields);

BG_DEFINE_CONTRACT(BG_MAIL, BG_MAIL_NAMES);
