#include "contracts/actions.h"
#include "contracts/save.h"
#include "modules/save/actions.h"

static bool restart(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    (void)result;
    return bg_save(realm)->restart(realm, player);
}

static const BgAction commands[] = {
    {"restart", &bg_nothing, &bg_nothing, restart,
     .about = "Starts over, with a new city and kit on the same site."},
};

const BgExtension bg_save_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
