#include "modules/mail/reports.h"

#include "contracts/balance.h"
#include "core/clock.h"
#include "core/events.h"
#include "core/transaction.h"

// A stored report. Only its head can be read in place.
typedef struct {
    const BgReportKind *kind;
    const BgReportHead *row; // NULL for none
} Entry;

static Entry find(BgRealm *realm, BgPlayerId player, int64_t id) {
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        const BgReportHead *row = bg_get(realm, kind->table, player, id);
        if (row) {
            return (Entry){kind, row};
        }
    }
    return (Entry){0};
}

static Entry oldest(BgRealm *realm, BgPlayerId player) {
    Entry found = {0};
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        const BgReportHead *row = bg_first(realm, kind->table, player);
        if (row && (!found.row || bg_id_of(row) < bg_id_of(found.row))) {
            found = (Entry){kind, row};
        }
    }
    return found;
}

static Entry latest_before(BgRealm *realm, BgPlayerId player, int64_t id) {
    Entry found = {0};
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        const BgReportHead *row = bg_before(realm, kind->table, player, bg_min(id, BG_MAX_ID));
        if (row && (!found.row || bg_id_of(row) > bg_id_of(found.row))) {
            found = (Entry){kind, row};
        }
    }
    return found;
}

static int32_t count_of(BgRealm *realm, BgPlayerId player) {
    int32_t count = 0;
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        count += bg_count(realm, kind->table, player);
    }
    return count;
}

static void discard(BgRealm *realm, Entry entry) {
    int64_t id = bg_id_of(entry.row);
    if (entry.kind->lines) {
        for (const void *line = bg_from(realm, entry.kind->lines, bg_owner_of(entry.row),
                                        bg_report_line_id(id, 0));
             line && bg_id_of(line) < bg_report_line_id(id + 1, 0); line = bg_next(realm, line)) {
            bg_delete(realm, line);
        }
    }
    bg_delete(realm, entry.row);
}

// Each filing looks at a few players, and drops their reports that are not among the realm's latest
// `sure`. Each is seen once in a lap of filings, however many join, so at most sure + lap are kept.
static void thin_out_realm(BgRealm *realm) {
    int64_t players = bg_last_id(realm, BG_PLAYER_IDS);
    int64_t most = bg_constants(realm)->realm_reports_kept;
    int64_t lap = most / 5;
    int64_t sure = most - lap;
    int64_t kept = 0;
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        kept += bg_count_all(realm, kind->table);
    }
    if (kept <= sure) {
        return;
    }
    int64_t latest = bg_last_id(realm, BG_REPORT_IDS);
    for (int64_t id = latest % lap + 1; id <= players; id += lap) {
        BgPlayerId player = {(int32_t)id};
        for (Entry entry = oldest(realm, player); entry.row && bg_id_of(entry.row) <= latest - sure;
             entry = oldest(realm, player)) {
            discard(realm, entry);
        }
    }
}

static const BgReportHead *by_cause(BgRealm *realm, BgPlayerId player, const BgReportKind *kind,
                                    int64_t cause) {
    BG_SCAN (BgReportHead, row, realm, kind->table, player) {
        if (cause != 0 && row->cause == cause) {
            return row;
        }
    }
    return NULL;
}

static int32_t weight_of(const BgReportHead *row) {
    return row->read ? 0 : row->stake;
}

// Battles have one shelf and all the rest another. From a full one goes the oldest report that is
// read or cost nothing, or else the one that cost least: so skirmishes never push out a raid.
static void make_room(BgRealm *realm, BgPlayerId player, bool of_battle) {
    for (;;) {
        Entry least = {0};
        int32_t count = 0;
        BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
            BG_SCAN (BgReportHead, row, realm, kind->table, player) {
                if (kind->of_battle != of_battle) {
                    break;
                }
                count++;
                if (!least.row || weight_of(row) < weight_of(least.row) ||
                    (weight_of(row) == weight_of(least.row) &&
                     bg_id_of(row) < bg_id_of(least.row))) {
                    least = (Entry){kind, row};
                }
            }
        }
        if (!least.row || count < bg_constants(realm)->reports_kept) {
            return;
        }
        discard(realm, least);
    }
}

