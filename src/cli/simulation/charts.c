// Which charts the report has, and where each takes its numbers.
#include <math.h>

#include "cli/simulation/outputs.h"

static const BgInk characters[BG_CHARACTERS] = {
    {"builder", BG_GREEN}, {"raider", BG_RED},    {"guardian", BG_BLUE}, {"careless", BG_YELLOW},
    {"warlord", BG_BROWN}, {"seeker", BG_VIOLET}, {"merchant", BG_TEAL}, {"defender", BG_GREY}};
#define GLORY_COLOUR(n) \
    ((n) == 0   ? BG_VIOLET \
     : (n) == 1 ? BG_RED \
     : (n) == 2 ? BG_GREEN \
     : (n) == 3 ? BG_BLUE \
     : (n) == 4 ? BG_TEAL \
     : (n) == 5 ? BG_YELLOW \
     : (n) == 6 ? BG_GREY \
                : BG_BROWN)
#define GLORY_INK(constant, name) {#name, GLORY_COLOUR(constant)},
const BgInk bg_glory_inks[BG_GLORY_SOURCES] = {BG_GLORY_SOURCE_LIST(GLORY_INK)};
static const BgInk habits[BG_HABITS] = {
    {"1 visit", BG_YELLOW}, {"4 visits", BG_RED}, {"12 visits", BG_BLUE}};
static const BgInk deposits[] = {{"metal", BG_BLUE}, {"gold", BG_YELLOW}, {"both", BG_GREEN}};
static const int32_t deposit_bits[] = {1 << BG_METAL, 1 << BG_GOLD, 1 << BG_METAL | 1 << BG_GOLD};
static const BgInk resources[BG_RESOURCES] = {{"wood", BG_BROWN},  {"food", BG_GREEN},
                                              {"stone", BG_GREY},  {"metal", BG_BLUE},
                                              {"gold", BG_YELLOW}, {"crystals", BG_TEAL}};
#define TROOP_COLOUR(n) \
    ((n) == 0 ? BG_RED : (n) == 1 ? BG_GREEN : (n) == 2 ? BG_BLUE : (n) == 3 ? BG_BROWN : BG_VIOLET)
#define TROOP_INK(constant, name) {name, TROOP_COLOUR(constant)},
static const BgInk troops[] = {BG_TROOP_LIST(TROOP_INK)};
static const BgInk sources[BG_SOURCES] = {{"work", BG_BROWN},
                                          {"gathering", BG_GREEN},
                                          {"camps", BG_YELLOW},
                                          {"raids", BG_RED},
                                          {"quests", BG_VIOLET}};
static const BgInk callings[] = {
    {"places to work", BG_BLUE}, {"workers", BG_GREEN}, {"idle", BG_YELLOW}, {"soldiers", BG_RED}};
static const BgInk recruits[] = {{"from the idle", BG_YELLOW}, {"with workers too", BG_BLUE}};
static const BgInk output[] = {{"output lost", BG_RED}};
static const BgInk fallen[] = {{"fallen", BG_RED}};
static const BgInk hungry[] = {
    {"won", BG_GREEN}, {"lost anyway", BG_GREY}, {"lost to hunger", BG_RED}};
static const BgInk results[] = {{"camps beaten", BG_YELLOW},
                                {"raids won", BG_GREEN},
                                {"defences won", BG_BLUE},
                                {"attacks lost", BG_RED},
                                {"defences lost", BG_GREY}};
static const BgInk verdicts[] = {{"won", BG_GREEN}, {"lost", BG_RED}};

typedef enum {
    DAYS,              // a line for each figure
    DAYS_BY_CHARACTER, // a line for each character
    VISITS_BY_HABIT,   // the percent of the last week's visits
    LEVELS_BY_HABIT,
    LEVELS_BY_CHARACTER,
    LEVELS_BY_DEPOSIT,
    BARS_BY_CHARACTER,
    BARS_BY_HABIT,
    BARS_BY_TROOP // each has a run of figures of its own
} Layout;

typedef struct {
    const char *section; // that it opens, or NULL
    const char *title;
    const char *note;
    Layout layout;
    int figure; // the first
    const BgInk *series;
    int series_count;
    int wins;
} Chart;

