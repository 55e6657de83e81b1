#include <math.h>

#include "cli/simulation/outputs.h"
#include "cli/simulation/page.h"

static const char style[] =
    "body{margin:0;background:#f6f0e3;color:#2d251c;font:15px/1.45 system-ui,sans-serif}"
    "header{background:#6e1f18;color:#f9eed6;border-bottom:5px solid #d9a021}"
    "header div,main{max-width:1120px;margin:auto;padding:20px 16px}"
    "h1,h2,h3,.tiles b{font-family:Georgia,serif}"
    "h1{margin:0;font-size:30px}header p{margin:4px 0 0;overflow-wrap:anywhere}"
    "h2{margin:30px 0 12px;color:#6e1f18;font-size:23px}h2:first-child{margin-top:4px}"
    "h3{margin:0;font-size:17px}main>p,figure p,small,.tiles span{color:#6b6051}"
    "figure p{margin:2px 0 10px;font-size:13px}"
    ".pairs,.tiles,.tables{display:grid;gap:14px;margin:0;padding:0}"
    ".pairs{grid-template-columns:repeat(auto-fit,minmax(min(100%,420px),1fr))}"
    ".tiles{grid-template-columns:repeat(auto-fit,minmax(156px,1fr))}"
    "figure,.tiles li{margin:0;padding:14px 16px;background:#fffdf8;border:1px solid #e2d7bf;"
    "border-radius:10px;list-style:none}"
    ".tiles b{display:block;font-size:27px}.tiles span{font-size:13px}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums;font-size:14px}"
    "td,th{padding:4px 0 4px 12px;border-bottom:1px solid #eee6d4;text-align:right}"
    "td:first-child,th:first-child{padding-left:0;text-align:left}"
    ".wide{overflow-x:auto}"
    "td+td{white-space:nowrap}"
    ".moved{font-weight:700}.moved td{background:#fbf1d6}"
    "svg{display:block;width:100%;font-size:11.5px}text{fill:#6b6051}"
    ".name{fill:#2d251c;font-size:13px}.end{text-anchor:end}.mid{text-anchor:middle}"
    ".grid{stroke:#eee6d4}.axis{stroke:#b5a88e}"
    "polyline{fill:none;stroke:currentColor;stroke-width:2.2;stroke-linejoin:round}"
    ".other polyline{stroke-dasharray:5 4;stroke-width:1.6}rect.other{opacity:.5}"
    "circle{fill:currentColor;stroke:transparent;stroke-width:8;opacity:0}"
    "circle:hover,.shown{opacity:1}.other circle{r:2px}"
    ".legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin:6px 0 0;padding:0;list-style:none;"
    "font-size:13px}.legend i{display:inline-block;width:10px;height:10px;margin-right:5px;"
    "border-radius:3px}";

typedef struct {
    const char *name;
    int figure; // the first of `count` that are summed; with none, a Town Hall level or BG_SATED
    int count;
} Headline;

static const Headline headlines[] = {
    {"days to Town Hall 5 with four visits a day", 5},
    {"days to Town Hall 10 with four visits a day", 10},
    {"days until a town with four visits a day wants nothing more", BG_SATED},
    {"glory", BG_GLORY_SO_FAR, 1},
    {"people", BG_SEEN_PEOPLE, 1},
    {"came in as settlers or freed captives", BG_CAME_IN, 1},
    {"workers", BG_SEEN_WORKERS, 1},
    {"soldiers", BG_SEEN_SOLDIERS, 1},
    {"recruitable, workers included", BG_SEEN_RECRUITABLE_WITH_WORKERS, 1},
    {"units earned", BG_EARNED_AT_WORK, BG_SOURCES},
    {"units wasted at caps", BG_WASTED, BG_RESOURCES},
    {"fallen in battle", BG_FALLEN, 1},
    {"hours of famine", BG_HOURS_STARVED, 1},
    {"units that famine cost", BG_OUTPUT_STARVED, 1},
    {"battles that famine cost", BG_LOST_TO_HUNGER, 1},
};

static double measure(const BgStudy *study, const Headline *headline) {
    return headline->count == 0
               ? bg_study_day_of_level(study, (BgCohort){BG_ANY, BG_FOUR_VISITS}, headline->figure)
               : bg_study_mean(study, study->days, BG_EVERYONE, headline->figure, headline->count);
}

