// A designer's own stories: a sound one is taken, and a broken one refused with file, line and
// cause.
#include <stdio.h>

#include "game/balance/sheets.h"
#include "support/balances.h"
#include "support/testing.h"

static const char *const files[][2] = {
    {"journeys.csv", "journey,bylina,part,opening,lair,title_en,title_ru,hook_en,hook_ru\n"
                     "tale,,,1,,Tale,Сказ,Hook,Зачин\n"},
    {"scenes.csv", "journey,scene,road,place,figures,text_en,text_ru\n"
                   "tale,ford,20,river,hero cart,Ford,Брод\n"
                   "tale,bank,20,field,,Bank,Берег\n"},
    {"choices.csv",
     "journey,scene,choice,quality,difficulty,cost,text_en,text_ru,next,gives,result_en,result_ru,"
     "fail_next,fail_gives,fail_en,fail_ru\n"
     "tale,ford,lift,might,2,,Lift,Поднять,bank,food 30,Up,Вверх,,wound 1,Down,Вниз\n"
     "tale,ford,pay,,,gold 5,Pay,Платить,,glory 2,Paid,Уплачено,,,,\n"
     "tale,bank,stay,,,,Stay,Остаться,,,Stayed,Остался,,,,\n"
     "tale,bank,go,,,,Go,Уйти,,,Gone,Ушёл,,,,\n"},
};

// Writes the three files, with `from` replaced in the one that has it.
static bool read_changed(const char *from, const char *to) {
    for (int i = 0; i < BG_COUNT_OF(files); i++) {
        const char *text = files[i][1];
        const char *at = strstr(text, from);
        char changed[1024];
        int size = at ? snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, to,
                                 at + strlen(from))
                      : snprintf(changed, sizeof changed, "%s", text);
        write_bytes(files[i][0], changed, (size_t)size);
    }
    return read_folder();
}

TEST(a_sound_story_is_taken) {
    check_outcome(HERE, read_changed("Tale", "Tale"), &why, BG_OK);
    assert_false(same_balance(&as_read, &built_in));
}

TEST(a_broken_story_is_refused_with_its_cell_and_cause) {
    static const char *const cases[][3] = {
        {"Поднять,bank", "Поднять,bnak",
         "choices.csv: line 2, column I (next): \"tale\" has no scene \"bnak\""},
        {"Поднять,bank", "Поднять,", "scenes.csv: line 3, column B (scene): No choice leads to"},
        {"Уйти,,", "Уйти,ford,", "choices.csv: line 5, column I (next): From \"ford\" the journey"},
        {"Уйти,,", "Уйти,bank,", "choices.csv: line 5, column I (next): From \"bank\" the journey"},
        {"Bank,Берег", "Bank,", "scenes.csv: line 3, column G (text_ru): The cell is empty"},
        {"Down,Вниз", "Down,", "line 2, column P (fail_ru): A test can fail"},
        {"might,2", "might,", "line 2, column E (difficulty): A test of a quality needs"},
        {"might,2", ",2", "line 2, column D (quality): With no quality to test"},
        {"might,2", "luck,2", "line 2, column D (quality): \"luck\" is not one of might"},
        {"might,2,", "might,2,wood 1", "line 2, column F (cost): Every choice of \"ford\" has a"},
        {"gold 5", "glory 5", "line 3, column F (cost): A cost is resources"},
        {"food 30", "food", "line 2, column J (gives): Write words with amounts"},
        {"food 30", "fod 30", "line 2, column J (gives): Write words with amounts"},
        {"food 30", "food 99999999999", "line 2, column J (gives): Write words with amounts"},
        {"food 30", "food 1 food 2", "line 2, column J (gives): Write words with amounts"},
        {"tale,bank,go", "tale,bonk,go", "line 5, column B (scene): scenes.csv has no scene"},
        {"tale,bank,go", "tale,bank,stay", "line 5, column A (journey): \"tale\" is given twice"},
        {"tale,bank,go", "tale,ford,go", "scenes.csv: line 3, column B (scene): A scene has 2 to"},
        {"hero cart", "hero tractor", "scenes.csv: line 2, column E (figures): A scene has up to"},
        {"river", "moon", "scenes.csv: line 2, column D (place): \"moon\" is not one of"},
        {"tale,,,1,", "tale,,,2,", "journeys.csv: line 2, column D (opening): There is no opening"},
        {"tale,,,1,", "tale,ilya,,1,", "journeys.csv: line 2, column C (part): A journey of a"},
        {"tale,,,1,", "tale,ilya,2,,", "journeys.csv: line 2, column C (part): This bylina has 1"},
        {"tale,,,1,", "tale,,,1,zmey", "journeys.csv: line 2, column E (lair): Only the last part"},
        {"Зачин\n", "Зачин\nmore,,,,,a,б,c,д\n", "line 3, column A (journey): scenes.csv has no"},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        check_outcome(HERE, read_changed(cases[i][0], cases[i][1]), &why, BG_BAD_BALANCE);
        assert_contains(why.detail, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_sound_story_is_taken),
        IN_SCRATCH(a_broken_story_is_refused_with_its_cell_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
