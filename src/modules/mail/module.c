#include "modules/mail/module.h"

#include "modules/mail/actions.h"
#include "modules/mail/balance.h"
#include "modules/mail/letters.h"
#include "modules/mail/reports.h"

static const BgMail contract = {
    .file = bg_reports_file,
    .reports = bg_reports_list,
    .unread = bg_reports_unread,
    .mark_read = bg_reports_mark_read,
    .report = bg_report,
    .letters = bg_letters_list,
    .unread_letters = bg_letters_unread,
    .mark_letter_read = bg_letters_mark_read,
    .send_letter = bg_letters_send,
    .send_keyed = bg_letters_send_keyed,
};

static bool check(BgRealm *realm, BgPlayerId owner) {
    return bg_reports_check(realm, owner) && bg_letters_check(realm, owner);
}

static const BgTable *const tables[] = {&bg_letters_table, &bg_keyed_letters_table, NULL};
static const BgSection section = {"mail", 3, tables, .outlives_restart = true, .check = check};

static const BgExtension extensions[] = {BG_EXTEND_WITH(bg_mail_balance),
                                         BG_EXTEND_WITH(bg_report_actions),
                                         BG_EXTEND_WITH(bg_letter_actions),
                                         {0}};

const BgModule bg_mail_module = {"mail", BG_MAIL, &contract, &section, .extensions = extensions};
