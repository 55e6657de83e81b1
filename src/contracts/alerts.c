#include "contracts/alerts.h"

#include "contracts/forms.h"
#include "contracts/march.h"

static const char *const topics[BG_ALERT_TOPICS] = {"attack", "raid",  "rally",  "scene",
                                                    "famine", "queue", "letter", "home"};
const BgNames bg_alert_topics = BG_NAMES_WITH(topics, .name = "AlertTopic");

static const char *const idler_names[] = {"nobody", "builders", "barracks", "smiths"};
static const BgNames idlers = BG_NAMES_WITH(idler_names, .hides_first = true);

static const BgField fields[] = {
    {BG_ENUM(BgAlert, topic, bg_alert_topics)},
    {BG_TIME(BgAlert, due_at), .optional = true,
     .about = "When the army arrives, the rally strikes or the food runs out."},
    {BG_PLAYER(BgAlert, other), .optional = true, .about = "Who attacks, calls or writes."},
    {BG_TEXT(BgAlert, name), .optional = true},
    {BG_BOOL(BgAlert, bot), .optional = true},
    {BG_ENUM(BgAlert, idle, idlers), .optional = true, .about = "Whose queue has run out."},
};
const BgShape bg_alert_shape = BG_SHAPE(BgAlert, fields);

void bg_alert(BgRealm *realm, BgPlayerId player, BgAlert alert) {
    if (bg_is_human(realm, player)) {
        alert.bot = bg_copy_name(realm, alert.other, alert.name);
        bg_publish(realm, &(BgEvent){BG_ALERT, bg_now(realm), player, &alert});
    }
}

void bg_alert_if_idle(BgRealm *realm, BgQueue queue, BgPlayerId player, BgIdlers idle) {
    if (!bg_first(realm, queue.orders, player)) {
        bg_alert(realm, player, (BgAlert){BG_ALERT_QUEUE, .idle = idle});
    }
}

BG_DEFINE_NAMES(bg_alert_names, BG_ALERT_NAMES);
