// The names of the bogatyrs and their foes. Saves hold these by position: add at the end.
#pragma once

#include "core/shape.h"

#define BG_BOGATYR_LIST(X) \
    X(BG_ILYA, ilya) \
    X(BG_DOBRYNYA, dobrynya) \
    X(BG_ALYOSHA, alyosha) \
    X(BG_MIKULA, mikula) \
    X(BG_VOLGA, volga) \
    X(BG_SADKO, sadko) \
    X(BG_VASILISA, vasilisa) \
    X(BG_NASTASYA, nastasya)

// Those who have a lair.
#define BG_FOE_LIST(X) \
    X(BG_NIGHTINGALE, nightingale) \
    X(BG_ZMEY, zmey) \
    X(BG_TUGARIN, tugarin) \
    X(BG_IDOLISHCHE, idolishche)

#define BG_HERO_CONSTANT(constant, name) constant,
typedef enum {
    BG_NO_BOGATYR,
    BG_BOGATYR_LIST(BG_HERO_CONSTANT) BG_BOGATYRS_END
} BgBogatyr;

typedef enum {
    BG_NO_FOE,
    BG_FOE_LIST(BG_HERO_CONSTANT) BG_FOES_END
} BgFoe;

typedef enum {
    BG_MIGHT,
    BG_WIT,
    BG_HEART,
    BG_QUALITIES
} BgQuality;

// With "none" first.
extern const BgNames bg_bogatyr_names;
extern const BgNames bg_foe_names;

// Without it, as the keys of a balance table.
extern const BgNames bg_bogatyr_keys;
extern const BgNames bg_foe_keys;

#define BG_BOGATYR(Type, member) BG_ENUM(Type, member, bg_bogatyr_names), .min = 1
#define BG_BOGATYR_OR_NONE(Type, member) BG_BOGATYR(Type, member), .optional = true
#define BG_FOE(Type, member) BG_ENUM(Type, member, bg_foe_names), .min = 1
#define BG_FOE_OR_NONE(Type, member) BG_FOE(Type, member), .optional = true
