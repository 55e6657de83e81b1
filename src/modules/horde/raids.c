#include "modules/horde/raids.h"

#include "contracts/army.h"
#include "contracts/attendance.h"
#include "contracts/chronicle.h"
#include "contracts/economy.h"
#include "contracts/effects.h"
#include "contracts/glory.h"
#include "contracts/population.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "core/random.h"
#include "modules/horde/balance.h"
#include "modules/horde/camps.h"
#include "modules/horde/news.h"
#include "modules/horde/towns.h"

static const BgField fields[] = {
    {BG_TIME(BgRaid, arrives_at)},
    {BG_TROOPS(BgRaid, troops)},
    {BG_INT(BgRaid, tribute, 0, BG_MAX_STOCK), .keys = &bg_resources, .sparse = true},
    {BG_COUNT(BgRaid, glory)},
};
static const BgShape shape = BG_SHAPE(BgRaid, fields);

static BgTimerHandler set_out;
static BgTimerHandler ask_tribute;

const BgTable bg_raids_table = {85, "raids", &shape, BG_MANY_PER_PLAYER, true, BG_MARCH_IDS};
const BgTable bg_wave_timers = BG_TIMERS(86, "wave_timers", set_out);
const BgTable bg_tribute_timers = BG_TIMERS(87, "tribute_timers", ask_tribute);

static BgRandom random_for(BgRealm *realm, const BgTable *purpose, BgPlayerId player, BgTime at) {
    return bg_random((uint64_t)bg_settings(realm)->seed, purpose->number,
                     (uint64_t)at * BG_MAX_PLAYER + (uint64_t)player.n);
}

// Each town has its own moment in a wave's hours, so that a large realm is not raided at once.
void bg_await_wave(BgRealm *realm, BgPlayerId player) {
    bg_delete_all(realm, &bg_wave_timers, player);
    BgCalendar season = bg_calendar(realm);
    if (!bg_season_runs(&season)) {
        return;
    }
    const BgHordeRules *rules = bg_horde_rules(realm);
    BgTime spared =
        bg_min((BgTime)rules->raid_spares_days * BG_DAY, season.raids_at - season.began_at);
    BgTime from = bg_max(bg_now(realm) + 1, bg_horde_town(realm, player)->founded_at + spared);
    BgTime every = (BgTime)rules->raid_every_hours * BG_HOUR;
    BgTime latest = season.siege_at - (BgTime)rules->raid_warning_hours * BG_HOUR;
    // Only the one wave of a very short season is squeezed into fewer hours.
    BgTime spread =
        bg_clamp(latest - season.raids_at, 0, (BgTime)rules->raid_spread_hours * BG_HOUR);
    for (BgTime wave = season.raids_at + bg_max(from - season.raids_at, 0) / every * every;
         wave + spread <= latest; wave += every) {
        BgRandom random = random_for(realm, &bg_wave_timers, player, wave);
        BgTime at = wave + bg_random_between(&random, 0, spread);
        if (at >= from) {
            bg_schedule(realm, &bg_wave_timers, player, at, 0);
            return;
        }
    }
}

BgRaid bg_size_raid(BgRealm *realm, BgPlayerId player, BgTime sets_out_at) {
    const BgHordeRules *rules = bg_horde_rules(realm);
    const BgRaidRule *first =
        bg_raid_rule(realm, bg_settlement(realm)->town_hall_level(realm, player));
    BgCalendar season = bg_calendar(realm);
    BgFixed growth = BG_ONE + rules->raid_growth * (sets_out_at - season.raids_at) /
                                  (season.siege_at - season.raids_at);
    BgFixed size =
        bg_scale_down(growth, bg_effect_factor(realm, player, BG_STAT_RAID_SIZE, BG_NONE));
    BgFixed rise = BG_ONE + rules->tribute_rise * bg_horde_town(realm, player)->tributes;
    BgRaid raid = {sets_out_at + (BgTime)rules->raid_warning_hours * BG_HOUR,
                   .glory = (int32_t)bg_scale_down(first->glory, growth)};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        raid.troops.of[troop] = (int32_t)bg_min(bg_scale_up(first->troops.of[troop], size),
                                                BG_MAX_SOLDIERS / BG_TROOP_TYPES);
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        raid.tribute.of[resource] =
            (int32_t)bg_min(bg_scale_up(first->tribute.of[resource], rise), BG_MAX_STOCK);
    }
    return raid;
}

// The steppe lies to the south and the east.
static BgPoint origin(BgRealm *realm, BgPlayerId player, BgPoint town) {
    int32_t road = bg_horde_rules(realm)->raid_road_tiles;
    BgRandom random = random_for(realm, &bg_raids_table, player, bg_now(realm));
    int64_t east = bg_random_between(&random, 0, road);
    int64_t south = bg_root_up((int64_t)road * road - east * east);
    int32_t edge = bg_settings(realm)->size - 1;
    return (BgPoint){(int32_t)bg_min(town.x + east, edge), (int32_t)bg_min(town.y + south, edge)};
}

// A row outlives its raid if the battle's subscriber fails.
const BgRaid *bg_raid_on(BgRealm *realm, BgPlayerId player) {
    const BgRaid *raid = bg_first(realm, &bg_raids_table, player);
    return raid && raid->arrives_at >= bg_now(realm) ? raid : NULL;
}

