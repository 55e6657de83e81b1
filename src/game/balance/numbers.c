#include "game/balance/numbers.h"

#include <stdlib.h>
#include <string.h>

#include "contracts/balance.h"
#include "game/balance/words.h"
#include "game/spelling.h"

#define DIGITS "0123456789"
#define MAX_DIGITS 48
#define MAX_RUNS 8

// Runs of digits with a mark before each but the first: a point, a comma or a space.
typedef struct {
    bool negative;
    char digits[MAX_DIGITS + 1];
    int runs;
    int sizes[MAX_RUNS];
    char marks[MAX_RUNS];
    bool scientific;
    bool percent;
    int exponent;
} Written;

static bool skip(const char **text, const char *start) {
    bool starts = strncmp(*text, start, strlen(start)) == 0;
    *text += starts ? strlen(start) : 0;
    return starts;
}

static bool skip_minus(const char **text) {
    return skip(text, "-") || skip(text, "\u2212") || skip(text, "\u2013");
}

static bool take_runs(const char **text, Written *number) {
    size_t count = 0;
    while (number->runs < MAX_RUNS) {
        size_t size = strspn(*text, DIGITS);
        if (count + size > MAX_DIGITS) {
            return false;
        }
        memcpy(number->digits + count, *text, size);
        count += size;
        *text += size;
        number->sizes[number->runs++] = (int)size;
        size_t space = bg_space_size(*text, strlen(*text));
        bool groups = space > 0 && strspn(*text + space, DIGITS) > 0;
        if (number->runs == MAX_RUNS || (!groups && **text != '.' && **text != ',')) {
            break;
        }
        number->marks[number->runs] = (char)(groups ? ' ' : **text);
        *text += groups ? space : 1;
    }
    return count > 0;
}

static bool take_apart(const char *text, Written *number) {
    *number = (Written){.negative = !skip(&text, "+") && skip_minus(&text)};
    if (!take_runs(&text, number)) {
        return false;
    }
    number->scientific = skip(&text, "E") || skip(&text, "e");
    if (number->scientific) {
        int sign = !skip(&text, "+") && skip_minus(&text) ? -1 : 1;
        size_t size = strspn(text, DIGITS);
        if (size == 0 || size > 3) {
            return false;
        }
        number->exponent = sign * (int)strtol(text, NULL, 10);
        text += size;
    }
    text += bg_space_size(text, strlen(text));
    number->percent = skip(&text, "%");
    return *text == '\0';
}

// Whether the first so many runs are a whole number, in thousands if there are several.
static bool is_whole(const Written *number, int runs) {
    bool whole =
        runs == 1 || (number->sizes[0] >= 1 && number->sizes[0] <= 3 && number->digits[0] != '0');
    for (int run = 1; run < runs; run++) {
        whole = whole && number->sizes[run] == 3 && number->marks[run] == number->marks[1];
    }
    return whole;
}

static char last_mark(const Written *number) {
    return number->marks[number->runs - 1];
}

static bool may_be_whole(const Written *number) {
    return is_whole(number, number->runs) && (number->runs == 1 || !number->scientific);
}

static bool may_have_fraction(const Written *number) {
    int runs = number->runs;
    // 02.05 is the second of May.
    bool dated = number->sizes[0] == 2 && number->digits[0] == '0' && last_mark(number) == '.';
    return runs > 1 && last_mark(number) != ' ' && !dated && is_whole(number, runs - 1) &&
           (runs == 2 || number->marks[1] != last_mark(number));
}

static bool ends_in_zeros(const Written *number) {
    return strcmp(number->digits + number->sizes[0], "000") == 0;
}

void bg_note_habits(BgHabits *habits, const BgField *field, const char *cell) {
    Written number;
    if (!take_apart(cell, &number)) {
        return;
    }
    bool whole = may_be_whole(&number);
    bool fraction = may_have_fraction(&number);
    char mark = last_mark(&number);
    if (whole && fraction) {
        // 1,200 where no fraction can stand is in thousands, unless the file looks Russian.
        fraction = false;
        whole = field->kind == BG_KIND_INT && mark == ',' && habits->separator != ';' &&
                !ends_in_zeros(&number);
    }
    habits->decimal_point |= (fraction && mark == '.') || (whole && mark == ',');
    habits->decimal_comma |= (fraction && mark == ',') || (whole && mark == '.');
}

// For a number such as 1,250. False if the file does not say which it is.
static bool settle(const BgHabits *habits, const BgField *field, const Written *number,
                   bool *fraction) {
    bool point = last_mark(number) == '.';
    if (habits->decimal_point != habits->decimal_comma) {
        *fraction = point == habits->decimal_point;
        return *fraction || !point;
    }
    *fraction = true;
    return field->kind == BG_KIND_DECIMAL &&
           (habits->separator == ';' ? !ends_in_zeros(number) : point);
}