int64_t bg_reports_file(BgRealm *realm, BgPlayerId player, const BgReportKind *kind,
                        const BgReportHead *report) {
    if (!bg_player(realm, player)) {
        return 0;
    }
    const BgReportHead *old = by_cause(realm, player, kind, report->cause);
    bool is_new = !old || old->at < report->at;
    if (old && is_new) {
        discard(realm, (Entry){kind, old});
    }
    if (is_new) {
        make_room(realm, player, kind->of_battle);
    }
    int64_t id = is_new ? bg_next_id(realm, BG_REPORT_IDS) : bg_id_of(old);
    bg_put(realm, kind->table, player, id, report);
    bg_publish(realm, &(BgEvent){BG_REPORT_FILED, bg_now(realm), player, &(BgFiledNews){id}});
    if (is_new) {
        thin_out_realm(realm);
    }
    return id;
}

static BgFiledReport take_out(BgRealm *realm, Entry entry) {
    void *whole = bg_scratch(realm, entry.kind->table->shape->size);
    bg_copy_row(entry.row, whole);
    return (BgFiledReport){bg_id_of(entry.row), bg_owner_of(entry.row), entry.kind, whole};
}

BgList bg_reports_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most) {
    most = (int32_t)bg_clamp(most, 0, count_of(realm, player));
    BgFiledReport *items = bg_scratch(realm, (size_t)most * sizeof *items);
    int32_t count = 0;
    for (Entry entry = latest_before(realm, player, before); entry.row && count < most;
         entry = latest_before(realm, player, bg_id_of(entry.row))) {
        items[count++] = take_out(realm, entry);
    }
    return (BgList){items, count};
}

int32_t bg_reports_unread(BgRealm *realm, BgPlayerId player) {
    int32_t count = 0;
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        BG_SCAN (BgReportHead, row, realm, kind->table, player) {
            count += !row->read;
        }
    }
    return count;
}

const BgFiledReport *bg_report(BgRealm *realm, BgPlayerId player, int64_t id) {
    Entry entry = find(realm, player, id);
    if (!entry.row) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_REPORT, "This player has no report %lld.",
                       (long long)id);
        return NULL;
    }
    BgFiledReport *filed = bg_scratch(realm, sizeof *filed);
    *filed = take_out(realm, entry);
    return filed;
}

bool bg_reports_mark_read(BgRealm *realm, BgPlayerId player, int64_t id) {
    if (id != 0 && !bg_report(realm, player, id)) {
        return false;
    }
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        BG_EACH (BgReportHead, row, realm, kind->table, player) {
            if (!row->read && (id == 0 || id == bg_id_of(row))) {
                ((BgReportHead *)bg_edit(realm, row))->read = true;
            }
        }
    }
    return true;
}

static bool lines_have_reports(BgRealm *realm, const BgReportKind *kind, BgPlayerId owner) {
    BG_EACH (void, line, realm, kind->lines, owner) {
        if (!bg_get(realm, kind->table, owner, bg_id_of(line) / BG_MAX_REPORT_LINES)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Row %lld of %s belongs to no report.",
                             (long long)bg_id_of(line), kind->lines->name);
        }
    }
    return true;
}

bool bg_reports_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH_EXTENSION (realm, bg_report_kinds, kind) {
        BG_EACH (BgReportHead, row, realm, kind->table, owner) {
            if (find(realm, owner, bg_id_of(row)).kind != kind) {
                return bg_refuse(realm, BG_DAMAGED_SAVE, "Report %lld is of two kinds.",
                                 (long long)bg_id_of(row));
            }
        }
        if (kind->lines && !lines_have_reports(realm, kind, owner)) {
            return false;
        }
    }
    return true;
}
