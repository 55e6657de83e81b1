// Charts as inline SVG. Each draws one balance or two; the second is dashed or pale.
#pragma once

#include <stdio.h>

#define BG_BLUE "#2f6f9f"
#define BG_RED "#b8392b"
#define BG_GREEN "#4c8a4a"
#define BG_YELLOW "#d9a021"
#define BG_BROWN "#8a5a33"
#define BG_GREY "#948f85"
#define BG_VIOLET "#7a5aa6"
#define BG_TEAL "#35a7b5"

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

// Bars if it has rows, and else lines; with a caption and a legend.
void bg_plot_figure(FILE *out, const char *title, const char *note, const BgPlot *plot);
