#include "game/balance/sheet.h"

#include <csv.h>

#include "game/spelling.h"

const char *bg_cell(const BgLine *line, int column) {
    return column < line->count ? line->text.bytes + line->starts[column] : "";
}

typedef struct {
    BgLineReader *read;
    void *context;
    BgRefusal *why;
    BgLine line;
    bool filled;
    bool stopped;
    int last_ending;
} Scan;

static void take_cell(void *text, size_t size, void *context) {
    Scan *scan = context;
    BgLine *line = &scan->line;
    if (line->count < BG_SHEET_COLUMNS) {
        line->starts[line->count++] = line->text.size;
        bg_buffer_add(&line->text, text, size);
        bg_buffer_add_byte(&line->text, '\0');
        scan->filled = scan->filled || size > 0;
    } else if (size > 0 && !scan->stopped) {
        scan->stopped = !bg_refusal_set(scan->why, BG_BAD_BALANCE, "A line has at most %d columns.",
                                        BG_SHEET_COLUMNS);
    }
}

static void take_line(int ending, void *context) {
    Scan *scan = context;
    BgLine *line = &scan->line;
    // The parser ends a line at each half of a CRLF.
    bool second_half = ending == '\n' && scan->last_ending == '\r' && line->count == 0;
    scan->last_ending = ending;
    if (second_half) {
        return;
    }
    if (!scan->stopped && line->text.failed) {
        scan->stopped = !bg_refusal_set(scan->why, BG_INTERNAL, "Memory ran out.");
    }
    scan->stopped = scan->stopped || (scan->filled && !scan->read(scan->context, line));
    line->number += !scan->stopped;
    line->count = 0;
    bg_buffer_clear(&line->text);
    scan->filled = false;
}

bool bg_sheet_read(const char *text, size_t size, BgLineReader *read, void *context,
                   BgRefusal *why) {
    Scan scan = {read, context, why, {.number = 1}};
    size_t mark = bg_mark_size(text, size);
    text += mark;
    size -= mark;
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    bool parsed = csv_parse(&parser, text, size, take_cell, take_line, &scan) == size &&
                  csv_fini(&parser, take_cell, take_line, &scan) == 0;
    csv_free(&parser);
    bg_buffer_free(&scan.line.text);
    if (!parsed && !scan.stopped) {
        bg_refusal_set(why, BG_BAD_BALANCE, "A quotation mark is out of place or never closed.");
    }
    return (parsed && !scan.stopped) ||
           bg_refusal_within(why, BG_BAD_BALANCE, "line %d", scan.line.number);
}
