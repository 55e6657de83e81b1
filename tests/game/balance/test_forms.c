// A file reads the same however a spreadsheet saves it.
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "game/balance/sheets.h"
#include "game/balance/values.h"
#include "sheets/export.h"
#include "support/balances.h"

#define CLEAN "key,value\ngrowth_per_hour,3.25\nnode_max,12000\nreserve_may_work,no\n"
#define RUSSIAN \
    "Баланс «Богатырей»;;\r\nkey;value;note\r\ngrowth_per_hour;3,25;рост\r\n" \
    "node_max;12\u00A0000;\r\nreserve_may_work;ЛОЖЬ;\r\n"

static void check_as_clean(Place place, bool read) {
    check_outcome(place, read, &why, BG_OK);
    built_in.constants.growth_per_hour = 3250000;
    built_in.constants.node_max = 12000;
    built_in.constants.reserve_may_work = false;
    if (!same_balance(&as_read, &built_in)) {
        fail_at(place, "It reads otherwise than the clean file.");
    }
}

#define assert_as_clean(text) check_as_clean(HERE, read_with("constants.csv", text))

static bool read_encoded(const char *encoding, const char *text) {
    char bytes[1024];
    char *from = (char *)text;
    char *to = bytes;
    size_t size = strlen(text);
    size_t room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_equal((int64_t)iconv(converter, &from, &size, &to, &room), 0);
    iconv_close(converter);
    write_bytes("constants.csv", bytes, sizeof bytes - room);
    return read_folder();
}

TEST(commas_semicolons_and_tabs) {
    assert_as_clean(CLEAN);
    assert_as_clean("key;value\ngrowth_per_hour;3.25\nnode_max;12000\nreserve_may_work;no\n");
    assert_as_clean("key\tunit\tvalue\ngrowth_per_hour\t\t3,25\nnode_max\ta, b; c\t12000\n"
                    "reserve_may_work\t\tno\n");
    assert_as_clean("\"key\", \"value\"\n\"growth_per_hour\",\"3,25\"\n node_max , 12000\t\n"
                    "reserve_may_work,\" no\u00A0\"\n");
}

TEST(a_sep_line) {
    assert_as_clean("sep=,\r\n" CLEAN);
    assert_as_clean("SEP=:\nkey:value\ngrowth_per_hour:3.25\nnode_max:12000\nreserve_may_work:0");
}

TEST(utf_8_with_and_without_a_mark) {
    assert_as_clean(RUSSIAN);
    assert_as_clean("\uFEFF" RUSSIAN);
    assert_as_clean("\uFEFF" CLEAN);
}

TEST(utf_16_either_way_round_with_and_without_a_mark) {
    check_as_clean(HERE, read_encoded("UTF-16LE", "\uFEFF" CLEAN));
    check_as_clean(HERE, read_encoded("UTF-16BE", "\uFEFF" RUSSIAN));
    check_as_clean(HERE, read_encoded("UTF-16LE", RUSSIAN));
    check_as_clean(HERE, read_encoded("UTF-16BE", CLEAN));
}

TEST(windows_1251) {
    check_as_clean(HERE, read_encoded("WINDOWS-1251", RUSSIAN));
}

TEST(any_line_ending_and_none_at_the_end) {
    assert_as_clean("key,value\r\ngrowth_per_hour,3.25\r\nnode_max,12000\r\nreserve_may_work,no");
    assert_as_clean("key,value\rgrowth_per_hour,3.25\rnode_max,12000\rreserve_may_work,no\r");
}

TEST(empty_rows_and_cells) {
    assert_as_clean("\n,,,\n,key,value,,\n\n,growth_per_hour,3.25,,\n,,,,\n \n,node_max,12000\n"
                    ",reserve_may_work,no,,,,,,\n,,,,a remark\n,,,\n\n");
}

TEST(a_title_above_the_header) {
    assert_as_clean("The \"key\" numbers; draft 2, May\n\"never closed\nkey\n\n" CLEAN);
    assert_read("quests.csv", "Quests,second draft,May\n\nquest,goal,amount\nmob,people,900\n");
    assert_as_clean("\"Two\nlines\",\n" CLEAN);
}

TEST(any_letter_case) {
    assert_as_clean("KEY,Value\nGrowth per hour,3.25\nNODE_MAX,12000\nReserve_May_Work,No\n");
    check_as_clean(HERE, read_with("Constants.CSV", CLEAN));
    assert_read("troops.csv", "Troop,Beats\nSIEGE,Archer\n");
    assert_equal(as_read.troops[BG_SIEGE].beats, BG_ARCHER);
}

TEST(columns_reordered_or_added) {
    assert_as_clean(
        "was,note,value,\"my\nidea\",key\n2.5,\"a \"\"b\"\",\nc\",3.25,7,growth_per_hour\n"
        "=A1,,12000,#REF!,node_max\n,,no,,reserve_may_work\n");
    assert_read("constants.csv", "key;value;unit\nluck;7%;%\n");
    assert_equal(as_read.constants.luck, 70000);
}

TEST(unicode_text_keeps_its_ending_and_other_files_are_passed_by) {
    write_file("constants.xlsx", "PK\x03\x04");
    write_file(".~lock.constants.csv#", "x");
    write_file("._constants.csv", "x");
    write_file("notes.txt", "x");
    check_as_clean(HERE, read_with("constants.txt", CLEAN));
}

static void read_constant(const char *key, const char *cell) {
    char text[128];
    snprintf(text, sizeof text, "key;value\n%s;%s\n", key, cell);
    assert_read("constants.csv", text);
}

