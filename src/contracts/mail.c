#include "contracts/mail.h"

static const BgField filed_news_fields[] = {{BG_ID(BgFiledNews, report)}};
const BgShape bg_filed_news_shape = BG_SHAPE(BgFiledNews, filed_news_fields);

static const BgField posted_news_fields[] = {{BG_ID(BgPostedNews, letter)}};
const BgShape bg_posted_news_shape = BG_SHAPE(BgPostedNews, posted_news_fields);

BG_DEFINE_CONTRACT(BG_MAIL, BG_MAIL_NAMES);

static const char *const key_names[] = {"threat",  "answer",   "answer_for_mate", "help", "thanks",
                                        "welcome", "greeting", "coming",          "bread"};
const BgNames bg_letter_keys = BG_NAMES_WITH(key_names, .name = "LetterKey");

static const BgField keyed_fields[] = {
    {BG_ENUM(BgKeyedLetter, key, bg_letter_keys)},
    {BG_ENUM(BgKeyedLetter, character, bg_voices), .about = "The writer's."},
    {BG_PLAYER(BgKeyedLetter, about), .optional = true, .about = "The raider, in a call for help."},
};
const BgShape bg_keyed_letter_shape = BG_SHAPE(BgKeyedLetter, keyed_fields);