// A level that half the cities never reached took longer than the run.
static BgNumeral spell(const BgStudy *study, const Headline *headline) {
    return bg_days(measure(study, headline), study->days);
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

void bg_write_head(FILE *out, const BgStudy *studies, int count) {
    fprintf(out,
            "<!doctype html>\n<html lang='en'><meta charset='utf-8'>"
            "<meta name='viewport' content='width=device-width,initial-scale=1'>"
            "<title>Bogatyri: a simulated realm</title>\n<style>%s</style>\n"
            "<header><div><h1>Bogatyri: %d day%s, %d player%s</h1><p>Seed %lld",
            style, studies->days, plural(studies->days), studies->players, plural(studies->players),
            (long long)studies->settings.seed);
    for (int i = 0; i < count; i++) {
        if (count > 1) {
            fputs(i == 0 ? " · <b>A</b>, solid:" : " · <b>B</b>, dashed or pale:", out);
        }
        fputs(count > 1 ? " " : " · ", out);
        bg_page_text(out, studies[i].folder ? studies[i].folder : "the built-in balance");
    }
    fputs("</p></div></header>\n<main>", out);
}

static void write_tiles(FILE *out, const BgStudy *study) {
    fputs("<h2>The average city at the end</h2><ul class='tiles'>\n", out);
    for (int i = 0; i < BG_COUNT_OF(headlines); i++) {
        fprintf(out, "<li><b>%s</b><span>%s</span></li>\n", spell(study, &headlines[i]).text,
                headlines[i].name);
    }
    fputs("</ul>\n", out);
}

static void write_comparison(FILE *out, const BgStudy *studies) {
    fputs("<h2>Differences</h2><div class='pairs'><figure><h3>In the balance</h3>"
          "<p>Every number that is not the same in both.</p>\n",
          out);
    bg_write_differences(out, studies[0].balance, studies[1].balance);
    fputs("</figure><figure><h3>In the outcome</h3><p>The average city at the end. A change of 5% "
          "or more is "
          "bold. Any change reshuffles the bots' battles, so try a second seed before trusting "
          "one.</p><table><tr><th>figure</th><th>A</th><th>B</th><th>A to B</th></tr>\n",
          out);
    for (int i = 0; i < BG_COUNT_OF(headlines); i++) {
        double first = measure(&studies[0], &headlines[i]);
        double second = measure(&studies[1], &headlines[i]);
        bool moved = isnan(first) != isnan(second) ||
                     (first != second && fabs(second - first) >= 0.05 * first);
        fprintf(out, "<tr%s><td>%s</td><td>%s</td><td>%s</td><td>", moved ? " class='moved'" : "",
                headlines[i].name, spell(&studies[0], &headlines[i]).text,
                spell(&studies[1], &headlines[i]).text);
        if (first > 0 && !isnan(second) && first != second) {
            fprintf(out, "%+.1f%%", 100 * (second - first) / first);
        }
        fputs("</td></tr>\n", out);
    }
    fputs("</table></figure></div>\n", out);
}

// A line for each of `names`, whose figures start at `first`, and a column for each character.
static void write_choice(FILE *out, const BgStudy *study, const BgNames *names, int first) {
    fputs("<table><tr><th></th>", out);
    for (int character = 0; character < BG_CHARACTERS; character++) {
        fprintf(out, "<th>%s</th>", bg_characters.names[character]);
    }
    for (int line = 0; line < names->count; line++) {
        fprintf(out, "</tr>\n<tr><td>%s</td>", names->names[line]);
        for (int character = 0; character < BG_CHARACTERS; character++) {
            BgCohort cohort = {character, BG_ANY};
            fprintf(out, "<td>%s</td>",
                    bg_numeral(bg_study_mean(study, study->days, cohort, first + line, 1)).text);
        }
    }
    fputs("</tr></table></figure>\n", out);
}

static void write_choices(FILE *out, const BgStudy *studies, int count) {
    fputs("<h2>What the characters chose</h2><div class='tables'>\n", out);
    for (int i = 0; i < count; i++) {
        const char *which = count == 1 ? "" : i == 0 ? ", A" : ", B";
        fprintf(
            out,
            "<figure class='wide'><h3>Charters%s</h3><p>The share of cities that took each.</p>",
            which);
        write_choice(out, &studies[i], &bg_charters, BG_SEEN_CHARTER);
        fprintf(out, "<figure class='wide'><h3>Crafts%s</h3><p>The level learned by the end.</p>",
                which);
        write_choice(out, &studies[i], &bg_crafts, BG_SEEN_CRAFT);
    }
    fputs("</div>\n", out);
}

void bg_write_report(FILE *out, const BgStudy *studies, int count) {
    bg_write_head(out, studies, count);
    if (count > 1) {
        write_comparison(out, studies);
    } else {
        write_tiles(out, studies);
    }
    bg_write_outcome(out, studies, count);
    bg_write_charts(out, studies, count);
    write_choices(out, studies, count);
    fputs("<p>Days to a level are medians, and a line stops where half the cities did. "
          "Every other figure is the mean for one city. Point at a line or a bar for its value; "
          "days.csv and cities.csv hold them all.</p></main></html>\n",
          out);
}

void bg_write_summary(FILE *out, const BgStudy *studies, int count) {
    if (count > 1) {
        fprintf(out, "%9s%9s\n", "A", "B");
    }
    for (int i = 0; i < BG_COUNT_OF(headlines); i++) {
        for (int study = 0; study < count; study++) {
            fprintf(out, "%9s", spell(&studies[study], &headlines[i]).text);
        }
        fprintf(out, "  %s\n", headlines[i].name);
    }
    for (int i = 0; i < count; i++) {
        const BgSubject *first = bg_winner(&studies[i]);
        fprintf(out, "\n%s%s The most glory, %lld, went to a %s with %d visit%s a day.",
                count == 1 ? ""
                : i == 0   ? "A: "
                           : "B: ",
                bg_fate_of_kiev(&studies[i]), (long long)first->figures.of[BG_GLORY_SO_FAR],
                bg_characters.names[first->character], first->visits_per_day,
                plural(first->visits_per_day));
    }
}
