#include "modules/settlement/site.h"

#include "modules/settlement/module.h"

BgRealm *realm;
const BgSettlement *settlement;
BgPlayerId ilya;

void open_site(void) {
    bench_open(&bg_settlement_module);
    realm = bench.realm;
    settlement = bg_settlement(realm);
    ilya = bench_city(BG_WITH_KIT);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        fake_set_stock(ilya, resource, 1000000);
        fake_city(ilya)->caps.of[resource] = 1000000;
    }
}

BgBuildingId build(BgBuildingType type, int x, int y) {
    BgBuildingId building = {0};
    assert_done(settlement->build(realm, ilya, type, AT(x, y), &building));
    return building;
}

void set_level(BgBuildingId building, int level) {
    assert_done(settlement->set_level(realm, ilya, building, level));
}