TEST(thousands_in_every_spelling) {
    static const char *const cells[] = {"1 234 000",
                                        "1\u00A0234\u00A0000",
                                        "1\u202F234\u202F000",
                                        "1\u2009234\u2009000",
                                        "1,234,000",
                                        "1,234,000.00",
                                        "1 234 000,00",
                                        "+1234000",
                                        "1.234E+06",
                                        "1,234E+06",
                                        "1234e3"};
    for (int i = 0; i < BG_COUNT_OF(cells); i++) {
        read_constant("node_max", cells[i]);
        assert_equal(as_read.constants.node_max, 1234000);
    }
}

TEST(decimals_percents_and_minuses_in_every_spelling) {
    static const char *const cells[] = {"0.125",        "0,125",    ",125",
                                        "0,1250000",    "12.5%",    "12,5 %",
                                        "12,50\u00A0%", "1,25E-01", "1.25e\u22121"};
    for (int i = 0; i < BG_COUNT_OF(cells); i++) {
        read_constant("wounded_share", cells[i]);
        assert_equal(as_read.constants.wounded_share, 125000);
    }
    read_constant("bonus_min", "\u221250%");
    assert_equal(as_read.constants.bonus_min, -500000);
}

TEST(yes_and_no_in_both_languages) {
    static const char *const cells[] = {"no",     "YES", "FALSE", "true", "ЛОЖЬ",
                                        "ИСТИНА", "Нет", "да",    "0",    "1"};
    for (int i = 0; i < BG_COUNT_OF(cells); i++) {
        read_constant("reserve_may_work", cells[i]);
        assert_equal(as_read.constants.reserve_may_work, i % 2);
    }
}

TEST(the_rest_of_a_file_settles_what_a_comma_means) {
    assert_read("constants.csv", "key,value\nnode_max,\"9,000\"\nluck,0.1\n");
    assert_equal(as_read.constants.node_max, 9000);
    assert_read("constants.csv", "key,value\ngrowth_per_hour,\"9,000\"\nluck,\"0,1\"\n");
    assert_equal(as_read.constants.growth_per_hour, 9 * BG_ONE);
    assert_read("levels.csv", "level,upgrade_seconds\n2.00,\"1,000\"\n3E+00,\"1,200\"\n");
    assert_equal(as_read.levels[1].upgrade_seconds, 1000);
    read_constant("growth_per_hour", "2,125");
    assert_equal(as_read.constants.growth_per_hour, 2125000);
}

TEST(a_table_need_hold_only_what_it_changes) {
    assert_read("troops.csv", "troop,strength\ncavalry,77\n");
    built_in.troops[BG_CAVALRY].strength = 77;
    assert_true(same_balance(&as_read, &built_in));
}

TEST(a_list_is_replaced_whole) {
    assert_read("quests.csv", "quest,goal,amount,gold\nmob,people,900,7\n");
    assert_string_equal(quests_of(&as_read)[0].quest, "mob");
    assert_equal(quests_of(&as_read)[0].building, BG_NONE);
    assert_goods(quests_of(&as_read)[0].reward, GOODS([BG_GOLD] = 7));
    assert_equal(quest_count(&as_read), 1);
}

TEST(every_built_in_file_reads_back_in_either_language_and_as_saved) {
    BgBalance shipped = shipped_balance();
    BgBuffer text = {0};
    for (int form = 0; form < 4; form++) {
        BG_EACH_FILE (file, &shipped) {
            assert_true(
                (form < 2 ? bg_built_in_file : bg_export_file)(&file, form % 2, &text, &why));
            char name[64];
            snprintf(name, sizeof name, "%s.csv", file.name);
            assert_read(name, bg_buffer_text(&text));
            assert_true(same_balance(&as_read, &built_in));
        }
    }
    bg_buffer_free(&text);
}

// Its import dialog starts with commas, semicolons and tabs all ticked.
TEST(a_russian_export_has_no_comma_at_which_libreoffice_would_split) {
    BgBalance shipped = shipped_balance();
    BgBuffer text = {0};
    BG_EACH_FILE (file, &shipped) {
        assert_true(bg_built_in_file(&file, BG_IN_RUSSIAN, &text, &why));
        bool quoted = false;
        for (const char *at = bg_buffer_text(&text); *at; at++) {
            quoted ^= *at == '"';
            assert_that(quoted || *at != ',');
        }
    }
    bg_buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(commas_semicolons_and_tabs),
        IN_SCRATCH(a_sep_line),
        IN_SCRATCH(utf_8_with_and_without_a_mark),
        IN_SCRATCH(utf_16_either_way_round_with_and_without_a_mark),
        IN_SCRATCH(windows_1251),
        IN_SCRATCH(any_line_ending_and_none_at_the_end),
        IN_SCRATCH(empty_rows_and_cells),
        IN_SCRATCH(a_title_above_the_header),
        IN_SCRATCH(any_letter_case),
        IN_SCRATCH(columns_reordered_or_added),
        IN_SCRATCH(unicode_text_keeps_its_ending_and_other_files_are_passed_by),
        IN_SCRATCH(thousands_in_every_spelling),
        IN_SCRATCH(decimals_percents_and_minuses_in_every_spelling),
        IN_SCRATCH(yes_and_no_in_both_languages),
        IN_SCRATCH(the_rest_of_a_file_settles_what_a_comma_means),
        IN_SCRATCH(a_table_need_hold_only_what_it_changes),
        IN_SCRATCH(a_list_is_replaced_whole),
        IN_SCRATCH(every_built_in_file_reads_back_in_either_language_and_as_saved),
        IN_SCRATCH(a_russian_export_has_no_comma_at_which_libreoffice_would_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
