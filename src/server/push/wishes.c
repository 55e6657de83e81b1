#include "server/push/wishes.h"

#include <unicode/ucal.h>
#include <unicode/ustring.h>

#define ZONE_SIZE ((int32_t)sizeof(((BgQuietHours *)0)->zone))

bool bg_is_time_zone(const char *name) {
    UErrorCode status = U_ZERO_ERROR;
    UChar zone[ZONE_SIZE];
    UChar canonical[ZONE_SIZE];
    u_strFromUTF8(zone, ZONE_SIZE, NULL, name, -1, &status);
    ucal_getCanonicalTimeZoneID(zone, -1, canonical, ZONE_SIZE, NULL, &status);
    return U_SUCCESS(status);
}

static bool is_quiet(const BgQuietHours *quiet, int64_t calendar) {
    UErrorCode status = U_ZERO_ERROR;
    UChar zone[ZONE_SIZE];
    u_strFromUTF8(zone, ZONE_SIZE, NULL, quiet->zone, -1, &status);
    UCalendar *local = ucal_open(zone, -1, "en", UCAL_GREGORIAN, &status);
    if (U_FAILURE(status)) {
        return false;
    }
    ucal_setMillis(local, (UDate)calendar, &status);
    int32_t minute = ucal_get(local, UCAL_MILLISECONDS_IN_DAY, &status) / 60000;
    ucal_close(local);
    bool begun = minute >= quiet->from;
    bool unfinished = minute < quiet->until;
    return quiet->from <= quiet->until ? begun && unfinished : begun || unfinished;
}

bool bg_push_is_wanted(const BgPushWishes *wishes, BgAlertTopic topic, int64_t calendar) {
    const BgQuietHours *quiet = &wishes->quiet;
    return (wishes->topics >> topic & 1) &&
           (!*quiet->zone || (quiet->except >> topic & 1) || !is_quiet(quiet, calendar));
}