#define SERIES(inks) inks, BG_COUNT_OF(inks)

static const Chart charts[] = {
    {"Growth", "Days to each Town Hall level",
     "The day by which half the cities had it, by visits a day.", LEVELS_BY_HABIT, 0,
     SERIES(habits)},
    {NULL, "Days to each level, by character", "The same, with four visits a day.",
     LEVELS_BY_CHARACTER, 0, SERIES(characters)},
    {NULL, "Days to each level, by deposit", "The same, with four visits a day.", LEVELS_BY_DEPOSIT,
     0, SERIES(deposits)},
    {NULL, "People", "Civilians, recruits and soldiers in a city.", DAYS_BY_CHARACTER,
     BG_SEEN_PEOPLE, SERIES(characters)},
    {NULL, "Work", "What a city's people do, beside the places it has for them.", DAYS,
     BG_SEEN_PLACES, SERIES(callings)},
    {NULL, "Recruitable people", "Soldiers that a city could raise above its civilian reserve.",
     DAYS, BG_SEEN_RECRUITABLE, SERIES(recruits)},
    {"Economy", "Stocks", "What a city holds at the end of each day.", DAYS, BG_SEEN_STOCK,
     SERIES(resources)},
    {NULL, "Income by source", "Units of all resources that a city earned, before the caps.",
     BARS_BY_CHARACTER, BG_EARNED_AT_WORK, SERIES(sources)},
    {NULL, "Income by habit", "The same, by visits a day.", BARS_BY_HABIT, BG_EARNED_AT_WORK,
     SERIES(sources)},
    {NULL, "Waste at caps", "Units that a city has lost to full stores so far.", DAYS, BG_WASTED,
     SERIES(resources)},
    {"Famine", "Hours of famine", "How long a city has starved so far.", DAYS_BY_CHARACTER,
     BG_HOURS_STARVED, SERIES(characters)},
    {NULL, "Output that famine cost", "Units that a city's workers would have made if fed.",
     BARS_BY_CHARACTER, BG_OUTPUT_STARVED, SERIES(output)},
    {NULL, "Battles that famine cost",
     "A city's hungry battles. Fed, it would likely have won those lost to hunger.",
     BARS_BY_CHARACTER, BG_HUNGRY_WON, SERIES(hungry)},
    {NULL, "Output that famine cost, by habit", "Units not made, by visits a day.", BARS_BY_HABIT,
     BG_OUTPUT_STARVED, SERIES(output)},
    {"War", "Army make-up", "A city's soldiers on the last day.", BARS_BY_CHARACTER, BG_SEEN_ARMY,
     SERIES(troops)},
    {NULL, "The fallen", "People that a city lost in battle.", BARS_BY_CHARACTER, BG_FALLEN,
     SERIES(fallen)},
    {NULL, "Wins by troop type", "A city's battles, by the most numerous type on its side.",
     BARS_BY_TROOP, BG_BATTLES_LED, SERIES(verdicts), 1},
    {NULL, "Wins by character", "A city's battles, by how they ended.", BARS_BY_CHARACTER,
     BG_CAMPS_BEATEN, SERIES(results), 3},
    {"The season", "Glory", "What a city has earned so far.", DAYS_BY_CHARACTER, BG_GLORY_SO_FAR,
     SERIES(characters)},
    {NULL, "Glory by source", "By the last day.", BARS_BY_CHARACTER, BG_GLORY_FROM,
     SERIES(bg_glory_inks)},
    {NULL, "Glory by habit", "The same, by visits a day.", BARS_BY_HABIT, BG_GLORY_FROM,
     SERIES(bg_glory_inks)},
    {NULL, "Raids of the Horde repelled", "By a city so far.", DAYS_BY_CHARACTER, BG_HORDE_REPELLED,
     SERIES(characters)},
    {NULL, "Tributes", "How often a city has paid the Horde so far.", DAYS_BY_CHARACTER,
     BG_TRIBUTES, SERIES(characters)},
    {NULL, "Captives lost", "A city's people who were led away and never freed.", DAYS_BY_CHARACTER,
     BG_NEVER_FREED, SERIES(characters)},
    {"Visits", "Visits with nothing to do",
     "The percent of the last week's with no building, craft, journey, attack, feast, charter or "
     "reward.",
     VISITS_BY_HABIT, BG_EMPTY_VISITS, SERIES(habits)},
    {NULL, "Visits with nothing to build", "The percent with no building or craft ordered.",
     VISITS_BY_HABIT, BG_VISITS_WITHOUT_BUILDING, SERIES(habits)},
};

