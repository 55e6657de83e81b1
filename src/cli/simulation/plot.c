#include "cli/simulation/plot.h"

#include <math.h>
#include <stdbool.h>

#include "cli/simulation/page.h"

// In the units of the SVG's view box.
enum {
    WIDTH = 480,
    HEIGHT = 250,
    TOP = 10,
    BOTTOM = HEIGHT - 38,
    LINES_LEFT = 44,
    LINES_RIGHT = WIDTH - 14,
    BARS_LEFT = 86,
    BARS_RIGHT = WIDTH - 62,
    SHARE_WIDTH = 64
};

typedef struct {
    double step;
    int steps;
} Scale;

// At most six round steps that reach `most`.
static Scale scale_to(double most, double least_step) {
    static const double strides[] = {2, 2.5, 2};
    Scale scale = {least_step, 1};
    for (int i = 0; scale.step * 6 < most; i++) {
        scale.step *= strides[i % 3];
    }
    while (scale.step * scale.steps < most) {
        scale.steps++;
    }
    return scale;
}

static double value_at(const BgPlot *plot, int balance, int series, int point) {
    return plot->value(plot->context, balance, series, point);
}

static const char *prefix(const BgPlot *plot, int balance) {
    static const char *const letters[] = {"A: ", "B: "};
    return plot->balances > 1 ? letters[balance > 0] : "";
}

static double x_of(const BgPlot *plot, int point) {
    return LINES_LEFT +
           (double)(LINES_RIGHT - LINES_LEFT) * (point - plot->first) / (plot->last - plot->first);
}

static double y_of(Scale scale, double value) {
    return BOTTOM - (BOTTOM - TOP) * value / (scale.step * scale.steps);
}

static void draw_axes(FILE *out, const BgPlot *plot, Scale scale) {
    for (int i = 0; i <= scale.steps; i++) {
        double y = y_of(scale, scale.step * i);
        fprintf(out,
                "<path class='%s' d='M%d %.1fH%d'/><text class='end' x='%d' y='%.1f'>%s</text>",
                i == 0 ? "axis" : "grid", LINES_LEFT, y, LINES_RIGHT, LINES_LEFT - 6, y + 4,
                bg_numeral(scale.step * i).text);
    }
    int span = plot->last - plot->first;
    int stride = span <= 10 ? 1 : (int)scale_to(span, 1).step;
    for (int point = plot->first; point <= plot->last; point += stride) {
        fprintf(out, "<text class='mid' x='%.1f' y='%d'>%d</text>", x_of(plot, point), BOTTOM + 16,
                point);
    }
    fprintf(out, "<text class='mid' x='%d' y='%d'>%s</text>\n", (LINES_LEFT + LINES_RIGHT) / 2,
            HEIGHT - 4, plot->across);
}

static void draw_line(FILE *out, const BgPlot *plot, Scale scale, int balance, int series) {
    const BgInk *ink = &plot->series[series];
    fprintf(out, "<g color='%s' class='line%s'><polyline points='", ink->colour,
            balance ? " other" : "");
    for (int point = plot->first; point <= plot->last; point++) {
        double value = value_at(plot, balance, series, point);
        if (!isnan(value)) {
            fprintf(out, "%.1f,%.1f ", x_of(plot, point), y_of(scale, value));
        }
    }
    fputs("'/>", out);
    for (int point = plot->first; point <= plot->last; point++) {
        double value = value_at(plot, balance, series, point);
        if (!isnan(value)) {
            fprintf(out,
                    "<circle%s cx='%.1f' cy='%.1f' r='3'><title>%s%s, %s %d: %s</title></circle>",
                    plot->last - plot->first <= 10 ? " class='shown'" : "", x_of(plot, point),
                    y_of(scale, value), prefix(plot, balance), ink->name, plot->across, point,
                    bg_numeral(value).text);
        }
    }
    fputs("</g>\n", out);
}

static double total_at(const BgPlot *plot, int balance, int point) {
    double total = 0;
    for (int series = 0; series < plot->series_count; series++) {
        total += value_at(plot, balance, series, point);
    }
    return total;
}

// The greatest value, or the greatest sum over the series.
static double highest(const BgPlot *plot, bool stacked) {
    double most = 0;
    for (int line = 0; line < plot->balances * plot->series_count; line++) {
        int balance = line / plot->series_count;
        for (int point = plot->first; point <= plot->last; point++) {
            double value = stacked ? total_at(plot, balance, point)
                                   : value_at(plot, balance, line % plot->series_count, point);
            most = value > most ? value : most;
        }
    }
    return most;
}

