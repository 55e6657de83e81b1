#include "game/living/life.h"

#include "contracts/bots.h"

void life_open(int64_t seed, int32_t neighbours, BgBalance balance) {
    BgSettings settings = bg_default_settings();
    settings.seed = seed;
    settings.secret[0] = (uint8_t)seed;
    settings.bots = neighbours;
    game_open(settings, &balance);
    game_found("Ilya");
}

void live(int hours, Witness *witness) {
    for (int hour = 0; hour < hours; hour++) {
        forget_events();
        game_advance(BG_HOUR);
        assert_that(watch.event_count < WATCHED_EVENTS);
        for (int i = 0; i < watch.event_count; i++) {
            witness(&watch.events[i]);
        }
    }
}