typedef struct {
    const Chart *chart;
    const BgStudy *studies;
} Source;

static double in_week(const BgStudy *study, int32_t day, int32_t habit, int figure) {
    BgCohort cohort = {BG_ANY, habit};
    return bg_study_mean(study, day, cohort, figure, 1) -
           bg_study_mean(study, (int32_t)bg_max(day - 7, 0), cohort, figure, 1);
}

static double value(const void *context, int balance, int series, int point) {
    const Chart *chart = ((const Source *)context)->chart;
    const BgStudy *study = &((const Source *)context)->studies[balance];
    int figure = chart->figure + series;
    switch (chart->layout) {
    case DAYS:
        return bg_study_mean(study, point, BG_EVERYONE, figure, 1);
    case DAYS_BY_CHARACTER:
        return bg_study_mean(study, point, (BgCohort){series, BG_ANY}, chart->figure, 1);
    case VISITS_BY_HABIT:
        return point == 0 ? NAN
                          : 100 * in_week(study, point, series, chart->figure) /
                                in_week(study, point, series, BG_VISITS);
    case LEVELS_BY_HABIT:
        return bg_study_day_of_level(study, (BgCohort){BG_ANY, series}, point);
    case LEVELS_BY_CHARACTER:
        return bg_study_day_of_level(study, (BgCohort){series, BG_FOUR_VISITS}, point);
    case LEVELS_BY_DEPOSIT:
        return bg_study_day_of_level(
            study, (BgCohort){BG_ANY, BG_FOUR_VISITS, deposit_bits[series]}, point);
    case BARS_BY_CHARACTER:
        return bg_study_mean(study, study->days, (BgCohort){point, BG_ANY}, figure, 1);
    case BARS_BY_HABIT:
        return bg_study_mean(study, study->days, (BgCohort){BG_ANY, point}, figure, 1);
    default:
        return bg_study_mean(study, study->days, BG_EVERYONE, figure + point * chart->series_count,
                             1);
    }
}

static void write_chart(FILE *out, const Chart *chart, const BgStudy *studies, int count) {
    const BgPlot days = {.last = studies->days, .across = "day"};
    const BgPlot levels = {.first = 1, .last = BG_MAX_LEVEL, .across = "level"};
    const BgPlot frames[] = {
        [DAYS] = days,
        [DAYS_BY_CHARACTER] = days,
        [VISITS_BY_HABIT] = days,
        [LEVELS_BY_HABIT] = levels,
        [LEVELS_BY_CHARACTER] = levels,
        [LEVELS_BY_DEPOSIT] = levels,
        [BARS_BY_CHARACTER] = {.last = BG_CHARACTERS - 1, .rows = characters},
        [BARS_BY_HABIT] = {.last = BG_HABITS - 1, .rows = habits},
        [BARS_BY_TROOP] = {.last = BG_TROOP_TYPES - 1, .rows = troops},
    };
    Source source = {chart, studies};
    BgPlot plot = frames[chart->layout];
    plot.series = chart->series;
    plot.series_count = chart->series_count;
    plot.wins = chart->wins;
    plot.balances = count;
    plot.value = value;
    plot.context = &source;
    bg_plot_figure(out, chart->title, chart->note, &plot);
}

void bg_write_charts(FILE *out, const BgStudy *studies, int count) {
    for (int i = 0; i < BG_COUNT_OF(charts); i++) {
        if (charts[i].section) {
            fprintf(out, "%s<h2>%s</h2><div class='pairs'>\n", i > 0 ? "</div>" : "",
                    charts[i].section);
        }
        write_chart(out, &charts[i], studies, count);
    }
    fputs("</div>\n", out);
}
