#include "game/war/faults/scenario.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/players.h"

static BgSettings begun_with;
static bool running;
static BgBuffer lines;
static size_t committed;

void scenario_begin(BgSettings settings) {
    begun_with = settings;
    running = true;
    committed = 0;
    bg_buffer_clear(&lines);
}

static void add_line(json_t *line) {
    char *text = json_dumps(line, JSON_COMPACT);
    assert_that(text);
    bg_buffer_add_text(&lines, text);
    bg_buffer_add_byte(&lines, '\n');
    free(text);
    json_decref(line);
}

void scenario_add(const Request *request) {
    json_t *line = json_pack("{ssss}", "as", bg_player(game.realm, request->player)->name,
                             request->kind == BG_VIEW ? "view" : "do", request->name);
    json_object_update(line, request->arguments);
    add_line(line);
}

void scenario_add_fault(const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_line(json_pack("{so}", "fault", json_vsprintf(format, values)));
    va_end(values);
}

void scenario_commit(void) {
    committed = lines.size;
}

void scenario_roll_back(void) {
    lines.size = committed;
}

void scenario_end(void) {
    running = false;
    bg_buffer_free(&lines);
}

void scenario_report(void) {
    if (!running) {
        return;
    }
    long long seed = begun_with.seed;
    fprintf(stderr, "Seed %lld failed. To run it alone: make soak SEED=%lld STEPS=1\n", seed, seed);
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/bogatyri-seed-%lld-XXXXXX", folder ? folder : "/tmp", seed);
    int file = mkstemp(path);
    if (file < 0 || write(file, lines.bytes, lines.size) != (ssize_t)lines.size) {
        perror(path);
    } else {
        fprintf(
            stderr,
            "Its scenario: bogatyri play --seed %lld --size %d --speed %d --bots %d --season %d "
            "--balance %s %s\n",
            seed, begun_with.size, begun_with.speed, begun_with.bots, begun_with.season_days,
            FIXED_BALANCE, path);
    }
    if (file >= 0) {
        close(file);
    }
    scenario_end();
}