static bool set_out(BgRealm *realm, BgPlayerId player, int64_t subject) {
    (void)subject;
    bg_await_wave(realm, player);
    // A new balance may bring a wave forward to before the last has landed.
    if (!bg_attendance(realm)->is_awake(realm, player) || bg_raid_on(realm, player)) {
        return true;
    }
    bg_delete_all(realm, &bg_raids_table, player);
    BgRaid raid = bg_size_raid(realm, player, bg_now(realm));
    if (bg_troops_total(raid.troops) == 0) {
        return true;
    }
    // Scheduled first, it runs before the march's arrival in the same second.
    bg_schedule(realm, &bg_tribute_timers, player, raid.arrives_at, 0);
    BgPoint town = bg_world(realm)->site(realm, player).tile;
    BgMarchId march;
    return bg_world(realm)->launch(realm, origin(realm, player, town),
                                   raid.arrives_at - bg_now(realm),
                                   &(BgMarchPlan){BG_ATTACK, town, raid.troops}, &march) &&
           bg_put(realm, &bg_raids_table, player, march.n, &raid);
}

static bool ask_tribute(BgRealm *realm, BgPlayerId player, int64_t subject) {
    (void)subject;
    const BgRaid *raid = bg_raid_on(realm, player);
    if (!raid || !bg_horde_town(realm, player)->pays) {
        return true;
    }
    bg_population(realm)->catch_up(realm, player);
    if (!bg_economy(realm)->can_afford(realm, player, raid->tribute)) {
        return true;
    }
    bg_delete(realm, raid);
    bg_edit_horde_town(realm, player)->tributes++;
    bg_tell_of_raid(
        realm, player,
        &(BgRaidNews){BG_TRIBUTE_PAID, bg_world(realm)->site(realm, player).tile, raid->tribute});
    return bg_economy(realm)->pay(realm, player, raid->tribute) &&
           bg_world(realm)->recall(realm, BG_REALM, (BgMarchId){bg_id_of(raid)});
}

BgGoods bg_raid_spoils(BgRealm *realm, const BgRaid *raid) {
    int32_t rooms[BG_RESOURCES];
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        rooms[resource] = resource == BG_CRYSTALS ? 0 : BG_MAX_STOCK;
    }
    BgGoods spoils;
    bg_deal((int64_t)bg_troops_total(raid->troops) * bg_horde_rules(realm)->raid_spoils_per_raider,
            rooms, BG_RESOURCES, spoils.of);
    return spoils;
}

// Of a player's companies; with BG_REALM, of all players'.
static BgWide power_of(BgList companies, BgPlayerId player) {
    BgWide power = 0;
    for (int32_t i = 1; i < companies.count; i++) {
        const BgCompanyOutcome *part = (const BgCompanyOutcome *)companies.items + i;
        power += player.n == 0 || part->company.owner.n == player.n ? part->power : 0;
    }
    return power;
}

int32_t bg_own_glory(int32_t glory, BgList companies, BgPlayerId player) {
    BgWide own = power_of(companies, player);
    BgFixed raiders = ((const BgCompanyOutcome *)companies.items)->power;
    return own >= raiders || own == power_of(companies, BG_REALM)
               ? glory
               : (int32_t)(glory * own / raiders);
}

// By power, and once for each of them.
static void reward_guests(BgRealm *realm, const BgFightNews *fight, int32_t glory) {
    BgPlayerId host = fight->target.player;
    const BgCompanyOutcome *parts = fight->companies.items;
    BgWide of_all = power_of(fight->companies, BG_REALM) - power_of(fight->companies, host);
    for (int32_t i = 1; i < fight->companies.count && glory > 0 && of_all > 0; i++) {
        BgPlayerId guest = parts[i].company.owner;
        if (guest.n == host.n || power_of((BgList){parts, i}, guest) > 0) {
            continue;
        }
        int32_t earned =
            bg_honour_helper(realm, guest, BG_GLORY_RAIDS,
                             (int64_t)(glory * power_of(fight->companies, guest) / of_all));
        bg_tell_of_raid(
            realm, guest,
            &(BgRaidNews){BG_MATE_DEFENDED, fight->tile, .glory = earned, .other = host});
    }
}

static void reward(BgRealm *realm, BgPlayerId player, const BgRaid *raid,
                   const BgFightNews *fight) {
    BgPoint town = fight->tile;
    BgReceipt receipt = bg_economy(realm)->add(realm, player, bg_raid_spoils(realm, raid));
    int32_t glory = bg_own_glory(raid->glory, fight->companies, player);
    bg_glory(realm)->award(realm, player, BG_GLORY_RAIDS, glory);
    bg_tell_of_raid(realm, player,
                    &(BgRaidNews){BG_RAID_REPELLED, town, receipt.stored, receipt.lost, glory});
    reward_guests(realm, fight, raid->glory - glory);
    if (bg_is_human(realm, player)) {
        bg_chronicle(realm)->write(realm, BG_RECORD,
                                   &(BgEntry){BG_DEED_RAID_REPELLED, player, .tile = town,
                                              .amount = bg_troops_total(raid->troops)});
    }
}

bool bg_on_raid_fought(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = BG_NEWS(BgFightNews, event);
    BgPlayerId player = event->player;
    const BgRaid *raid = bg_get(realm, &bg_raids_table, player, fight->march.n);
    if (!raid) {
        return true;
    }
    bg_delete(realm, raid);
    if (fight->battle.winner == BG_DEFENDER) {
        reward(realm, player, raid, fight);
    } else {
        bg_take_captives(realm, player, fight->battle.attacker.survivors, raid->glory);
    }
    return true;
}

bool bg_raids_check(BgRealm *realm, BgPlayerId player) {
    const BgRaid *raid = bg_raid_on(realm, player);
    bool sound = bg_count(realm, &bg_wave_timers, player) <= 1 &&
                 bg_count(realm, &bg_raids_table, player) <= 1 &&
                 (!raid || raid->arrives_at == bg_now(realm) ||
                  bg_world(realm)->has_march(realm, BG_REALM, (BgMarchId){bg_id_of(raid)}));
    return sound ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "A town awaits two raids, or one that has no march.");
}
