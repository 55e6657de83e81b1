// An input is the three files of stories. Those that are accepted are ridden.
#include "fuzz/harness.h"

#define SCENES 8

static bool read_stories(BgDraft *draft, const uint8_t *bytes, size_t size) {
    for (int i = 0; i < BG_COUNT_OF(STORY_FILES); i++) {
        const uint8_t *feed = memchr(bytes, '\f', size);
        size_t length = feed ? (size_t)(feed - bytes) : size;
        if (!read_sheet(draft, bg_file_named(&draft->balance, STORY_FILES[i]), bytes, length)) {
            return false;
        }
        bytes += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
    return true;
}

// Answers a scene if one waits, or else sets out, and then lets the road pass.
static void ride_on(BgPlayerId player, size_t turn) {
    view(player, "journeys", "{}");
    if (json_at("under_way.0.choices.0")) {
        int choice = (int)(turn % (size_t)length_at("under_way.0.choices"));
        try_command(player, "journey_choose", "{'journey':'%s','choice':'%s'}",
                    text_at("under_way.0.journey"),
                    text_at("under_way.0.choices.%d.choice", choice));
    } else if (json_at("offers.0")) {
        try_command(player, "journey_start", "{'journey':'%s','bogatyr':'ilya'}",
                    text_at("offers.0.journey"));
    }
    game_advance(BG_HOUR);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    BgDraft draft;
    open_draft(&draft);
    if (size > 0 && read_stories(&draft, bytes, size) && open_drafted_game(&draft)) {
        BgPlayerId player = game_found("Ilya");
        command(player, "bogatyr_choose", "{'bogatyr':'ilya'}");
        for (size_t turn = size; turn < size + SCENES; turn++) {
            ride_on(player, turn);
        }
        assert_plays_on();
    }
    bg_draft_close(&draft);
    return 0;
}
