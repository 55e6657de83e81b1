#include "game/balance/sheet.h"

#include <csv.h>

#include "contracts/balance.h"
#include "game/balance/words.h"

const char *bg_cell(const BgLine *line, int column) {
    return column < line->count ? line->text.bytes + line->starts[column] : "";
}

bool bg_refusal_at(BgRefusal *why, int line, int column, const char *name) {
    const char letters[] = {(char)('A' + column / 26 - 1), (char)('A' + column % 26), '\0'};
    return bg_refusal_within(why, BG_BAD_BALANCE, "line %d, column %s%s%s%s", line,
                             letters + (column < 26), *name ? " (" : "", name, *name ? ")" : "");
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

// A space is at most three bytes long.
static size_t last_space_size(const char *text, size_t size) {
    for (size_t last = 1; last <= 3 && last <= size; last++) {
        if (bg_space_size(text + size - last, last) == last) {
            return last;
        }
    }
    return 0;
}

static void add_trimmed(BgBuffer *out, const char *text, size_t size) {
    for (size_t space = 0; (space = bg_space_size(text, size)) > 0; size -= space) {
        text += space;
    }
    for (size_t space = 0; (space = last_space_size(text, size)) > 0;) {
        size -= space;
    }
    if (size > 0) {
        bg_buffer_add(out, text, size);
    }
}

static void take_cell(void *text, size_t size, void *context) {
    Scan *scan = context;
    BgLine *line = &scan->line;
    size_t start = line->text.size;
    add_trimmed(&line->text, text, size);
    bool filled = line->text.size > start;
    if (line->count < BG_SHEET_COLUMNS) {
        line->starts[line->count++] = start;
        bg_buffer_add_byte(&line->text, '\0');
        scan->filled = scan->filled || filled;
    } else if (filled && !scan->stopped) {
        scan->stopped =
            !bg_refusal_set(scan->why, BG_BAD_BALANCE, "line %d: A line has at most %d columns.",
                            line->number, BG_SHEET_COLUMNS);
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
    line->number++;
    line->count = 0;
    bg_buffer_clear(&line->text);
    scan->filled = false;
}

// Not a tab, which may be the separator.
static int is_padding(unsigned char byte) {
    return byte == ' ';
}

bool bg_sheet_read(BgSheet sheet, BgLineReader *read, void *context, BgRefusal *why) {
    Scan scan = {read, context, why, {.number = sheet.first_line}};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)sheet.separator);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, 16384);
    bool parsed = true;
    // In pieces, so that a reader who stops is not kept waiting.
    for (size_t at = 0, size = 0; parsed && !scan.stopped && at < sheet.size; at += size) {
        size = sheet.size - at < 256 ? sheet.size - at : 256;
        parsed = csv_parse(&parser, sheet.text + at, size, take_cell, take_line, &scan) == size;
    }
    parsed = parsed && csv_fini(&parser, take_cell, take_line, &scan) == 0;
    csv_free(&parser);
    bg_buffer_free(&scan.line.text);
    if (!parsed && !scan.stopped) {
        bg_refusal_set(why, BG_BAD_BALANCE, "A quotation mark is out of place or never closed.");
        return bg_refusal_at(why, scan.line.number, scan.line.count, "");
    }
    return !scan.stopped;
}

BgSheet bg_sheet_rest(BgSheet sheet) {
    const char *text = sheet.text;
    size_t end = 0;
    while (end < sheet.size && text[end] != '\r' && text[end] != '\n') {
        end++;
    }
    end += end < sheet.size && text[end] == '\r';
    end += end < sheet.size && text[end] == '\n';
    return (BgSheet){text + end, sheet.size - end, sheet.separator, sheet.first_line + 1};
}
