#include "cli/simulation/findings.h"

#include <math.h>

#include "cli/simulation/outputs.h"
#include "cli/simulation/page.h"
#include "cli/simulation/plot.h"
#include "cli/simulation/traits.h"
#include "contracts/bogatyrs.h"

// The report names the best three ways, and the best with each other largest source of glory.
#define PODIUM 3
#define MOST_NAMED (PODIUM + BG_GLORY_SOURCES)

static const struct {
    const char *title;
    const BgNames *names;
    int first;
} things[] = {{"Troop types", &bg_troop_types, BG_SEEN_ARMY},
              {"Buildings", &bg_building_types, BG_SEEN_BUILDING},
              {"Bogatyrs", &bg_bogatyr_keys, BG_SEEN_BOGATYR},
              {"Charters", &bg_charters, BG_SEEN_CHARTER},
              {"Crafts", &bg_crafts, BG_SEEN_CRAFT}};

static double glory_of(const BgWay *way) {
    return way ? bg_way_mean(way, BG_GLORY_SO_FAR) : NAN;
}

static const char *source_of(const BgWay *way) {
    return way ? bg_glory_sources.names[bg_largest_source(way)] : "none was found";
}

static BgNumeral days_to_top_hall(const BgSearch *search, const BgWay *way) {
    return bg_days(way->top_hall_at == BG_NEVER ? NAN : (double)way->top_hall_at / BG_DAY,
                   search->plan.days);
}

// Each headline is `before`, its figure, `between`, its words and `after`.
static void write_headlines(FILE *out, const BgSearch *search, const char *before,
                            const char *between, const char *after, int width) {
    const BgWay *best = search->ways;
    const BgWay *rival = bg_best_rival(search);
    BgNumeral lead = bg_numeral(NAN);
    if (rival && glory_of(rival) > 0) {
        snprintf(lead.text, sizeof lead.text, "%.2f", glory_of(best) / glory_of(rival));
    }
    fprintf(out, "%s%*s%sglory of the best way, whose largest source is %s%s", before, width,
            bg_numeral(glory_of(best)).text, between, source_of(best), after);
    fprintf(out, "%s%*s%sglory of the best with another largest source: %s%s", before, width,
            bg_numeral(glory_of(rival)).text, between, source_of(rival), after);
    fprintf(out, "%s%*s%stimes as much for the first as for the second%s", before, width, lead.text,
            between, after);
    fprintf(out, "%s%*s%sdays to Town Hall 10 for the best way%s", before, width,
            days_to_top_hall(search, best).text, between, after);
    for (int pass = 0, unused = 0; pass < 2; pass++) {
        if (pass == 1) {
            fprintf(out, "%s%*d%sthings that no way in the top half uses", before, width, unused,
                    between);
        }
        const char *joint = ": ";
        for (int kind = 0; kind < BG_COUNT_OF(things); kind++) {
            for (int i = 0; i < things[kind].names->count; i++) {
                bool is_unused = bg_users(search, things[kind].first + i) == 0;
                unused += is_unused;
                if (is_unused && pass == 1) {
                    fprintf(out, "%s%s", joint, things[kind].names->names[i]);
                    joint = ", ";
                }
            }
        }
    }
    fputs(after, out);
}

void bg_write_verdict(FILE *out, const BgSearch *search) {
    write_headlines(out, search, "", "  ", "\n", 9);
}

static bool write_trait(FILE *out, const BgSearch *search, const BgWay *way, int trait) {
    BgBuffer text = {0};
    bg_value_write(bg_trait(search->plan.balance, &way->rule, trait), &text);
    fputs(bg_buffer_text(&text), out);
    bool whole = !text.failed;
    bg_buffer_free(&text);
    return whole;
}

bool bg_write_ways(FILE *out, const BgSearch *search) {
    const BgBalance *balance = search->plan.balance;
    fputs("place,ancestor,seasons,wins,hours_to_town_hall_10,largest_source,glory", out);
    for (int source = 0; source < BG_GLORY_SOURCES; source++) {
        fprintf(out, ",glory_%s", bg_glory_sources.names[source]);
    }
    for (int trait = 0; trait < bg_trait_count(balance); trait++) {
        fprintf(out, ",%s", bg_trait(balance, balance->characters, trait).column);
    }
    bool whole = true;
    for (int32_t i = 0; i < search->plan.players; i++) {
        const BgWay *way = &search->ways[i];
        fprintf(out, "\n%d,%s,%d,%d,", i + 1, bg_characters.names[way->ancestor], way->seasons,
                way->wins);
        bg_write_hours(out, way->top_hall_at);
        fprintf(out, ",%s,%.0f", source_of(way), glory_of(way));
        for (int source = 0; source < BG_GLORY_SOURCES; source++) {
            fprintf(out, ",%.0f", bg_way_mean(way, BG_GLORY_FROM + source));
        }
        for (int trait = 0; trait < bg_trait_count(balance); trait++) {
            fputc(',', out);
            whole = write_trait(out, search, way, trait) && whole;
        }
    }
    fputc('\n', out);
    return whole;
}

typedef struct {
    const BgWay *ways[MOST_NAMED];
    BgInk inks[MOST_NAMED];
    char names[MOST_NAMED][24];
    int count;
} Named;

