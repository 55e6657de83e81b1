#include "modules/world/landmarks/nodes.h"

#include "core/clock.h"
#include "core/transaction.h"
#include "modules/world/lookup.h"
#include "modules/world/marches.h"
#include "modules/world/plots.h"

typedef struct {
    int32_t left; // before the present shift
    BgTime full_at;
    BgPlayerId player; // of the army that is there, or 0
    BgMarchId march;
    BgShift shift;
} Node;

static const BgField fields[] = {
    {BG_INT(Node, left, 0, BG_MAX_STOCK)},
    {BG_TIME_OR_NEVER(Node, full_at)},
    {BG_PLAYER(Node, player), .optional = true},
    {BG_ID(Node, march), .optional = true},
    {BG_FIELD_AT(Node, shift.since, "since", BG_KIND_INT), .max = BG_NEVER, .optional = true},
    {BG_FIELD_AT(Node, shift.per_hour, "per_hour", BG_KIND_DECIMAL), .max = BG_NEVER,
     .optional = true},
    {BG_FIELD_AT(Node, shift.most, "most", BG_KIND_INT), .max = BG_MAX_STOCK, .optional = true},
};
static const BgShape shape = BG_SHAPE(Node, fields);

const BgTable bg_nodes_table = {63, "nodes", &shape, BG_MANY_PER_REALM};

static const Node *node_at(BgRealm *realm, BgPoint tile) {
    return bg_get(realm, &bg_nodes_table, BG_REALM, bg_tile_key(tile));
}

int32_t bg_shift_yield(BgShift shift, BgTime until) {
    BgWide units = (BgWide)shift.per_hour * (until - shift.since) / BG_GRAINS_PER_UNIT;
    return (int32_t)bg_clamp(bg_saturate(units), 0, shift.most);
}

static void node_update(BgRealm *realm, BgLandmark *node) {
    const Node *row = node_at(realm, node->tile);
    if (row && bg_now(realm) < row->full_at) {
        node->amount = row->left - bg_shift_yield(row->shift, bg_now(realm));
        node->holder = row->player;
        node->back_at = row->full_at;
    }
}

// A node that is taken may be free by the time an army is there.
static BgTurnReason node_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *node,
                                  bool setting_out) {
    (void)player;
    if (node->holder.n != 0) {
        return setting_out ? BG_NOT_TURNED
                           : bg_landmark_is_spent(realm, node, BG_NODE_TAKEN,
                                                  "Another army is gathering at that node.");
    }
    return node->amount > 0
               ? BG_NOT_TURNED
               : bg_landmark_is_spent(realm, node, BG_NODE_DRY, "That node has run dry.");
}

BG_LANDMARK_RULE(BG_NODE, node, .defence = NULL);

void bg_node_take(BgRealm *realm, const BgLandmark *node, BgPlayerId player, BgMarchId march,
                  BgShift shift) {
    bg_put(realm, &bg_nodes_table, BG_REALM, bg_tile_key(node->tile),
           &(Node){node->amount, BG_NEVER, player, march, shift});
}

int32_t bg_node_gathered(BgRealm *realm, BgPoint tile) {
    const Node *row = node_at(realm, tile);
    bg_require(realm, row != NULL);
    return bg_shift_yield(row->shift, bg_now(realm));
}

BgTurnReason bg_node_leave(BgRealm *realm, BgPoint tile) {
    int32_t gathered = bg_node_gathered(realm, tile);
    Node *row = bg_edit(realm, node_at(realm, tile));
    bool loaded = gathered == row->shift.most;
    *row = (Node){row->left - gathered, BG_NEVER};
    if (row->left == 0) {
        row->full_at = bg_now(realm) + (BgTime)bg_constants(realm)->node_refill_hours * BG_HOUR;
        return BG_NODE_DRY;
    }
    return loaded ? BG_LOADED_UP : BG_TIME_UP;
}

void bg_node_renew(BgRealm *realm, BgPoint tile) {
    const Node *row = node_at(realm, tile);
    if (row && row->march.n == 0) {
        bg_delete(realm, row);
    }
}

bool bg_node_is_held_by(BgRealm *realm, BgPoint tile, BgMarchId march) {
    const Node *row = node_at(realm, tile);
    return row && row->march.n == march.n;
}

bool bg_nodes_check(BgRealm *realm) {
    BG_EACH (Node, row, realm, &bg_nodes_table, BG_REALM) {
        const BgMarchRow *march = bg_get(realm, &bg_marches_table, row->player, row->march.n);
        bool held =
            march && march->state == BG_GATHERING && bg_tile_key(march->tile) == bg_id_of(row);
        if (row->shift.most > (held ? row->left : 0) || (row->march.n != 0 && !held)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "Node %lld does not match the army at it.",
                             (long long)bg_id_of(row));
        }
        if ((row->left == 0) != (row->full_at != BG_NEVER)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Node %lld needs a time to be full again if, and only if, it is dry.",
                             (long long)bg_id_of(row));
        }
    }
    return true;
}
