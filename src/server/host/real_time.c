#include "server/host/real_time.h"

#include "contracts/settings.h"
#include "core/clock.h"
#include "core/fixed.h"
#include "core/transaction.h"
#include "server/host/anchor.h"

typedef struct {
    int64_t lead;
} Calendar;

static const BgField calendar_fields[] = {
    {BG_INT(Calendar, lead, -BG_MAX_REAL_TIME, BG_MAX_REAL_TIME)}};
static const BgShape calendar_shape = BG_SHAPE(Calendar, calendar_fields);

// One row with id 0, or none. A save.json has it, since the times of its tokens depend on it.
const BgTable bg_calendar_table = {221, "calendar", &calendar_shape, BG_MANY_PER_REALM};

typedef struct {
    int64_t at;
    int64_t catch_up_hours;
} LastServed;

static const BgField served_fields[] = {
    {BG_INT(LastServed, at, -BG_MAX_REAL_TIME, BG_MAX_REAL_TIME)},
    {BG_INT(LastServed, catch_up_hours, 0, BG_MAX_CATCH_UP_HOURS)}};
static const BgShape served_shape = BG_SHAPE(LastServed, served_fields);

// One row with id 0, or none.
const BgTable bg_last_served_table = {222, "last_served", &served_shape, BG_MANY_PER_REALM,
                                      .unlisted = true};

int64_t bg_calendar_lead(const BgRealm *realm) {
    const Calendar *calendar = bg_get(realm, &bg_calendar_table, BG_REALM, 0);
    return calendar ? calendar->lead : 0;
}

static bool put_calendar(BgRealm *realm, void *calendar) {
    bg_put(realm, &bg_calendar_table, BG_REALM, 0, calendar);
    return true;
}

bool bg_set_calendar_lead(BgRealm *realm, int64_t lead) {
    return lead == bg_calendar_lead(realm) || bg_transact(realm, put_calendar, &(Calendar){lead});
}

int64_t bg_calendar_seconds(const BgRealm *realm, int64_t real_seconds) {
    return bg_max(0, real_seconds + bg_calendar_lead(realm) / 1000);
}

int64_t bg_catch_up_span(const BgRealm *realm, int64_t hours) {
    int64_t speed = bg_settings(realm)->speed;
    return (hours * BG_HOUR * 1000 + speed - 1) / speed;
}

static bool put_last_served(BgRealm *realm, void *served) {
    bg_put(realm, &bg_last_served_table, BG_REALM, 0, served);
    return true;
}

bool bg_note_served(BgRealm *realm, int64_t now, int64_t catch_up_hours) {
    return bg_transact(realm, put_last_served, &(LastServed){now, catch_up_hours});
}

int64_t bg_real_time_after_downtime(const BgRealm *realm, int64_t calendar,
                                    int64_t catch_up_hours) {
    const LastServed *served = bg_get(realm, &bg_last_served_table, BG_REALM, 0);
    int64_t claimed = calendar - bg_calendar_lead(realm);
    // The note is written seldom; the game's clock, if it is tied, moves with every request.
    int64_t last_move = bg_anchor_wall(realm, bg_now(realm));
    int64_t last =
        bg_max(served ? served->at : INT64_MIN, last_move == INT64_MAX ? INT64_MIN : last_move);
    if (last == INT64_MIN) {
        return bg_max(claimed, 0);
    }
    if (catch_up_hours == BG_NONE) {
        catch_up_hours = served ? served->catch_up_hours : BG_DEFAULT_CATCH_UP_HOURS;
    }
    return bg_min(bg_max(claimed, last), last + bg_catch_up_span(realm, catch_up_hours));
}