static BgSpelling evaluate(const Written *number, int shift, int64_t *value) {
    int count = (int)strlen(number->digits);
    int kept = count + shift;
    *value = 0;
    for (int i = 0; i < count || i < kept; i++) {
        int digit = i < count ? number->digits[i] - '0' : 0;
        if (i >= kept && digit != 0) {
            return BG_TOO_FINE;
        }
        if (i < kept && (__builtin_mul_overflow(*value, 10, value) ||
                         __builtin_add_overflow(*value, digit, value))) {
            return BG_TOO_BIG;
        }
    }
    *value = number->negative ? -*value : *value;
    return BG_SPELT_WELL;
}

static bool looks_like_date(const char *cell) {
    static const char *const months[] = {
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "янв",
        "фев", "мар", "апр", "май", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"};
    char word[BG_WORD_SIZE];
    bg_fold(cell, word);
    for (int i = 0; i < BG_COUNT_OF(months); i++) {
        if (strstr(word, months[i]) && strpbrk(word, DIGITS)) {
            return true;
        }
    }
    const char *mark = word + strspn(word, DIGITS);
    // A time may have the T of ISO 8601, or AM or PM.
    const char *letters = strchr(word, ':') ? DIGITS "./-:_tapm" : DIGITS "./-_";
    return mark > word && *mark != '\0' && word[strspn(word, letters)] == '\0' &&
           (strpbrk(word, "/-:") || (*mark == '.' && (strchr(mark + 1, '.') || *word == '0')));
}

static bool refuse_as_unfit(const BgField *field, const char *cell, BgRefusal *why) {
    char quoted[BG_QUOTED_SIZE];
    char accepts[BG_ACCEPTS_SIZE];
    bg_say_accepts(field, accepts);
    return bg_refusal_set(why, BG_BAD_BALANCE, "%s is not %s.",
                          *cell ? bg_quoted(cell, quoted) : "An empty cell",
                          field->kind == BG_KIND_BOOL ? "yes or no" : accepts);
}

bool bg_refuse_cell(const BgField *field, const char *cell, BgRefusal *why) {
    const char *cause = NULL;
    if (*cell == '=') {
        cause = "is a formula. Save its value instead";
    } else if (*cell == '#' || strncmp(cell, "Err:", 4) == 0 || strstr(cell, "Ошибка:") == cell) {
        cause = "is a spreadsheet's error. Mend the formula, or widen the column";
    } else if (looks_like_date(cell)) {
        cause = "looks like a number that was turned into a date or a time. Format the cell as a "
                "number and type it again";
    } else {
        return refuse_as_unfit(field, cell, why);
    }
    char quoted[BG_QUOTED_SIZE];
    return bg_refusal_set(why, BG_BAD_BALANCE, "%s %s.", bg_quoted(cell, quoted), cause);
}

bool bg_read_cell_number(const BgHabits *habits, const BgField *field, const char *cell,
                         int64_t *value, BgRefusal *why) {
    Written number;
    bool decimal = field->kind == BG_KIND_DECIMAL;
    if (!take_apart(cell, &number) || (number.percent && !decimal) ||
        (!may_be_whole(&number) && !may_have_fraction(&number))) {
        return bg_refuse_cell(field, cell, why);
    }
    char quoted[BG_QUOTED_SIZE];
    bool fraction = may_have_fraction(&number);
    if (fraction && may_be_whole(&number) && !settle(habits, field, &number, &fraction)) {
        return bg_refusal_set(why, BG_BAD_BALANCE,
                              "%s is ambiguous: its %s could mark thousands or decimals. Write %s, "
                              "or for decimals add a 0 at the end.",
                              bg_quoted(cell, quoted),
                              last_mark(&number) == '.' ? "point" : "comma", number.digits);
    }
    int shift = (decimal ? 6 : 0) + number.exponent - (number.percent ? 2 : 0) -
                (fraction ? number.sizes[number.runs - 1] : 0);
    BgSpelling spelling = evaluate(&number, shift, value);
    if (spelling == BG_TOO_FINE && decimal) {
        return bg_refusal_set(why, BG_BAD_BALANCE, "%s has more than six decimal places. Round it.",
                              bg_quoted(cell, quoted));
    }
    return (spelling == BG_SPELT_WELL && *value >= field->min && *value <= bg_field_max(field)) ||
           refuse_as_unfit(field, cell, why);
}
