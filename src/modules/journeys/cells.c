#include "modules/journeys/cells.h"

// Moves past the next word. One that is too long comes out as "?", and the end as "".
static const char *next_word(const char **cell, char word[BG_STORY_NAME_SIZE]) {
    const char *at = *cell ? *cell : "";
    while (*at == ' ') {
        at++;
    }
    size_t size = 0;
    while (at[size] != ' ' && at[size] != '\0') {
        size++;
    }
    *cell = at + size;
    if (size >= BG_STORY_NAME_SIZE) {
        return "?";
    }
    memcpy(word, at, size);
    word[size] = '\0';
    return word;
}

// 0 if it is none.
static int32_t read_amount(const char *word) {
    int32_t amount = 0;
    for (; *word >= '0' && *word <= '9' && amount <= BG_MAX_STORY_AMOUNT; word++) {
        amount = amount * 10 + (*word - '0');
    }
    return *word == '\0' && amount <= BG_MAX_STORY_AMOUNT ? amount : 0;
}

static int32_t *amount_named(BgAmounts *amounts, const char *word) {
    static const char *const others[] = {"settlers", "experience", "glory", "wound"};
    int32_t *const members[] = {&amounts->settlers, &amounts->experience, &amounts->glory,
                                &amounts->wound};
    int resource = bg_names_find(&bg_resources, word);
    if (resource != BG_NONE) {
        return &amounts->goods.of[resource];
    }
    int other = bg_names_find(&(BgNames)BG_NAMES(others), word);
    return other != BG_NONE ? members[other] : NULL;
}

bool bg_read_amounts(const char *cell, BgAmounts *amounts) {
    *amounts = (BgAmounts){0};
    char word[BG_STORY_NAME_SIZE];
    for (const char *name = next_word(&cell, word); *name; name = next_word(&cell, word)) {
        int32_t *amount = amount_named(amounts, name);
        if (!amount || *amount != 0) {
            return false;
        }
        *amount = read_amount(next_word(&cell, word));
        if (*amount == 0) {
            return false;
        }
    }
    return true;
}

bool bg_read_figures(const char *cell, int32_t figures[BG_MAX_FIGURES], int32_t *count) {
    *count = 0;
    char word[BG_STORY_NAME_SIZE];
    for (const char *name = next_word(&cell, word); *name; name = next_word(&cell, word)) {
        int figure = bg_names_find(&bg_scene_figures, name);
        if (figure == BG_NONE || *count == BG_MAX_FIGURES) {
            return false;
        }
        figures[(*count)++] = figure;
    }
    return true;
}
