#include "game/balance/rules_view.h"

#include <stdalign.h>

#include "contracts/balance_tables.h"
#include "contracts/settings.h"

// The result is this, followed by each table that is shown.
typedef struct {
    int32_t speed;
    int32_t map_size;
    BgDifficulty difficulty;
} Rules;

static const BgField first_fields[] = {
    {BG_COUNT(Rules, speed), .about = "Game seconds in a real second."},
    {BG_COUNT(Rules, map_size)},
    {BG_ENUM(Rules, difficulty, bg_difficulties),
     .about = "The line of `difficulties` that the neighbours follow."}};
#define FIRST_FIELDS BG_COUNT_OF(first_fields)

static BgField field_for(const BgBalanceTable *table, size_t after) {
    size_t offset =
        (size_t)bg_divide_up((int64_t)after, alignof(max_align_t)) * alignof(max_align_t);
    if (table->kind == BG_CONSTANTS) {
        return (BgField){"constants",    offset,       table->shape->size,
                         BG_KIND_STRUCT, .flat = true, .shape = table->shape};
    }
    if (!table->keys) {
        return (BgField){table->file, offset, sizeof(BgList), BG_KIND_LIST, .shape = table->shape};
    }
    return (BgField){table->file,
                     offset,
                     (size_t)table->keys->count * table->shape->size,
                     BG_KIND_STRUCT,
                     .sparse = table->kind != BG_KEYED_TABLE,
                     .keys = table->keys,
                     .shape = table->shape};
}

const BgShape *bg_rules_shape(BgRealm *realm) {
    const BgBalance *balance = bg_balance(realm);
    BgShape *shapes = bg_scratch(realm, 2 * sizeof *shapes);
    BgField *fields =
        bg_scratch(realm, (size_t)(balance->part_count + FIRST_FIELDS + 1) * sizeof *fields);
    BgField *constants = bg_scratch(realm, (size_t)balance->part_count * sizeof *constants);
    memcpy(fields, first_fields, sizeof first_fields);
    shapes[0] = (BgShape){
        sizeof(Rules), fields, FIRST_FIELDS + 1, .name = "Rules",
        .about =
            "The tables of `balance/`, each row under its key and each cell under its column."};
    shapes[1] = (BgShape){0, constants};
    for (int i = 0; i < balance->part_count; i++) {
        const BgBalanceTable *table = balance->parts[i].table;
        if (!table->secret) {
            BgField field = field_for(table, shapes[0].size);
            shapes[0].size = field.offset + field.size;
            *(table->kind == BG_CONSTANTS ? &constants[shapes[1].count++]
                                          : &fields[shapes[0].count++]) = field;
        }
    }
    // The modules' constants lie among the tables, so `constants` spans the whole result.
    shapes[1].size = shapes[0].size;
    fields[FIRST_FIELDS] =
        (BgField){"constants", 0, shapes[0].size, BG_KIND_STRUCT, .shape = &shapes[1]};
    return shapes;
}

bool bg_view_rules(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    (void)arguments;
    const BgBalance *balance = bg_balance(realm);
    *(Rules *)result = (Rules){bg_settings(realm)->speed, bg_settings(realm)->size,
                               bg_settings(realm)->difficulty};
    size_t end = sizeof(Rules);
    for (int i = 0; i < balance->part_count; i++) {
        const BgBalanceTable *table = balance->parts[i].table;
        if (table->secret) {
            continue;
        }
        BgField field = field_for(table, end);
        BgList lines = bg_lines(balance, table);
        if (field.kind == BG_KIND_LIST) {
            memcpy((char *)result + field.offset, &lines, sizeof lines);
        } else {
            memcpy((char *)result + field.offset, lines.items,
                   (size_t)lines.count * table->shape->size);
        }
        end = field.offset + field.size;
    }
    return true;
}