static void plot_lines(FILE *out, const BgPlot *plot) {
    Scale scale = scale_to(highest(plot, false), 0.1);
    fprintf(out, "<svg viewBox='0 0 %d %d'>", WIDTH, HEIGHT);
    draw_axes(out, plot, scale);
    for (int balance = plot->balances - 1; balance >= 0; balance--) {
        for (int series = 0; series < plot->series_count; series++) {
            draw_line(out, plot, scale, balance, series);
        }
    }
    fputs("</svg>\n", out);
}

static void draw_bar(FILE *out, const BgPlot *plot, int balance, int row, double y, double height,
                     double most) {
    double x = BARS_LEFT;
    double room = BARS_RIGHT - BARS_LEFT - (plot->wins > 0 ? SHARE_WIDTH : 0);
    double won = 0;
    for (int series = 0; series < plot->series_count; series++) {
        double value = value_at(plot, balance, series, row);
        if (value > 0) {
            double width = room * value / most;
            won += series < plot->wins ? value : 0;
            fprintf(out,
                    "<rect%s x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'>"
                    "<title>%s%s, %s: %s</title></rect>",
                    balance ? " class='other'" : "", x, y, width, height,
                    plot->series[series].colour, prefix(plot, balance), plot->rows[row].name,
                    plot->series[series].name, bg_numeral(value).text);
            x += width;
        }
    }
    double total = total_at(plot, balance, row);
    fprintf(out, "<text x='%.1f' y='%.1f'>%s%s", x + 5, y + height / 2 + 4, prefix(plot, balance),
            bg_numeral(total).text);
    if (plot->wins > 0 && total > 0) {
        fprintf(out, " · %.0f%% won", 100 * won / total);
    }
    fputs("</text>\n", out);
}

static void plot_bars(FILE *out, const BgPlot *plot) {
    double most = highest(plot, true);
    double band = (double)(HEIGHT - 2 * TOP) / (plot->last + 1);
    double room = 0.75 * band / plot->balances;
    double height = room < 30 ? room : 30;
    fprintf(out, "<svg viewBox='0 0 %d %d'>", WIDTH, HEIGHT);
    for (int row = 0; row <= plot->last; row++) {
        double middle = TOP + band * (row + 0.5);
        fprintf(out, "<text class='end name' x='%d' y='%.1f'>%s</text>", BARS_LEFT - 8, middle + 4,
                plot->rows[row].name);
        for (int balance = 0; balance < plot->balances; balance++) {
            draw_bar(out, plot, balance, row,
                     middle + (height + 2) * (balance - plot->balances / 2.0) + 1, height, most);
        }
    }
    fprintf(out, "<path class='axis' d='M%d %dV%d'/></svg>\n", BARS_LEFT, TOP, HEIGHT - TOP);
}

// Whoever is counted in a line at all is counted at its first point.
static const char *absence(const BgPlot *plot, int balance, int series) {
    return isnan(value_at(plot, balance, series, plot->first)) ? "no cities" : "not reached";
}

// Lines often hide one another, so the legend says where each ends.
static void plot_legend(FILE *out, const BgPlot *plot) {
    fputs("<ul class='legend'>", out);
    if (!plot->rows) {
        fprintf(out, "<li><small>%s %d%s:</small></li>", plot->across, plot->last,
                plot->balances > 1 ? ", A → B" : "");
    }
    for (int series = 0; series < plot->series_count; series++) {
        fprintf(out, "<li><i style='background:%s'></i>%s", plot->series[series].colour,
                plot->series[series].name);
        for (int balance = 0; !plot->rows && balance < plot->balances; balance++) {
            double value = value_at(plot, balance, series, plot->last);
            if (balance == 0 || !isnan(value) || !isnan(value_at(plot, 0, series, plot->last))) {
                fprintf(out, "%s<b>%s</b>", balance ? " → " : " ",
                        isnan(value) ? absence(plot, balance, series) : bg_numeral(value).text);
            }
        }
        fputs("</li>", out);
    }
    fputs("</ul>\n", out);
}

void bg_plot_figure(FILE *out, const char *title, const char *note, const BgPlot *plot) {
    fprintf(out, "<figure><figcaption><h3>%s</h3><p>%s</p></figcaption>\n", title, note);
    (plot->rows ? plot_bars : plot_lines)(out, plot);
    plot_legend(out, plot);
    fputs("</figure>\n", out);
}
