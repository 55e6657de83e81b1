// A record's two written forms: packed bytes, and JSON as jansson reads it.
#include <stdlib.h>
#include <string.h>

#include "contracts/balance.h"
#include "core/json.h"
#include "core/packing.h"
#include "core/random.h"
#include "core/text.h"
#include "game/json_reader.h"
#include "support/testing.h"

typedef struct {
    int64_t wide;
    int8_t tiny;
    BgFixed rate;
    bool flag;
    int32_t job;
    int32_t deposits;
    uint8_t bytes[2];
    char text[12];
    BgGoods goods;
    BgPoint point;
    BgPoint spare;
    BgTime later;
} Record;

static const BgField fields[] = {
    {BG_INT(Record, wide, INT64_MIN, INT64_MAX)},
    {BG_INT(Record, tiny, -5, 100)},
    {BG_DECIMAL(Record, rate)},
    {BG_BOOL(Record, flag)},
    {BG_ENUM_OR_NONE(Record, job, bg_jobs)},
    {BG_SET(Record, deposits, bg_resources)},
    {BG_BYTES(Record, bytes)},
    {BG_TEXT(Record, text)},
    {BG_GOODS(Record, goods)},
    {BG_POINT(Record, point)},
    {BG_STRUCT(Record, spare, bg_point_shape), .optional = true},
    {BG_TIME_OR_NEVER(Record, later)},
};
static const BgShape shape = BG_SHAPE(Record, fields);

static const Record sample = {300,       -1,    -1500000,  true,   BG_WOODCUTTER, 9,
                              {0xAB, 1}, "Я\"", {{0, 64}}, {1, 2}, {0},           7};

// Stores hold rows in this form, so it can never change.
static const char packed[] = "\x18\xD8\x04\x01\xBF\x8D\xB7\x01\x02\x02\x12\x04\xAB\x01\x06Я\""
                             "\x0C\x00\x80\x01\x00\x00\x00\x00\x04\x02\x04\x00\x0E";
#define PACKED_SIZE (sizeof packed - 1)

static BgBuffer out;

static const char *json_of(const Record *record) {
    bg_buffer_clear(&out);
    bg_json_object(&out, &shape, record);
    return bg_buffer_text(&out);
}

static void pack(const BgShape *as, const Record *record) {
    bg_buffer_clear(&out);
    bg_pack(&out, as, record);
}

// From a block of just that size, so that the sanitizer sees any read past it.
static bool unpack(const void *bytes, size_t size, Record *record) {
    void *exact = malloc(size + (size == 0));
    assert_that(exact);
    bool read = bg_unpack(memcpy(exact, bytes, size), size, &shape, record);
    free(exact);
    return read;
}

TEST(both_forms_are_pinned) {
    pack(&shape, &sample);
    assert_equal(out.size, PACKED_SIZE);
    assert_memory_equal(out.bytes, packed, PACKED_SIZE);
    assert_string_equal(
        json_of(&sample),
        "{\"wide\":300,\"tiny\":-1,\"rate\":-1.5,\"flag\":true,\"job\":\"woodcutter\","
        "\"deposits\":[\"wood\",\"metal\"],\"bytes\":\"ab01\",\"text\":\"Я\\\"\","
        "\"goods\":{\"food\":64},\"x\":1,\"y\":2,\"later\":7}");
}

static void fill_at_random(Record *record, BgRandom *random) {
    static const int64_t edges[] = {INT64_MIN, INT64_MAX, 0, -1};
    bg_shape_clear(&shape, record);
    uint64_t bits = bg_random_next(random);
    record->wide = bits & 1 ? edges[bits >> 1 & 3] : (int64_t)bits >> (bits >> 3 & 63);
    record->tiny = (int8_t)bg_random_between(random, -5, 100);
    record->rate = bg_random_between(random, -999, 999) * bg_random_between(random, 1, 10000);
    record->flag = bits >> 9 & 1;
    record->job = (int32_t)bg_random_between(random, BG_NONE, BG_JOBS - 1);
    record->deposits = (int32_t)(bits >> 10 & 63);
    record->bytes[bits >> 16 & 1] = (uint8_t)(bits >> 17);
    for (int64_t i = bg_random_between(random, 0, 11); i > 0; i--) {
        record->text[i - 1] = (char)bg_random_between(random, 1, 127);
    }
    record->goods.of[bits % BG_RESOURCES] = (int32_t)(bits >> 33);
    record->spare = bits >> 25 & 1 ? (BgPoint){3, 4} : (BgPoint){0};
    record->later = bits >> 26 & 1 ? BG_NEVER : (BgTime)(bits >> 20);
}

// Both were cleared by bg_shape_clear, so their padding is equal too.
static void assert_same(const Record *a, const Record *b) {
    assert_memory_equal(a, b, sizeof *a);
}

TEST(random_records_come_back_from_both_forms) {
    BgRandom random = bg_random(4, 1, 0);
    for (int round = 0; round < 3000; round++) {
        Record record;
        Record back;
        fill_at_random(&record, &random);
        pack(&shape, &record);
        assert_true(unpack(out.bytes, out.size, &back));
        assert_same(&back, &record);
        json_t *json = json_loads(json_of(&record), JSON_REJECT_DUPLICATES, NULL);
        assert_equal(json_integer_value(json_object_get(json, "wide")), record.wide);
        assert_string_equal(json_string_value(json_object_get(json, "text")), record.text);
        assert_true(bg_json_decode(json, &shape, &back, &(BgRefusal){0}));
        assert_same(&back, &record);
        json_decref(json);
    }
}

