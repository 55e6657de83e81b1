#include "modules/population/folk.h"

#include "modules/population/module.h"

BgRealm *realm;
const BgPopulation *population;
BgPlayerId ilya;
FakeCity *city;

void open_folk(int speed) {
    BgSettings settings = bg_default_settings();
    settings.speed = speed;
    bench_open_with(&bg_population_module, settings);
    realm = bench.realm;
    population = bg_population(realm);
    ilya = bench_city(BG_WITH_KIT);
    city = fake_city(ilya);
}

int32_t set_workers(BgJob job, int32_t count) {
    TRANSACT(count = population->set_workers(realm, ilya, job, count));
    return count;
}

void live(BgTime seconds) {
    bench_advance(seconds);
    TRANSACT(population->catch_up(realm, ilya));
    assert_done(bench_check());
}
