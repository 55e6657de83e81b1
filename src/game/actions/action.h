// A command or a view: its name, the shapes of its arguments and result, and what it does.
#pragma once

#include "game/game.h"

// Runs with the player's city caught up. `result` starts with every field absent.
typedef bool BgActionHandler(BgRealm *realm, BgPlayerId player, const void *arguments,
                             void *result);

typedef struct {
    const char *name;
    const BgShape *arguments;
    const BgShape *result;
    BgActionHandler *run;
    bool dev;
    bool without_presence; // so it does not keep the city awake
    BgCommandKind kind;
    // Runs first, outside any transaction; or NULL.
    bool (*before)(BgRealm *realm, const void *arguments);
} BgAction;

#define BG_MAX_ARGUMENTS_SIZE 4096

// Each list ends with a NULL name.
extern const BgAction bg_town_commands[];
extern const BgAction bg_war_commands[];
extern const BgAction bg_circle_commands[];
extern const BgAction bg_chat_commands[];
extern const BgAction bg_mail_commands[];
extern const BgAction bg_quest_commands[];
extern const BgAction bg_absence_commands[];
extern const BgAction bg_dev_commands[];
extern const BgAction bg_city_views[];
extern const BgAction bg_building_views[];
extern const BgAction bg_map_views[];
extern const BgAction bg_war_views[];
extern const BgAction bg_circle_views[];
extern const BgAction bg_ranking_views[];
extern const BgAction bg_chat_views[];
extern const BgAction bg_mail_views[];
extern const BgAction bg_quest_views[];
extern const BgAction bg_absence_views[];

// For views that say why something cannot be done: keeps the latest refusal unless `allowed`.
static inline void bg_note_refusal(BgRealm *realm, bool allowed, BgRefusal *refusal) {
    if (!allowed) {
        *refusal = *bg_refusal(realm);
    }
}

#define BG_REFUSAL(Type, member) BG_STRUCT(Type, member, bg_refusal_shape), .optional = true

// A shape with one field, for a bare value.
#define BG_BARE(shape, Type, label, of_kind, ...) \
    const BgShape shape = {sizeof(Type), \
                           &(const BgField){label, 0, sizeof(Type), of_kind, __VA_ARGS__}, 1}
