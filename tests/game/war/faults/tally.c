#include "game/war/faults/tally.h"

#include <string.h>

#include "support/driver.h"

// By kind, position in the table, and whether it was done.
static int64_t outcomes[2][MOST_ACTIONS][2];
static bool in_this_realm[2][MOST_ACTIONS][2];

const char *name_at(BgActionKind kind, int position) {
    return kind == BG_VIEW ? bg_game_view_name(position) : bg_game_command_name(position);
}

void tally(BgActionKind kind, const char *name, bool done) {
    int position = 0;
    while (strcmp(name_at(kind, position), name) != 0) {
        position++;
    }
    outcomes[kind][position][done]++;
    in_this_realm[kind][position][done] = true;
}

bool met_in_this_realm(BgActionKind kind, int position, bool done) {
    return in_this_realm[kind][position][done];
}

void tally_new_realm(void) {
    memset(in_this_realm, 0, sizeof in_this_realm);
}

void assert_called_everything(void) {
    int64_t totals[2] = {0};
    int missed = 0;
    for (int kind = BG_COMMAND; kind <= BG_VIEW; kind++) {
        assert_that(!name_at(kind, MOST_ACTIONS));
        for (int i = 0; name_at(kind, i); i++) {
            for (int done = 0; done < 2; done++) {
                totals[done] += outcomes[kind][i][done];
                if (outcomes[kind][i][done] == 0) {
                    print_error("%s was never %s\n", name_at(kind, i), done ? "done" : "refused");
                    missed++;
                }
            }
        }
    }
    print_message("%lld calls done, %lld refused\n", (long long)totals[1], (long long)totals[0]);
    assert_equal(missed, 0);
}
