// Charts as inline SVG. Each draws one balance or two; the second is dashed or pale.
#pragma once

#include <stdio.h>

typedef struct {
    const char *name;
    const char *colour;
} BgInk;

typedef struct {
    const BgInk *series; // the lines, or the parts of each bar
    int series_count;
    int first; // the points along a line, or the bars
    int last;
    const BgInk *rows;  // names the bars
    const char *across; // names the points
    int wins;           // so many of the first series are victories, whose share a bar shows
    int balances;
    // 0 or more; NAN leaves the point out.
    double (*value)(const void *context, int balance, int series, int point);
    const void *context;
} BgPlot;

void bg_plot_lines(FILE *out, const BgPlot *plot);
void bg_plot_bars(FILE *out, const BgPlot *plot);
void bg_plot_legend(FILE *out, const BgPlot *plot);
