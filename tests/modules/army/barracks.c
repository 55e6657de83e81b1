#include "modules/army/barracks.h"

#include "modules/army/module.h"

int barracks_set_up(void **state) {
    (void)state;
    bench_open(&bg_army_module);
    fake_city(bench_city(BG_WITH_KIT))->levels[BG_BARRACKS] = 1;
    return 0;
}
