#include "modules/circle/names.h"

#include "core/groups.h"
#include "core/random.h"
#include "core/text.h"
#include "modules/circle/rolls.h"

typedef struct {
    int64_t key;
} Key;

// Keys are cut to what a JSON number holds exactly.
static const BgField fields[] = {{BG_INT(Key, key, 0, BG_NEVER - 1)}};
static const BgShape shape = BG_SHAPE(Key, fields);

static uint64_t key_in(const void *row) {
    return (uint64_t)((const Key *)row)->key;
}

const BgTable bg_circle_keys_table = {93, "name_keys", &shape, BG_MANY_PER_REALM, .key = key_in};

static Key key_at(const BgFitName *fit, int position) {
    return (Key){(int64_t)(bg_mix(bg_mix(fit->keys[position]) + (uint64_t)position) % BG_NEVER)};
}

// Gives the Circle those keys of a name that no other has. Returns whether that was all of them.
static bool take_keys(BgRealm *realm, int64_t circle, const BgFitName *fit) {
    for (int position = 0; position < BG_NAME_KEYS; position++) {
        Key row = key_at(fit, position);
        if (!bg_find(realm, &bg_circle_keys_table, key_in(&row))) {
            bg_group_add(realm, &bg_circle_keys_table, circle, &row);
        }
    }
    return bg_group_count(realm, &bg_circle_keys_table, circle) == BG_NAME_KEYS;
}

bool bg_circle_name_claim(BgRealm *realm, BgCircleId circle, const BgFitName *fit) {
    return take_keys(realm, circle.n, fit) ||
           bg_refuse(realm, BG_NAME_TAKEN,
                     "Another Circle has that name, or one that looks like it.");
}

static bool holds_keys(BgRealm *realm, int64_t circle, const BgFitName *fit) {
    for (int position = 0; position < BG_NAME_KEYS; position++) {
        Key wanted = key_at(fit, position);
        const Key *row = bg_find(realm, &bg_circle_keys_table, key_in(&wanted));
        if (!row || bg_group_of(row) != circle) {
            return false;
        }
    }
    return true;
}

bool bg_circle_names_refresh(BgRealm *realm) {
    BG_EACH (BgCircleRow, circle, realm, &bg_circles_table, BG_REALM) {
        BgFitName fit;
        // A name that this script would refuse keeps the keys that it has.
        if (bg_script(realm)->fit_name(realm, circle->name, &fit) &&
            !holds_keys(realm, bg_id_of(circle), &fit)) {
            bg_group_delete(realm, &bg_circle_keys_table, bg_id_of(circle));
            take_keys(realm, bg_id_of(circle), &fit);
        }
    }
    return true;
}

void bg_circle_name_release(BgRealm *realm, BgCircleId circle) {
    bg_group_delete(realm, &bg_circle_keys_table, circle.n);
}

bool bg_circle_rename(BgRealm *realm, BgCircleId circle, const char *name) {
    const BgCircleRow *old = bg_circle_row(realm, circle);
    BgFitName fit;
    if (!old || !bg_script(realm)->fit_name(realm, name, &fit)) {
        return false;
    }
    BgCircleRow row = {old->open};
    bg_text_copy(row.name, sizeof row.name, fit.name);
    bg_put(realm, &bg_circles_table, BG_REALM, circle.n, &row);
    bg_circle_tell_members(realm, circle);
    bg_circle_name_release(realm, circle);
    return bg_circle_name_claim(realm, circle, &fit);
}

// A Circle may lack keys: its name may have come to look like another's since both were taken.
bool bg_circle_names_check(BgRealm *realm) {
    BG_EACH (Key, key, realm, &bg_circle_keys_table, BG_REALM) {
        if (!bg_get(realm, &bg_circles_table, BG_REALM, bg_group_of(key))) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "It keeps the name of an unknown Circle.");
        }
    }
    return true;
}
