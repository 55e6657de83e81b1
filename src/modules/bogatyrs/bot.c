#include "modules/bogatyrs/bot.h"

#include "modules/bogatyrs/actions.h"

static void keep_bogatyrs(BgTurn *turn) {
    BgFellowship fellowship;
    if (!bg_see(turn, "bogatyrs", &fellowship)) {
        return;
    }
    if (fellowship.choices != 0) {
        const BgBogatyrCard *friends = fellowship.friends.items;
        int64_t which = bg_random_between(&turn->random, 0, fellowship.friends.count - 1);
        bg_do(turn, "bogatyr_choose", (&(BgCalling){friends[which].id}));
    }
    int32_t most_might = 0;
    for (int32_t i = 0; i < fellowship.bogatyrs.count; i++) {
        const BgBogatyrCard *card = (const BgBogatyrCard *)fellowship.bogatyrs.items + i;
        if (card->points > 0) {
            BgQuality quality = (BgQuality)bg_random_between(&turn->random, 0, BG_QUALITIES - 1);
            bg_do(turn, "bogatyr_train", (&(BgLesson){card->id, quality}));
        }
        // With an attack on its way, they stay to guard.
        if (card->place == BG_AT_HOME && card->qualities[BG_MIGHT] > most_might &&
            turn->city.incoming.count == 0) {
            most_might = card->qualities[BG_MIGHT];
            turn->leader = card->id;
        }
    }
}

// Before it goes to war.
const BgBehaviour bg_bogatyr_behaviour = {450, keep_bogatyrs};