static void name_the_best(const BgSearch *search, Named *named) {
    int32_t sources = 0;
    for (int32_t i = 0; i < search->plan.players; i++) {
        int32_t source = 1 << bg_largest_source(&search->ways[i]);
        if (i < PODIUM || !(sources & source)) {
            int at = named->count++;
            named->ways[at] = &search->ways[i];
            snprintf(named->names[at], sizeof named->names[at], "place %d", i + 1);
            named->inks[at] = (BgInk){named->names[at]};
        }
        sources |= source;
    }
}

static double glory_from(const void *named, int balance, int source, int way) {
    (void)balance;
    return bg_way_mean(((const Named *)named)->ways[way], BG_GLORY_FROM + source);
}

static double glory_in(const void *search, int balance, int series, int generation) {
    (void)balance;
    const BgGeneration *glory = &((const BgSearch *)search)->history[generation];
    return series == 0 ? glory->best : glory->mean;
}

static void write_best(FILE *out, const BgSearch *search, const Named *named) {
    static const BgInk lines[] = {{"the best", BG_RED}, {"the mean", BG_BLUE}};
    fputs("<h2>The best ways</h2><figure class='wide'><p>The first three, and the best with each "
          "other largest source of glory.</p><table><tr><th></th><th>comes from</th><th>glory</th>"
          "<th>behind</th><th>largest source</th><th>seasons won</th><th>days to Town Hall 10</th>"
          "</tr>\n",
          out);
    for (int i = 0; i < named->count; i++) {
        const BgWay *way = named->ways[i];
        double best = glory_of(search->ways);
        fprintf(out,
                "<tr><td>%s</td><td>%s</td><td>%.0f</td><td>%.1f%%</td><td>%s</td><td>%d of %d</td>"
                "<td>%s</td></tr>\n",
                named->names[i], bg_characters.names[way->ancestor], glory_of(way),
                best > 0 ? 100 * (best - glory_of(way)) / best : 0, source_of(way), way->wins,
                way->seasons, days_to_top_hall(search, way).text);
    }
    fputs("</table></figure><h2>Glory</h2><div class='pairs'>\n", out);
    bg_plot_figure(out, "Glory by source", "Of each of those ways, in the mean season.",
                   &(BgPlot){bg_glory_inks, BG_GLORY_SOURCES, .last = named->count - 1,
                             .rows = named->inks, .balances = 1, .value = glory_from,
                             .context = named});
    bg_plot_figure(
        out, "Glory by generation", "Lines that still rise at the end call for a longer search.",
        &(BgPlot){lines, BG_COUNT_OF(lines), .last = search->generations, .across = "generation",
                  .balances = 1, .value = glory_in, .context = search});
    fputs("</div>\n", out);
}

static void write_uses(FILE *out, const BgSearch *search) {
    fputs(
        "<h2>What the top half uses</h2><p>How many of its ways had each thing at the end of at "
        "least a third of their seasons. A building counts from level 2.</p><div class='pairs'>\n",
        out);
    for (int kind = 0; kind < BG_COUNT_OF(things); kind++) {
        fprintf(out, "<figure><h3>%s</h3><table>\n", things[kind].title);
        for (int i = 0; i < things[kind].names->count; i++) {
            int32_t users = bg_users(search, things[kind].first + i);
            fprintf(out, "<tr%s><td>%s</td><td>%d</td></tr>\n", users == 0 ? " class='moved'" : "",
                    things[kind].names->names[i], users);
        }
        fputs("</table></figure>\n", out);
    }
    fputs("</div>\n", out);
}

static bool write_traits(FILE *out, const BgSearch *search, const Named *named) {
    const BgBalance *balance = search->plan.balance;
    fputs("<h2>How the best ways play</h2><figure class='wide'><p>As columns of characters.csv. "
          "ways.csv has every way.</p><table><tr><th></th>",
          out);
    for (int i = 0; i < named->count; i++) {
        fprintf(out, "<th>%s</th>", named->names[i]);
    }
    bool whole = true;
    for (int trait = 0; trait < bg_trait_count(balance); trait++) {
        fprintf(out, "</tr>\n<tr><td>%s</td>",
                bg_trait(balance, balance->characters, trait).column);
        for (int i = 0; i < named->count; i++) {
            fputs("<td>", out);
            whole = write_trait(out, search, named->ways[i], trait) && whole;
            fputs("</td>", out);
        }
    }
    fputs("</tr></table></figure>\n", out);
    return whole;
}

bool bg_write_findings(FILE *out, const BgSearch *search) {
    Named named = {0};
    name_the_best(search, &named);
    bg_write_head(out, &search->plan, 1);
    fprintf(out, "<h2>After generation %d, over %d new maps</h2><ul class='tiles'>\n",
            search->generations, search->ways->seasons);
    write_headlines(out, search, "<li><b>", "</b><span>", "</span></li>\n", 0);
    fputs("</ul>\n", out);
    write_best(out, search, &named);
    write_uses(out, search);
    bool whole = write_traits(out, search, &named);
    fputs("</main></html>\n", out);
    return whole;
}
