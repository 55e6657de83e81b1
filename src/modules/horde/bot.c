#include "modules/horde/bot.h"

#include "contracts/season.h"
#include "modules/horde/view.h"

static void call_up(BgTurn *turn, int32_t wanted) {
    const BgPeopleView *people = &turn->city.population;
    int64_t usual = bg_scale_down(people->total, turn->character->army_share);
    int64_t room =
        bg_scale_down(usual, turn->character->levy) - people->soldiers - people->in_training;
    BgTrainingRequest request = {{BG_INFANTRY, wanted}, .take_workers = true};
    if (!people->starving && wanted <= room && bg_do(turn, "train", &request)) {
        bg_turn_look(turn);
    }
}

static void prepare(BgTurn *turn, BgHordeView *horde) {
    if (horde->raid.infantry_short > 0) {
        call_up(turn, horde->raid.infantry_short);
        bg_see(turn, "horde", horde);
    }
    bool pay = BG_ONE - horde->raid.odds.win_chance < turn->character->stand_chance;
    if (pay != horde->pay) {
        bg_do(turn, "set_tribute", &pay);
    }
}

// It goes only where more will be freed than fall.
static bool rescue(BgTurn *turn, const BgCaptivity *camp) {
    BgMarchPlan plan = {BG_ATTACK, camp->tile, bg_turn_free_troops(turn)};
    BgForecastView forecast;
    if (!bg_ask(turn, "forecast", &plan, &forecast)) {
        return false;
    }
    const BgProspect *prospect = &forecast.prospect;
    int32_t losses = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        losses += prospect->battle.losses[troop].max;
    }
    return prospect->turns_back == BG_NOT_TURNED && prospect->may_change == 0 &&
           prospect->battle.win_chance >= turn->character->least_chance &&
           losses < camp->captives && bg_do(turn, "march", &plan);
}

static void face_the_horde(BgTurn *turn) {
    BgCalendar season;
    BgHordeView horde;
    if (!turn->is_first || !bg_see(turn, "season", &season) ||
        (season.act != BG_ACT_RAIDS && season.act != BG_ACT_SIEGE) ||
        !bg_see(turn, "horde", &horde)) {
        return;
    }
    const BgCaptivity *camps = horde.camps.items;
    bool raid_is_near =
        horde.raid.arrives_at != 0 && horde.raid.arrives_at - turn->city.now < 2 * BG_HOUR;
    int32_t count = raid_is_near ? 0 : horde.camps.count;
    if (horde.raid.arrives_at != 0) {
        prepare(turn, &horde);
    }
    for (int32_t i = 0; i < count && bg_troops_total(bg_turn_free_troops(turn)) > 0; i++) {
        if (rescue(turn, &camps[i])) {
            bg_turn_look(turn);
        }
    }
}

// Once the army has been raised, and before it is sent anywhere else.
const BgBehaviour bg_face_the_horde = {350, face_the_horde};
