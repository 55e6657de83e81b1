// What the views `outposts` and `kiev` hold. Each module's view.c explains the members.
#pragma once

#include "contracts/march.h"

// Saves hold these by position.
typedef enum {
    BG_FORD,
    BG_PASS,
    BG_ABATIS,
    BG_OUTPOST_KINDS
} BgOutpostKind;

typedef struct {
    BgPlayerId player;
    BgMarchId march;
    BgTroops troops;
    BgTime arrives_at;
    bool bot;
    char name[BG_NAME_SIZE];
} BgOutpostArmy;

typedef struct {
    BgPoint tile;
    BgOutpostKind kind;
    BgCircleId circle;
    bool own;
    BgTime held_since;
    BgTroops troops;
    BgTime horde_back_at;
    int32_t wall;
    int32_t wall_needs;
    BgFixed glory_per_hour;
    bool shelters;
    BgList garrison; // of BgOutpostArmy
    BgList attacks;
    BgForecast raid;
    char circle_name[BG_NAME_SIZE];
} BgOutpostView;

// The first three take turns, and the last is the last regiment's.
typedef enum {
    BG_SPEARS,
    BG_BOWS,
    BG_RIDERS,
    BG_KALINS_GUARD
} BgRegimentKind;

typedef enum {
    BG_NO_KIEV, // in a realm without end
    BG_KIEV_QUIET,
    BG_KIEV_BESIEGED,
    BG_KIEV_SAVED,
    BG_KIEV_FALLEN
} BgKievState;

typedef struct {
    int32_t number;
    BgRegimentKind kind;
    BgTroops troops;
} BgRegimentView;

typedef struct {
    int32_t regiments;
    int32_t regiments_left;
    int32_t towns;
    int64_t host;
    int64_t host_left;
    BgRegimentView front;
    BgRegimentView next;
    BgRegimentView guard;
    BgTime holds_until;
    int64_t goods_needed;
    int64_t goods;
    int64_t own_felled;
    int64_t own_goods;
} BgSiegeView;

typedef struct {
    BgKievState state;
    BgPoint tile;
    BgSiegeView siege;
} BgKievView;
