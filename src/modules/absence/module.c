#include "modules/absence/module.h"

#include "contracts/mail.h"
#include "contracts/march_reports.h"
#include "contracts/save.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "contracts/smithy.h"
#include "core/clock.h"
#include "core/players.h"
#include "core/transaction.h"
#include "modules/absence/actions.h"
#include "modules/absence/balance.h"
#include "modules/absence/marks.h"
#include "modules/absence/old_marks.h"

// A building's level, or with `craft` that of a craft in the Smithy.
typedef struct {
    BgTime at;
    BgBuildingType type;
    int32_t level;
    int32_t craft;
} Finished;

static const BgField upgrade_fields[] = {
    {BG_TIME(Finished, at)},
    {BG_ENUM(Finished, type, bg_building_types)},
    {BG_LEVEL(Finished, level)},
    {BG_ENUM_OR_NONE(Finished, craft, bg_crafts)},
};
static const BgShape upgrade_shape = BG_SHAPE(Finished, upgrade_fields);

// Those since the last visit, or since the departure of an unread absence.
static const BgTable upgrades = {131, "upgrades", &upgrade_shape, BG_MANY_PER_PLAYER};

static const BgMark *mark_of(BgRealm *realm, BgPlayerId player, BgMarkKind kind) {
    return bg_get(realm, &bg_marks_table, player, kind);
}

static bool is_human(BgRealm *realm, BgPlayerId player) {
    const BgPlayer *found = bg_player(realm, player);
    return found && !found->bot;
}

// Presence is noted only now and then, and the gap between two notes must not pass for an absence.
static BgTime shortest_absence(BgRealm *realm) {
    const BgConstants *constants = bg_constants(realm);
    int64_t minutes = bg_max(constants->absence_minutes, 2 * (int64_t)constants->presence_minutes);
    return bg_real_seconds(realm, minutes * 60);
}

static void mark_read(BgRealm *realm, BgPlayerId player) {
    const BgMark *back = mark_of(realm, player, BG_RETURN);
    if (back) {
        bg_delete(realm, mark_of(realm, player, BG_DEPARTURE));
        bg_delete(realm, back);
    }
}

// An unread absence that was broken by only a short look goes on.
static void note_return(BgRealm *realm, BgPlayerId player, BgMark left, BgMark now) {
    const BgMark *unread = mark_of(realm, player, BG_RETURN);
    BgTime awake = bg_real_seconds(realm, bg_constants(realm)->max_offline_hours * BG_HOUR);
    now.slept = now.at - left.at > awake || (unread && bg_whole_mark(unread).slept);
    if (!unread) {
        bg_put(realm, &bg_marks_table, player, BG_DEPARTURE, &left);
    }
    bg_put(realm, &bg_marks_table, player, BG_RETURN, &now);
}

static void forget_upgrades_until(BgRealm *realm, BgPlayerId player, BgTime until) {
    BG_EACH (Finished, upgrade, realm, &upgrades, player) {
        if (upgrade->at <= until) {
            bg_delete(realm, upgrade);
        }
    }
}

static void note_visit(BgRealm *realm, BgPlayerId player) {
    if (!is_human(realm, player)) {
        return;
    }
    BgMark now = bg_mark_now(realm, player);
    BgTime shortest = shortest_absence(realm);
    const BgMark *last = mark_of(realm, player, BG_LAST_VISIT);
    const BgMark *back = mark_of(realm, player, BG_RETURN);
    bool was_away = last && now.at - last->at >= shortest;
    // To one who has played on for this long, it is no longer news. Nor is it joined to the next
    // across goods that moved in the player's sight, which would pass for the absence's own.
    if (back && ((was_away ? last->at : now.at) - back->at >= shortest ||
                 (was_away && bg_goods_moved_between(bg_whole_mark(back), bg_whole_mark(last))))) {
        mark_read(realm, player);
    }
    if (was_away) {
        note_return(realm, player, bg_whole_mark(last), now);
    }
    bg_put(realm, &bg_marks_table, player, BG_LAST_VISIT, &now);
    const BgMark *left = mark_of(realm, player, BG_DEPARTURE);
    forget_upgrades_until(realm, player, left ? left->at : now.at);
}

static void list_upgrades(BgRealm *realm, BgPlayerId player, BgAbsenceNews *news) {
    size_t most = (size_t)bg_count(realm, &upgrades, player);
    BgFinishedUpgrade *items = bg_scratch(realm, most * sizeof *items);
    BgCraftNews *crafts = bg_scratch(realm, most * sizeof *crafts);
    news->upgrades.items = items;
    news->crafts.items = crafts;
    BG_EACH (Finished, done, realm, &upgrades, player) {
        if (!bg_absence_covers(news, done->at)) {
            continue;
        }
        if (done->craft == BG_NONE) {
            items[news->upgrades.count++] = (BgFinishedUpgrade){done->at, done->type, done->level};
        } else {
            crafts[news->crafts.count++] = (BgCraftNews){done->craft, done->level};
        }
    }
}

