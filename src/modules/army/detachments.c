#include "modules/army/detachments.h"

#include "contracts/effects.h"
#include "contracts/world.h"
#include "modules/army/defence.h"
#include "modules/army/ranks.h"

const BgTable bg_detachments_table = {
    55, "detachments", &bg_company_shape, BG_MANY_PER_PLAYER, true, BG_MARCH_IDS,
};

int32_t bg_detachments_total(BgRealm *realm, BgPlayerId player) {
    return bg_troops_total(bg_companies_total(realm, &bg_detachments_table, player));
}

bool bg_detachment_take(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops troops) {
    const BgRanks *before = bg_ranks(realm, player);
    if (march.n <= before->last_march.n) {
        return bg_refuse(realm, BG_MARCH_REUSED, "March id %lld has been used already.",
                         (long long)march.n);
    }
    if (!bg_troops_suffice(realm, before->free, troops, "free")) {
        return false;
    }
    if (bg_troops_total(troops) == 0) {
        return bg_refuse(realm, BG_NO_TROOPS, "A march needs at least one soldier.");
    }
    BgRanks *ranks = bg_ranks_edit(realm, player);
    ranks->free = bg_troops_minus(ranks->free, troops);
    ranks->last_march = march;
    bg_put(realm, &bg_detachments_table, player, march.n, &troops);
    return true;
}

bool bg_detachment_units(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops *troops) {
    const BgTroops *row = bg_get(realm, &bg_detachments_table, player, march.n);
    if (!row) {
        return bg_refuse(realm, BG_UNKNOWN_MARCH, "This city has no march %lld.",
                         (long long)march.n);
    }
    *troops = *row;
    return true;
}

static bool thin_out(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops losses) {
    BgTroops troops;
    if (!bg_detachment_units(realm, player, march, &troops) ||
        !bg_troops_suffice(realm, troops, losses, "on the march")) {
        return false;
    }
    troops = bg_troops_minus(troops, losses);
    bg_put(realm, &bg_detachments_table, player, march.n, &troops);
    return true;
}

bool bg_detachment_lose(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops losses) {
    if (!thin_out(realm, player, march, losses)) {
        return false;
    }
    bg_accrue(&bg_ranks_edit(realm, player)->totals.fallen, bg_troops_total(losses));
    return true;
}

bool bg_detachment_lose_as_guest(BgRealm *realm, BgPlayerId player, BgMarchId march,
                                 BgTroops losses, BgTroops *wounded) {
    if (!thin_out(realm, player, march, losses)) {
        return false;
    }
    *wounded = bg_defence_nurse(realm, player, losses);
    return true;
}

bool bg_detachment_return(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops survivors) {
    BgTroops troops;
    if (!bg_detachment_units(realm, player, march, &troops) ||
        !bg_troops_suffice(realm, troops, survivors, "on the march")) {
        return false;
    }
    BgRanks *ranks = bg_ranks_edit(realm, player);
    ranks->free = bg_troops_plus(ranks->free, survivors);
    bg_accrue(&ranks->totals.fallen, bg_troops_total(troops) - bg_troops_total(survivors));
    bg_delete(realm, bg_get(realm, &bg_detachments_table, player, march.n));
    bg_effects(realm)->march_ended(realm, player, march);
    return true;
}

static bool is_led(BgRealm *realm, const BgTroops *detachment) {
    return bg_world(realm)->has_march(realm, bg_owner_of(detachment),
                                      (BgMarchId){bg_id_of(detachment)});
}

bool bg_detachments_mend(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgTroops, detachment, realm, &bg_detachments_table, player) {
        if (!is_led(realm, detachment)) {
            BgRanks *ranks = bg_edit(realm, bg_ranks(realm, player));
            ranks->free = bg_troops_plus(ranks->free, *detachment);
            bg_delete(realm, detachment);
        }
    }
    return true;
}

bool bg_detachments_check(BgRealm *realm, BgPlayerId player) {
    BgMarchId last = bg_ranks(realm, player)->last_march;
    if (last.n > bg_last_id(realm, BG_MARCH_IDS)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "Its last march is one that was never sent.");
    }
    BG_EACH (BgTroops, detachment, realm, &bg_detachments_table, player) {
        if (bg_id_of(detachment) > last.n || !is_led(realm, detachment)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It has soldiers on an unknown march, %lld.",
                             (long long)bg_id_of(detachment));
        }
    }
    return true;
}
