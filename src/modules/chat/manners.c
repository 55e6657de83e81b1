#include "modules/chat/manners.h"

#include "contracts/balance.h"
#include "contracts/facts.h"
#include "contracts/policy.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"

typedef struct {
    BgTime at;
} Moment;

static const BgField moment_fields[] = {{BG_TIME(Moment, at)}};
static const BgShape moment_shape = BG_SHAPE(Moment, moment_fields);
static const BgField until_fields[] = {
    {BG_FIELD_AT(Moment, at, "until", BG_KIND_INT), .max = BG_NEVER}};
static const BgShape until_shape = BG_SHAPE(Moment, until_fields);

// With id 0.
const BgTable bg_mutes_table = {101, "mutes", &until_shape, BG_MANY_PER_PLAYER};
// With the blocked player's id.
const BgTable bg_blocks_table = {102,  "blocks",     &moment_shape, BG_MANY_PER_PLAYER,
                                 true, BG_PLAYER_IDS};
// The player's latest messages, oldest first.
const BgTable bg_pace_table = {103, "pace", &moment_shape, BG_MANY_PER_PLAYER};

static void tell(BgRealm *realm, BgPlayerId player) {
    for (int channel = 0; channel < BG_CHANNELS; channel++) {
        bg_publish(realm, &(BgEvent){BG_CHAT_CHANGED, bg_now(realm), player,
                                     .details = &(BgChatNews){channel}});
    }
}

BgTime bg_chat_muted_until(BgRealm *realm, BgPlayerId player) {
    const Moment *until = bg_get(realm, &bg_mutes_table, player, 0);
    return until && until->at > bg_now(realm) ? until->at : 0;
}

bool bg_chat_mute(BgRealm *realm, BgPlayerId player, BgTime until) {
    if (!bg_check_player(realm, player)) {
        return false;
    }
    bg_delete_all(realm, &bg_mutes_table, player);
    if (until > bg_now(realm)) {
        bg_put(realm, &bg_mutes_table, player, 0, &(Moment){bg_min(until, BG_NEVER)});
    }
    tell(realm, player);
    return true;
}

bool bg_has_voice(BgRealm *realm, BgPlayerId player) {
    BgTime until = bg_chat_muted_until(realm, player);
    if (until == 0) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_MUTED, "A moderator has muted this player.");
    bg_facts(bg_refusal(realm))->available_at = until == BG_NEVER ? 0 : until;
    return false;
}

bool bg_keep_pace(BgRealm *realm, BgPlayerId player) {
    if (bg_policy(realm).no_rate_limits) {
        return true;
    }
    const BgConstants *constants = bg_constants(realm);
    BgTime window = bg_real_seconds(realm, constants->burst_seconds);
    BG_EACH (Moment, sent, realm, &bg_pace_table, player) {
        if (sent->at + window <= bg_now(realm)) {
            bg_delete(realm, sent);
        }
    }
    if (bg_count(realm, &bg_pace_table, player) >= constants->messages_in_burst) {
        const Moment *oldest = bg_first(realm, &bg_pace_table, player);
        bg_refusal_set(bg_refusal(realm), BG_TOO_OFTEN,
                       "A player may send %d messages in %d seconds.", constants->messages_in_burst,
                       constants->burst_seconds);
        bg_facts(bg_refusal(realm))->available_at = oldest->at + window;
        return false;
    }
    const Moment *latest = bg_last(realm, &bg_pace_table, player);
    bg_put(realm, &bg_pace_table, player, latest ? bg_id_of(latest) + 1 : 0,
           &(Moment){bg_now(realm)});
    return true;
}

bool bg_has_blocked(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    return bg_get(realm, &bg_blocks_table, player, other.n) != NULL;
}

bool bg_chat_can_block_more(BgRealm *realm, BgPlayerId player) {
    return bg_chat_blocked(realm, player).count < bg_constants(realm)->blocks_kept;
}

static bool has_room_to_block(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Moment, block, realm, &bg_blocks_table, player) {
        if (!bg_player(realm, (BgPlayerId){(int32_t)bg_id_of(block)})) {
            bg_delete(realm, block);
        }
    }
    if (bg_chat_can_block_more(realm, player)) {
        return true;
    }
    int32_t limit = bg_constants(realm)->blocks_kept;
    bg_refusal_set(bg_refusal(realm), BG_TOO_MANY, "A player may block %d others.", limit);
    bg_facts(bg_refusal(realm))->limit = limit;
    return false;
}

bool bg_chat_set_blocked(BgRealm *realm, BgPlayerId player, BgPlayerId other, bool blocked) {
    if (!bg_check_player(realm, other)) {
        return false;
    }
    if (other.n == player.n) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "Players cannot block themselves.");
    }
    const Moment *block = bg_get(realm, &bg_blocks_table, player, other.n);
    if (block && !blocked) {
        bg_delete(realm, block);
    } else if (!block && blocked) {
        if (!has_room_to_block(realm, player)) {
            return false;
        }
        bg_put(realm, &bg_blocks_table, player, other.n, &(Moment){bg_now(realm)});
    }
    tell(realm, player);
    return true;
}

BgList bg_chat_blocked(BgRealm *realm, BgPlayerId player) {
    size_t room = (size_t)bg_count(realm, &bg_blocks_table, player);
    BgPlayerId *others = bg_scratch(realm, room * sizeof *others);
    int32_t count = 0;
    BG_EACH (Moment, block, realm, &bg_blocks_table, player) {
        others[count] = (BgPlayerId){(int32_t)bg_id_of(block)};
        count += bg_player(realm, others[count]) != NULL;
    }
    return (BgList){others, count};
}

bool bg_chat_address(BgRealm *realm, BgPlayerId from, BgPlayerId to) {
    if (bg_has_blocked(realm, to, from)) {
        return bg_refuse(realm, BG_BLOCKED, "That player takes no letters from this one.");
    }
    if (bg_has_blocked(realm, from, to)) {
        return bg_refuse(realm, BG_BLOCKED,
                         "This player has blocked that one, who could not answer. Unblock first.");
    }
    return bg_has_voice(realm, from) && bg_keep_pace(realm, from);
}