TEST(a_row_packed_before_its_shape_grew_still_reads) {
    Record record;
    pack(&(BgShape){sizeof(Record), fields, shape.count - 2}, &sample);
    assert_true(unpack(out.bytes, out.size, &record));
    assert_that(record.point.y == 2 && record.later == BG_NEVER);
    size_t size = out.size;
    pack(&shape, &record);
    assert_equal(out.size, size);
}

TEST(bytes_that_are_cut_short_run_on_or_lack_a_field_are_refused) {
    Record record;
    for (size_t size = 0; size <= PACKED_SIZE + 1; size++) {
        assert_equal(unpack(packed, size, &record), size == PACKED_SIZE);
    }
    pack(&(BgShape){sizeof(Record), fields, shape.count - 3}, &sample);
    assert_false(unpack(out.bytes, out.size, &record));
    const BgShape first = {sizeof(Record), fields, 1};
    assert_true(bg_unpack("\x02\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01", 11, &first, &record));
    assert_false(bg_unpack("\x02\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x03", 11, &first, &record));
}

TEST(any_one_damaged_byte_is_refused_or_gives_a_valid_record) {
    int refused = 0;
    for (size_t at = 0; at < PACKED_SIZE; at++) {
        for (int byte = 0; byte < 256; byte++) {
            char damaged[sizeof packed];
            memcpy(damaged, packed, sizeof packed);
            damaged[at] = (char)byte;
            Record record;
            if (!unpack(damaged, PACKED_SIZE, &record)) {
                refused++;
                continue;
            }
            json_t *json = json_loads(json_of(&record), 0, NULL);
            assert_that(json && bg_json_decode(json, &shape, &record, &(BgRefusal){0}));
            json_decref(json);
        }
    }
    assert_that(refused > (int)PACKED_SIZE * 128);
}

TEST(decimals_are_written_exactly_with_no_spare_zeros) {
    static const BgFixed values[] = {0, 1, -1, 100000, 2500000, 1000 * BG_ONE, INT64_MIN};
    bg_buffer_clear(&out);
    for (int i = 0; i < BG_COUNT_OF(values); i++) {
        bg_json_decimal(&out, values[i]);
    }
    assert_string_equal(bg_buffer_text(&out),
                        "0,0.000001,-0.000001,0.1,2.5,1000,-9223372036854.775808");
}

TEST(any_bytes_become_one_line_of_json_and_utf8_is_judged_as_jansson_does) {
    static const char bytes[] =
        "\"\\\n\x01\x7F a\x80\x8F\x90\x9F\xA0\xBF\xC0\xC2\xDF\xE0\xED\xEF\xF0\xF4\xF5";
    BgRandom random = bg_random(5, 1, 0);
    int valid = 0;
    for (int round = 0; round < 30000; round++) {
        char text[5] = {0};
        for (int i = 0; i <= round % 4; i++) {
            text[i] = bytes[bg_random_between(&random, 0, sizeof bytes - 2)];
        }
        bg_buffer_clear(&out);
        bg_json_text(&out, text);
        json_t *read = json_loads(bg_buffer_text(&out), JSON_DECODE_ANY, NULL);
        json_t *direct = json_string(text);
        assert_that(read && !strchr(out.bytes, '\n'));
        assert_equal(bg_text_is_valid(text, strlen(text)), direct != NULL);
        assert_that(direct ? json_equal(read, direct) : strstr(out.bytes, "\\ufffd") != NULL);
        valid += direct != NULL;
        json_decref(read);
        json_decref(direct);
    }
    assert_that(valid > 3000 && valid < 27000);
}

TEST(text_and_refusals_are_cut_between_characters) {
    char text[6];
    bg_text_copy(text, sizeof text, "Илья");
    assert_string_equal(text, "Ил");
    BgRefusal refusal;
    bg_refusal_set(&refusal, BG_BUSY, "%318s€€€€€", "");
    assert_equal(strlen(refusal.detail), 318);
    bg_refusal_set(&refusal, BG_BUSY, "Not now.");
    bg_refusal_within(&refusal, BG_BAD_BALANCE, "line %d", 3);
    assert_string_equal(refusal.detail, "line 3: Not now.");
    assert_equal(bg_code_status(refusal.code), 400);
}

TEST(a_violation_is_found_in_text_with_no_end_and_in_an_optional_struct) {
    assert_null(bg_shape_violation(&shape, &sample));
    Record record = sample;
    memset(record.text, 'a', sizeof record.text);
    assert_string_equal(bg_shape_violation(&shape, &record)->name, "text");
    record = sample;
    record.spare = (BgPoint){1, -1};
    assert_string_equal(bg_shape_violation(&shape, &record)->name, "spare");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_forms_are_pinned),
        cmocka_unit_test(random_records_come_back_from_both_forms),
        cmocka_unit_test(a_row_packed_before_its_shape_grew_still_reads),
        cmocka_unit_test(bytes_that_are_cut_short_run_on_or_lack_a_field_are_refused),
        cmocka_unit_test(any_one_damaged_byte_is_refused_or_gives_a_valid_record),
        cmocka_unit_test(decimals_are_written_exactly_with_no_spare_zeros),
        cmocka_unit_test(any_bytes_become_one_line_of_json_and_utf8_is_judged_as_jansson_does),
        cmocka_unit_test(text_and_refusals_are_cut_between_characters),
        cmocka_unit_test(a_violation_is_found_in_text_with_no_end_and_in_an_optional_struct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
