#include "modules/bogatyrs/bot.h"

#include "modules/bogatyrs/actions.h"

// A position, each as likely as its weight.
static int draw(BgTurn *turn, const int32_t *weights, int count) {
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    int drawn = 0;
    for (int64_t left = bg_random_between(&turn->random, 0, total - 1); left >= weights[drawn];) {
        left -= weights[drawn++];
    }
    return drawn;
}

static int32_t liking(const BgTurn *turn, BgBogatyr bogatyr) {
    return turn->character->bogatyrs[bogatyr - 1];
}

static void fill_room(BgTurn *turn, BgList friends) {
    const BgBogatyrCard *cards = friends.items;
    int32_t weights[BG_BOGATYRS_END] = {0};
    for (int32_t i = 0; i < friends.count; i++) {
        weights[i] = liking(turn, cards[i].id);
    }
    bg_do(turn, "bogatyr_choose", (&(BgCalling){cards[draw(turn, weights, friends.count)].id}));
}

// One who is at home makes way for a friend whom it likes better.
static bool swap(BgTurn *turn, const BgFellowship *fellowship) {
    BgCalling best = {0};
    int32_t most = 0;
    for (int32_t i = 0; i < fellowship->bogatyrs.count; i++) {
        const BgBogatyrCard *kept = (const BgBogatyrCard *)fellowship->bogatyrs.items + i;
        for (int32_t j = 0; kept->place == BG_AT_HOME && j < fellowship->friends.count; j++) {
            BgBogatyr friend = ((const BgBogatyrCard *)fellowship->friends.items)[j].id;
            int32_t gain = liking(turn, friend) - liking(turn, kept->id);
            if (gain > most) {
                most = gain;
                best = (BgCalling){friend, kept->id};
            }
        }
    }
    return most > 0 && bg_do(turn, "bogatyr_choose", &best);
}

static void keep_bogatyrs(BgTurn *turn) {
    BgFellowship fellowship;
    if (!bg_see(turn, "bogatyrs", &fellowship)) {
        return;
    }
    if (fellowship.choices != 0) {
        fill_room(turn, fellowship.friends);
    } else if (fellowship.swap_at == BG_NEVER && swap(turn, &fellowship)) {
        bg_see(turn, "bogatyrs", &fellowship);
    }
    int32_t most_might = 0;
    for (int32_t i = 0; i < fellowship.bogatyrs.count; i++) {
        const BgBogatyrCard *card = (const BgBogatyrCard *)fellowship.bogatyrs.items + i;
        if (card->points > 0) {
            BgQuality quality = (BgQuality)draw(turn, turn->character->qualities, BG_QUALITIES);
            bg_do(turn, "bogatyr_train", (&(BgLesson){card->id, quality}));
        }
        // With an attack on its way, they stay to guard.
        if (turn->character->leads && card->place == BG_AT_HOME &&
            card->qualities[BG_MIGHT] > most_might && turn->city.incoming.count == 0) {
            most_might = card->qualities[BG_MIGHT];
            turn->leader = card->id;
        }
    }
}

// Before it goes to war.
const BgBehaviour bg_bogatyr_behaviour = {450, keep_bogatyrs};
