#include "game/heroes/riders.h"

#include <stdio.h>

#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "support/balances.h"

void riders_open(const BgBalance *balance) {
    game_open(quiet_settings(), balance);
    game.balance.constants.protection_hours = 0;
    game_found("Me");
    game_found("Rival");
}

int riders_set_up(void **state) {
    (void)state;
    riders_open(NULL);
    return 0;
}

BgBalance with_stories(const char *const *lines, int count) {
    static const char *const files[] = {"journeys", "scenes", "choices"};
    BgBuffer texts[3] = {0};
    bg_buffer_add_text(&texts[0],
                       "journey,bylina,part,opening,lair,title_en,title_ru,hook_en,hook_ru\n");
    bg_buffer_add_text(&texts[1], "journey,scene,road,place,text_en,text_ru\n");
    bg_buffer_add_text(&texts[2],
                       "journey,scene,choice,gives,text_en,text_ru,result_en,result_ru\n");
    for (int i = 0; i < count; i++) {
        int name = (int)strcspn(lines[i], ",");
        char line[256];
        snprintf(line, sizeof line, "%s,T,Т,H,Н\n", lines[i]);
        bg_buffer_add_text(&texts[0], line);
        snprintf(line, sizeof line, "%.*s,only,60,field,<b>=1,<б>\n", name, lines[i]);
        bg_buffer_add_text(&texts[1], line);
        snprintf(line, sizeof line,
                 "%.*s,only,go,experience 30,a,а,b,б\n%.*s,only,fall,wound 1,c,в,d,г\n", name,
                 lines[i], name, lines[i]);
        bg_buffer_add_text(&texts[2], line);
    }
    BgBalance balance = example_balance();
    BgDraft draft;
    assert_that(bg_draft_open(&draft, &balance));
    BgRefusal why;
    for (int i = 0; i < BG_COUNT_OF(files); i++) {
        BgFile file = bg_file_named(&draft.balance, files[i]);
        check_outcome(
            HERE,
            bg_balance_read(&draft, &file, bg_buffer_text(&texts[i]), BG_DESIGNERS_FILE, &why),
            &why, BG_OK);
        bg_buffer_free(&texts[i]);
    }
    BgFlaws flaws = {0};
    bg_find_nonsense(&draft.balance, &flaws);
    check_outcome(HERE, bg_flawless(&flaws, &why), &why, BG_OK);
    balance = kept_balance(bg_balance_copy(&draft.balance));
    bg_draft_close(&draft);
    return balance;
}

void set_town_hall(BgPlayerId player, int level) {
    view(player, "city", "{}");
    assert_string_equal(text_at("buildings.0.type"), "town_hall");
    command(player, "dev_set_level", "{'building':%d,'level':%d}", (int)number_at("buildings.0.id"),
            level);
}

void ride(const char *journey, const char *bogatyr) {
    command(ME, "journey_start", "{'journey':'%s','bogatyr':'%s'}", journey, bogatyr);
    while (json_at("arrives_at")) {
        game_advance(number_at("arrives_at") - bg_now(game.realm));
        view(ME, "journeys", "{}");
        int choice = 0;
        while (json_at("under_way.0.choices.%d.cost", choice)) {
            choice++;
        }
        command(ME, "journey_choose", "{'journey':'%s','choice':'%s'}", journey,
                text_at("under_way.0.choices.%d.choice", choice));
    }
}

const char *first_offer(void) {
    static char name[32];
    view(ME, "journeys", "{}");
    snprintf(name, sizeof name, "%s", text_at("offers.0.journey"));
    return name;
}

const char *place_of_first(void) {
    view(ME, "bogatyrs", "{}");
    return text_at("bogatyrs.0.place");
}
