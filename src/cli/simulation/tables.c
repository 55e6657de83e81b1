// The CSV files. A cell is a fixed word or a whole number of 0 or more, so that no spreadsheet, in
// any language, takes one for a date or a formula.
#include "cli/simulation/outputs.h"

// A name for each figure; one with `keys` stands for a run of them, and ends with each key in turn.
static const struct {
    const char *name;
    const BgNames *keys;
} columns[BG_FIGURES] = {
    [BG_SEEN_TOWN_HALL] = {"town_hall_level"},
    [BG_SEEN_PEOPLE] = {"people"},
    [BG_SEEN_HOUSING] = {"housing"},
    [BG_SEEN_PLACES] = {"places"},
    [BG_SEEN_WORKERS] = {"workers"},
    [BG_SEEN_IDLE] = {"idle"},
    [BG_SEEN_SOLDIERS] = {"soldiers"},
    [BG_SEEN_RECRUITABLE] = {"recruitable"},
    [BG_SEEN_RECRUITABLE_WITH_WORKERS] = {"recruitable_with_workers"},
    [BG_SEEN_STOCK] = {"stock_", &bg_resources},
    [BG_SEEN_ARMY] = {"army_", &bg_troop_types},
    [BG_EARNED_AT_WORK] = {"income_work"},
    [BG_EARNED_GATHERING] = {"income_gathering"},
    [BG_EARNED_AT_CAMPS] = {"income_camps"},
    [BG_EARNED_RAIDING] = {"income_raids"},
    [BG_EARNED_BY_QUESTS] = {"income_quests"},
    [BG_WASTED] = {"wasted_", &bg_resources},
    [BG_PLUNDERED] = {"plundered"},
    [BG_FALLEN] = {"fallen"},
    [BG_HOURS_STARVED] = {"famine_hours"},
    [BG_OUTPUT_STARVED] = {"famine_output_lost"},
    [BG_HUNGRY_WON] = {"famine_battles_won"},
    [BG_HUNGRY_LOST_ANYWAY] = {"famine_battles_lost_anyway"},
    [BG_LOST_TO_HUNGER] = {"famine_battles_lost_to_hunger"},
    [BG_CAMPS_BEATEN] = {"camps_beaten"},
    [BG_RAIDS_WON] = {"raids_won"},
    [BG_DEFENCES_WON] = {"defences_won"},
    [BG_ATTACKS_LOST] = {"attacks_lost"},
    [BG_DEFENCES_LOST] = {"defences_lost"},
    [BG_HORDE_REPELLED] = {"horde_raids_repelled"},
    [BG_TRIBUTES] = {"tributes_paid"},
    [BG_LED_AWAY] = {"captives_taken"},
    [BG_NEVER_FREED] = {"captives_lost"},
    [BG_GLORY_SO_FAR] = {"glory"},
    [BG_CAME_IN] = {"newcomers"},
    [BG_SEEN_CAP] = {"cap_", &bg_resources},
    [BG_SEEN_CHARTER] = {"charter_", &bg_charters},
    [BG_SEEN_CRAFT] = {"craft_", &bg_crafts},
    [BG_SEEN_BUILDING] = {"building_", &bg_building_types},
    [BG_SEEN_BOGATYR] = {"bogatyr_", &bg_bogatyr_keys},
    [BG_GLORY_FROM] = {"glory_", &bg_glory_sources},
    [BG_VISITS] = {"visits"},
    [BG_EMPTY_VISITS] = {"visits_with_nothing_to_do"},
    [BG_VISITS_WITHOUT_BUILDING] = {"visits_with_nothing_to_build"},
};

static void name_columns(FILE *out, int first, int end) {
    for (int figure = first; figure < end; figure++) {
        const BgNames *keys = columns[figure].keys;
        for (int key = 0; columns[figure].name && key < (keys ? keys->count : 1); key++) {
            fprintf(out, ",%s%s", columns[figure].name, keys ? keys->names[key] : "");
        }
    }
}

static void name_figures(FILE *out) {
    name_columns(out, 0, BG_BATTLES_LED);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        fprintf(out, ",won_led_by_%s,lost_led_by_%s", bg_troop_types.names[troop],
                bg_troop_types.names[troop]);
    }
    name_columns(out, BG_CAME_IN, BG_FIGURES);
}

static void write_figures(FILE *out, const BgFigures *figures) {
    for (int figure = 0; figure < BG_FIGURES; figure++) {
        fprintf(out, ",%lld", (long long)figures->of[figure]);
    }
}

void bg_write_days(FILE *out, const BgStudy *studies, int count) {
    fputs("balance,day,character,visits_per_day,cities", out);
    name_figures(out);
    fputc('\n', out);
    for (int i = 0; i < count; i++) {
        for (int32_t day = 0; day <= studies[i].days; day++) {
            for (int32_t turn = 0; turn < BG_CHARACTERS * BG_HABITS; turn++) {
                BgCohort cohort = {turn / BG_HABITS, turn % BG_HABITS};
                int32_t cities = bg_cohort_size(&studies[i], cohort);
                if (cities > 0) {
                    fprintf(out, "%c,%d,%s,%d,%d", 'A' + i, day,
                            bg_characters.names[cohort.character], bg_habits[cohort.habit], cities);
                    write_figures(out,
                                  &studies[i].censuses[day].of[cohort.character][cohort.habit]);
                    fputc('\n', out);
                }
            }
        }
    }
}

void bg_write_hours(FILE *out, BgTime at) {
    if (at != BG_NEVER) {
        fprintf(out, "%lld", (long long)bg_divide_up(at, BG_HOUR));
    }
}

static void write_city(FILE *out, const BgSubject *city) {
    fprintf(out, ",%s,%d,", bg_characters.names[city->character], bg_habits[city->habit]);
    const char *joint = "";
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (city->deposits >> resource & 1) {
            fprintf(out, "%s%s", joint, bg_resources.names[resource]);
            joint = "_and_";
        }
    }
    for (int level = 2; level <= BG_MAX_LEVEL; level++) {
        fputc(',', out);
        bg_write_hours(out, city->reached_at[level - 1]);
    }
    write_figures(out, &city->figures);
    fprintf(out, ",%lld,", (long long)city->circle.n);
    bg_write_hours(out, city->sated_at);
    fputc('\n', out);
}

void bg_write_cities(FILE *out, const BgStudy *studies, int count) {
    fputs("balance,player,character,visits_per_day,deposit", out);
    for (int level = 2; level <= BG_MAX_LEVEL; level++) {
        fprintf(out, ",hours_to_town_hall_%d", level);
    }
    name_figures(out);
    fputs(",circle,hours_to_want_nothing\n", out);
    for (int i = 0; i < count; i++) {
        for (int32_t player = 1; player <= studies[i].players; player++) {
            fprintf(out, "%c,%d", 'A' + i, player);
            write_city(out, &studies[i].subjects[player - 1]);
        }
    }
}
