// season CITIES: plays a season in which every city stays awake, in the slices that a server takes,
// and prints the processor time for which a request could have to wait.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "contracts/season.h"
#include "core/clock.h"
#include "core/fixed.h"
#include "game/game.h"

#define SLICE_TIMERS 128
#define LOOKS 100
#define WAKEFUL_SPEED 100 // a city sleeps after 48 real hours

static void require(bool done, const BgRefusal *why) {
    if (!done) {
        fprintf(stderr, "season: %s\n", why->detail);
        exit(1);
    }
}

static void on_failure(void *context, const char *who, const BgRefusal *why) {
    (void)context, (void)who;
    require(false, why);
}

static double milliseconds(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static bool begin(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->restore(realm, NULL, NULL);
}

static bool found(BgRealm *realm, void *context) {
    (void)context;
    return bg_game_populate(realm, "City", &(BgPlayerId){0});
}

static bool begin_next(BgRealm *realm, void *context) {
    (void)context;
    return bg_season(realm)->next(realm);
}

static void play_until(BgRealm *realm, BgTime end, const char *what) {
    double began = milliseconds();
    double longest = 0;
    double busiest = 0;
    for (BgTime hour = bg_now(realm); hour < end; hour += BG_HOUR) {
        BgTime until = bg_min(hour + BG_HOUR, end);
        double hour_began = milliseconds();
        do {
            double before = milliseconds();
            require(bg_advance_some(realm, until, SLICE_TIMERS), bg_refusal(realm));
            double took = milliseconds() - before;
            longest = took > longest ? took : longest;
        } while (bg_next_due(realm) <= until);
        double took = milliseconds() - hour_began;
        busiest = took > busiest ? took : busiest;
    }
    printf("%s: %.0f ms in all, %.0f in its busiest game hour, %.1f in its longest slice\n", what,
           milliseconds() - began, busiest, longest);
}

static void look_at_realm(BgRealm *realm) {
    BgBuffer reply = {0};
    double before = milliseconds();
    for (int n = 1; n <= LOOKS; n++) {
        require(bg_game_view(realm, &(BgCall){{1}, "realm_map"}, &reply), bg_refusal(realm));
    }
    printf("the view realm_map during a wave: %.2f ms, %zu bytes\n",
           (milliseconds() - before) / LOOKS, reply.size);
    bg_buffer_free(&reply);
}

int main(int count, char **words) {
    int cities = count == 2 ? (int)strtol(words[1], NULL, 10) : 0;
    if (cities < 1) {
        fputs("Usage: season CITIES\n", stderr);
        return 2;
    }
    BgRefusal why;
    BgBalance *balance = bg_default_balance(&why);
    BgSettings settings = {.seed = 1, .size = 4096, .speed = WAKEFUL_SPEED, .season_days = 9};
    BgRealm *realm = balance ? bg_game_create(&settings, balance, &why) : NULL;
    require(realm != NULL, &why);
    bg_set_host(realm, (BgHost){.failed = on_failure});
    require(bg_transact(realm, begin, NULL), bg_refusal(realm));
    for (int n = 0; n < cities; n++) {
        require(bg_transact(realm, found, NULL), bg_refusal(realm));
    }
    BgCalendar season = bg_calendar(realm);
    play_until(realm, season.raids_at, "the peace, and the turn to the raids");
    play_until(realm, season.raids_at + BG_HOUR, "the hour in which outposts are founded");
    play_until(realm, season.raids_at + 12 * BG_HOUR, "the first wave sets out");
    look_at_realm(realm);
    play_until(realm, season.siege_at - 1, "the rest of two waves");
    play_until(realm, season.ends_at - 1, "the siege");
    play_until(realm, season.ends_at, "the end");
    double before = milliseconds();
    require(bg_transact(realm, begin_next, NULL), bg_refusal(realm));
    printf("the next season: %.0f ms\n", milliseconds() - before);
    bg_realm_destroy(realm);
    free(balance);
    return 0;
}
