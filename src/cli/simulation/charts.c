// Which charts the report has, and where each takes its numbers.
#include "cli/simulation/outputs.h"
#include "cli/simulation/plot.h"

#define BLUE "#2f6f9f"
#define RED "#b8392b"
#define GREEN "#4c8a4a"
#define GOLD "#d9a021"
#define BROWN "#8a5a33"
#define GREY "#948f85"
#define VIOLET "#7a5aa6"
#define TEAL "#35a7b5"

static const BgInk characters[BG_CHARACTERS] = {
    {"builder", GREEN}, {"raider", RED}, {"guardian", BLUE}, {"careless", GOLD}};
static const BgInk habits[BG_HABITS] = {{"1 visit", GOLD}, {"4 visits", RED}, {"12 visits", BLUE}};
static const BgInk deposits[] = {{"metal", BLUE}, {"gold", GOLD}, {"both", GREEN}};
static const int32_t deposit_bits[] = {1 << BG_METAL, 1 << BG_GOLD, 1 << BG_METAL | 1 << BG_GOLD};
static const BgInk resources[BG_RESOURCES] = {{"wood", BROWN}, {"food", GREEN}, {"stone", GREY},
                                              {"metal", BLUE}, {"gold", GOLD},  {"crystals", TEAL}};
#define TROOP_COLOUR(n) \
    ((n) == 0 ? RED : (n) == 1 ? GREEN : (n) == 2 ? BLUE : (n) == 3 ? BROWN : VIOLET)
#define TROOP_INK(constant, name) {name, TROOP_COLOUR(constant)},
static const BgInk troops[] = {BG_TROOP_LIST(TROOP_INK)};
static const BgInk sources[BG_SOURCES] = {
    {"work", BROWN}, {"gathering", GREEN}, {"camps", GOLD}, {"raids", RED}, {"quests", VIOLET}};
static const BgInk callings[] = {
    {"places to work", BLUE}, {"workers", GREEN}, {"idle", GOLD}, {"soldiers", RED}};
static const BgInk recruits[] = {{"from the idle", GOLD}, {"with workers too", BLUE}};
static const BgInk output[] = {{"output lost", RED}};
static const BgInk fallen[] = {{"fallen", RED}};
static const BgInk hungry[] = {{"won", GREEN}, {"lost anyway", GREY}, {"lost to hunger", RED}};
static const BgInk results[] = {{"camps beaten", GOLD},
                                {"raids won", GREEN},
                                {"defences won", BLUE},
                                {"attacks lost", RED},
                                {"defences lost", GREY}};
static const BgInk verdicts[] = {{"won", GREEN}, {"lost", RED}};

typedef enum {
    DAYS,              // a line for each figure
    DAYS_BY_CHARACTER, // a line for each character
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
    {NULL, "Raids of the Horde repelled", "By a city so far.", DAYS_BY_CHARACTER, BG_HORDE_REPELLED,
     SERIES(characters)},
    {NULL, "Tributes", "How often a city has paid the Horde so far.", DAYS_BY_CHARACTER,
     BG_TRIBUTES, SERIES(characters)},
    {NULL, "Captives lost", "A city's people who were led away and never freed.", DAYS_BY_CHARACTER,
     BG_NEVER_FREED, SERIES(characters)},
};

typedef struct {
    const Chart *chart;
    const BgStudy *studies;
} Source;

static double value(const void *context, int balance, int series, int point) {
    const Chart *chart = ((const Source *)context)->chart;
    const BgStudy *study = &((const Source *)context)->studies[balance];
    int figure = chart->figure + series;
    switch (chart->layout) {
    case DAYS:
        return bg_study_mean(study, point, BG_EVERYONE, figure, 1);
    case DAYS_BY_CHARACTER:
        return bg_study_mean(study, point, (BgCohort){series, BG_ANY}, chart->figure, 1);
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
    fprintf(out, "<figure><figcaption><h3>%s</h3><p>%s</p></figcaption>\n", chart->title,
            chart->note);
    (plot.rows ? bg_plot_bars : bg_plot_lines)(out, &plot);
    bg_plot_legend(out, &plot);
    fputs("</figure>\n", out);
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
