#include "support/bench.h"

#include <stdlib.h>

#include "core/players.h"
#include "game/game.h"
#include "game/json_contract.h"
#include "game/plain_script.h"
#include "support/balances.h"

Bench bench;

static uint64_t hash_before;

void bench_open(const BgModule *module) {
    bench_open_with(module, bg_default_settings());
}

void bench_open_with(const BgModule *module, BgSettings settings) {
    bg_realm_destroy(bench.realm);
    bench = (Bench){bg_realm_create(&bg_settings_shape, &settings), example_balance()};
    assert_that(bench.realm);
    watch_realm(bench.realm);
    bg_register(bench.realm, BG_BALANCE, &bench.balance);
    bg_register(bench.realm, BG_JSON_READER, &bg_jansson_reader);
    bg_register(bench.realm, BG_SCRIPT, &bg_plain_script);
    register_fakes(bench.realm);
    if (module) {
        bench_install(module);
    }
}

void bench_install(const BgModule *module) {
    if (module->contract) {
        bg_unregister(bench.realm, module->provides);
    }
    check_outcome(HERE, bg_install(bench.realm, module), bg_refusal(bench.realm), BG_OK);
    if (module->section && module->section->open) {
        assert_done(module->section->open(bench.realm));
    }
}

int bench_tear_down(void **state) {
    (void)state;
    bg_realm_destroy(bench.realm);
    bench.realm = NULL;
    return failures_left();
}

static bool start_city(BgKit kit, BgPlayerId *player) {
    bool started = bg_add_player(bench.realm, "Ilya", false, player);
    for (int i = 0; started && bg_section_at(bench.realm, i); i++) {
        const BgSection *section = bg_section_at(bench.realm, i);
        started = !section->start || section->start(bench.realm, *player, kit);
    }
    return started;
}

BgPlayerId bench_city(BgKit kit) {
    BgPlayerId player = {0};
    assert_done(start_city(kit, &player));
    forget_events();
    forget_calls();
    return player;
}

void bench_advance(BgTime seconds) {
    check_outcome(HERE, bg_advance(bench.realm, bg_now(bench.realm) + seconds),
                  bg_refusal(bench.realm), BG_OK);
}

bool bench_check(void) {
    for (int i = 0; bg_section_at(bench.realm, i); i++) {
        const BgSection *section = bg_section_at(bench.realm, i);
        BgPlayerId owner = BG_REALM;
        do {
            if (section->check && !section->check(bench.realm, owner)) {
                return false;
            }
            owner = bg_player_after(bench.realm, owner);
        } while (owner.n != 0);
    }
    return true;
}

void bench_begin(bool note_hash) {
    hash_before = note_hash ? bg_state_hash(bench.realm) : 0;
    bg_begin(bench.realm);
}

void bench_end(Place place, bool done, BgCode expected) {
    check_outcome(place, bg_end(bench.realm, done), bg_refusal(bench.realm), expected);
    if (expected != BG_OK && bg_state_hash(bench.realm) != hash_before) {
        fail_at(place, "a refusal changed the state");
    }
}

void bench_land(void) {
    watch.landing = NULL;
    while (bg_in_transaction(bench.realm)) {
        bg_end(bench.realm, false);
    }
}