static void list_battles(BgRealm *realm, BgPlayerId player, BgAbsenceNews *news) {
    BgList reports = bg_mail(realm)->reports(realm, player, INT64_MAX, INT32_MAX);
    BgMissedBattle *items = bg_scratch(realm, (size_t)reports.count * sizeof *items);
    news->battles.items = items;
    for (int32_t i = 0; i < reports.count; i++) {
        const BgFiledReport *filed = (const BgFiledReport *)reports.items + i;
        const BgBattleReport *report = bg_battle_report(filed);
        if (!report || !bg_absence_covers(news, filed->report->at)) {
            continue;
        }
        bool attacked = report->fight.rallied || report->fight.attacker.n == player.n;
        bool attacker_won = report->fight.battle.winner == BG_ATTACKER;
        items[news->battles.count++] = (BgMissedBattle){filed->id, attacked == attacker_won};
    }
}

static BgAbsenceNews news_of(BgRealm *realm, BgPlayerId player) {
    if (!mark_of(realm, player, BG_RETURN)) {
        return (BgAbsenceNews){0};
    }
    BgMark left = bg_whole_mark(mark_of(realm, player, BG_DEPARTURE));
    BgMark back = bg_whole_mark(mark_of(realm, player, BG_RETURN));
    BgAbsenceNews news = {left.at, back.at, back.slept, bg_yield_between(&left, &back)};
    if (!left.whole_ledger) {
        bg_complete_from_reports(realm, player, &news);
    }
    list_upgrades(realm, player, &news);
    list_battles(realm, player, &news);
    return news;
}

// Not in the section's `start`, which also runs for an old city that is not caught up.
static bool on_founding(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    if (is_human(realm, event->player)) {
        BgMark mark = bg_mark_now(realm, event->player);
        bg_put(realm, &bg_marks_table, event->player, BG_LAST_VISIT, &mark);
    }
    return true;
}

static bool on_level(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMark *visit = mark_of(realm, event->player, BG_LAST_VISIT);
    if (!visit || event->at <= visit->at) {
        return true;
    }
    Finished upgrade = event->kind == BG_CRAFT_LEARNED
                           ? (Finished){event->at, BG_SMITHY, BG_NEWS(BgCraftNews, event)->level,
                                        BG_NEWS(BgCraftNews, event)->craft}
                           : (Finished){event->at, BG_NEWS(BgBuildingNews, event)->type,
                                        BG_NEWS(BgBuildingNews, event)->level, BG_NONE};
    const Finished *last = bg_last(realm, &upgrades, event->player);
    // An event that comes twice counts once.
    if (!last || last->at != upgrade.at || last->type != upgrade.type ||
        last->level != upgrade.level || last->craft != upgrade.craft) {
        bg_put(realm, &upgrades, event->player, last ? bg_id_of(last) + 1 : 1, &upgrade);
    }
    return true;
}

static bool mend(BgRealm *realm, BgPlayerId player) {
    const BgMark *last = mark_of(realm, player, BG_LAST_VISIT);
    if (last && bg_totals_began_anew(realm, player, bg_whole_mark(last))) {
        bg_delete_all(realm, &bg_marks_table, player);
        bg_delete_all(realm, &upgrades, player);
    }
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (BgMark, mark, realm, &bg_marks_table, owner) {
        if (mark->at > bg_now(realm)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "A mark is ahead of the clock.");
        }
    }
    const BgMark *left = mark_of(realm, owner, BG_DEPARTURE);
    const BgMark *back = mark_of(realm, owner, BG_RETURN);
    const BgMark *last = bg_last(realm, &bg_marks_table, owner);
    if (!left != !back || (back && back->at <= left->at) ||
        (last && bg_id_of(last) >= BG_MARK_KINDS)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE,
                         "An absence needs one departure, and one return after it.");
    }
    return true;
}

static const BgAbsence contract = {note_visit, news_of, mark_read};

static const BgSubscription subscriptions[] = {{BG_NEW_GAME_STARTED, on_founding},
                                               {BG_BUILDING_LEVEL_CHANGED, on_level},
                                               {BG_CRAFT_LEARNED, on_level},
                                               {0}};

static const BgTable *const tables[] = {&bg_marks_table, &upgrades, NULL};
static const BgSection section = {"absence", 2, tables, .mend = mend, .check = check};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_absence_balance), BG_EXTEND_WITH(bg_absence_actions), {0}};

const BgModule bg_absence_module = {"absence", BG_ABSENCE,    &contract,
                                    &section,  subscriptions, .extensions = extensions};
