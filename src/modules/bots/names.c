#include "modules/bots/names.h"

#include <string.h>

#include "core/random.h"
#include "modules/bots/streams.h"

static const char *const given[] = {
    "Ратибор", "Всеслав",  "Твердило", "Жирослав", "Путята",   "Вышата", "Мстивой", "Судислав",
    "Завид",   "Борислав", "Гостята",  "Милонег",  "Ставр",    "Воибор", "Нежата",  "Домажир",
    "Ярун",    "Творимир", "Лютобор",  "Станимир", "Радослав", "Шварн",  "Внезд",
};
static const char *const bynames[] = {
    "Рыжий",  "Хромой", "Мудрый",  "Лютый",  "Тихий",  "Долгий",  "Храбрый",
    "Седой",  "Щедрый", "Угрюмый", "Зоркий", "Кривой", "Весёлый", "Грозный",
    "Хитрый", "Старый", "Удалой",  "Чёрный", "Гордый",
};

static char *append(char *to, const char *text) {
    size_t size = strlen(text);
    memcpy(to, text, size + 1);
    return to + size;
}

// Names that come round again get a number.
static void append_round(char *end, int32_t round) {
    char digits[12] = "";
    char *first = digits + sizeof digits - 1;
    for (int32_t rest = round; rest > 0; rest /= 10) {
        *--first = (char)('0' + rest % 10);
    }
    if (round > 1) {
        append(append(end, " "), first);
    }
}

void bg_neighbour_name(uint64_t seed, int32_t turn, char name[BG_NAME_SIZE]) {
    // The lists' lengths share no factor, so stepping through both meets every pair once.
    const int32_t pairs = BG_COUNT_OF(given) * BG_COUNT_OF(bynames);
    BgRandom random = bg_random(seed, BG_STREAM_NEIGHBOURS, 0);
    int64_t pair = bg_random_between(&random, 0, pairs - 1) + turn;
    char *end = append(name, given[pair % BG_COUNT_OF(given)]);
    end = append(append(end, " "), bynames[pair % BG_COUNT_OF(bynames)]);
    append_round(end, turn / pairs + 1);
}

void bg_fellowship_name(int32_t turn, char name[BG_NAME_SIZE]) {
    static const char *const fellowships[] = {
        "Ильменская застава", "Дубовый щит",       "Волчья сотня", "Медвежий угол",
        "Соколиная рать",     "Днепровские ладьи", "Лесное вече",  "Кованый пояс",
        "Студёный брод",      "Вольные ушкуи",     "Калинов мост",
    };
    append_round(append(name, fellowships[turn % BG_COUNT_OF(fellowships)]),
                 turn / BG_COUNT_OF(fellowships) + 1);
}
