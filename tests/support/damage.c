#include "support/damage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static json_t *sections_of(json_t *save) {
    return json_object_get(save, "sections");
}

static BgCode load_and_free(json_t *save) {
    char *text = json_dumps(save, JSON_REAL_PRECISION(15));
    json_decref(save);
    BgCode code = game_load(text);
    free(text);
    return code;
}

void load_without(const char *keys) {
    static const char *const sections[] = {"army", "world",      "mail",
                                           "bots", "population", "circle",
                                           "chat", "treaties",   "march_reports"};
    json_t *save = json_loads(game_save(), 0, NULL);
    for (int i = 0; i < BG_COUNT_OF(sections); i++) {
        if (strstr(keys, sections[i])) {
            assert_equal(json_object_del(sections_of(save), sections[i]), 0);
        }
    }
    assert_equal(load_and_free(save), BG_OK);
    game_reload();
}

static void inflict(json_t *save, const Damage *damage) {
    json_t *section = json_object_get(sections_of(save), damage->section);
    json_t *rows = json_object_get(section, damage->table);
    if (damage->members) {
        json_t *members = json_loads(damage->members, 0, NULL);
        assert_equal(json_object_update_new(json_array_get(rows, damage->row), members), 0);
    } else {
        assert_equal(json_array_remove(rows, damage->row), 0);
    }
}

void assert_damages_refused(const Damage *damages, int count) {
    uint64_t hash = game_hash();
    game_save();
    for (const Damage *damage = damages; damage < damages + count; damage++) {
        json_t *save = json_loads(bg_buffer_text(&game.save), 0, NULL);
        inflict(save, damage);
        BgCode code = load_and_free(save);
        const char *detail = bg_refusal(game.realm)->detail;
        char name[32];
        snprintf(name, sizeof name, "\"%s\"", damage->blamed ? damage->blamed : damage->section);
        if (code != BG_DAMAGED_SAVE || !strstr(detail, name)) {
            fail_at(HERE, "%s %s: %s", damage->table, damage->members ? damage->members : "deleted",
                    code == BG_OK ? "it loaded" : detail);
        }
        assert_that(game_hash() == hash);
    }
}
