// Reports: each kind is declared by the module that files it, and Mail keeps them all in one box.
#pragma once

#include "core/extensions.h"
#include "core/tables.h"

// What every report's row starts with.
typedef struct {
    int64_t cause; // the id of what it is about, such as a battle's; or 0
    BgTime at;
    bool read;
    int32_t stake; // what it cost its owner, in any unit: of unread battles, the least goes first
} BgReportHead;

extern const BgShape bg_report_head_shape;
#define BG_REPORT_HEAD(Type, member) BG_STRUCT(Type, member, bg_report_head_shape), .flat = true

// A kind's table, which its module lists in its own section. More members may follow the shape.
#define BG_REPORT_TABLE(table_number, table_name, ...) \
    { \
        .number = (table_number), .name = (table_name), .ownership = BG_MANY_PER_PLAYER, \
        .numbered = true, .counter = BG_REPORT_IDS, .shape = __VA_ARGS__ \
    }

// A report may have a list, as rows of another table with these ids.
#define BG_MAX_REPORT_LINES 4096
static inline int64_t bg_report_line_id(int64_t report, int32_t line) {
    return report * BG_MAX_REPORT_LINES + line;
}

typedef struct BgReportKind BgReportKind;

typedef struct {
    int64_t id;
    BgPlayerId owner;
    const BgReportKind *kind;
    const BgReportHead *report; // the whole row, in scratch memory
} BgFiledReport;

struct BgReportKind {
    char name[BG_ITEM_NAME_SIZE];
    const BgTable *table;
    // What the views show beside `id`, `owner`, `kind`, `at` and `read`. The record starts with
    // every field absent. A `shared` report is being read by somebody else.
    const BgShape *shown;
    void (*show)(BgRealm *realm, const BgFiledReport *filed, bool shared, void *record);
    const BgTable *lines; // or NULL. Mail deletes them with their report.
    bool of_battle;       // kept apart, so that no report of another kind pushes it out
};

// A module offers each kind, and for the schema each `shown` shape once.
typedef const BgShape *BgReportShape;
BG_EXTENSION_POINT(bg_report_kinds, BgReportKind);
BG_EXTENSION_POINT(bg_report_shapes, BgReportShape);
