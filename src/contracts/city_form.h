// What the `city` view holds. src/modules/city/shape.c explains each member.
#pragma once

#include "contracts/army.h"
#include "contracts/population.h"
#include "contracts/world.h"
#include "core/players.h"

typedef struct {
    int32_t amount;
    BgFixed fraction;
    int32_t cap;
    BgFixed per_hour;
} BgStockView;

typedef struct {
    int32_t total;
    int32_t civilians;
    int32_t workers;
    int32_t idle;
    int32_t free_workers;
    int32_t in_training;
    int32_t soldiers;
    int32_t housing_cap;
    int32_t reserve;
    int32_t recruitable;
    BgFixed food_per_hour;
    BgFixed growth_per_hour;
    bool starving;
    int32_t farmers_needed;
    BgTime starving_since;
    BgTime famine_at;
    BgTime next_birth_at;
    BgTime full_at;
    BgFamineOutlook famine;
    int32_t at_gate;
    int32_t led_away;
    int32_t smiths;
} BgPeopleView;

typedef struct {
    int32_t workers;
    int32_t places;
    BgFixed per_worker;
    BgFixed per_hour;
} BgWorkView;

typedef struct {
    int32_t free;
    int32_t garrison;
    int32_t marching;
    int32_t wounded;
} BgSoldiersView;

typedef struct {
    BgOrder order;
    BgGoods refunded_on_cancel;
    BgGoods lost_on_cancel;
    BgHurry hurry;
} BgOrderView;

typedef struct {
    BgMarch march;
    bool bot;
    char name[BG_NAME_SIZE]; // of the city that it was sent to
} BgMarchView;

typedef struct {
    BgIncoming incoming;
    bool bot;
    char from[BG_NAME_SIZE];
} BgIncomingView;

typedef struct {
    BgGuest guest;
    bool bot;
    char from[BG_NAME_SIZE];
} BgGuestView;

typedef struct {
    int32_t width;
    int32_t height;
} BgGridView;

typedef struct {
    BgTime now;
    BgPlayerId player;
    char name[BG_NAME_SIZE];
    BgPoint tile;
    int32_t deposits;
    int32_t town_hall_level;
    BgTime changes_at;
    BgTime restart_at;
    BgTime restarted_at;
    BgStockView resources[BG_RESOURCES];
    BgPeopleView population;
    BgWorkView jobs[BG_JOBS];
    BgGridView grid;
    BgList buildings;
    BgList orders;
    BgSoldiersView army[BG_TROOP_TYPES];
    int32_t trains; // a set of troop types
    BgTime healed_at;
    int32_t march_slots;
    BgList marches;
    BgList incoming;
    BgList guests;
    BgTime protected_until;
    BgTime truce_until;
    BgCircleId circle;
    int32_t unread_reports;
    int32_t unread_letters;
    BgList more; // of BgPart, one for each item of bg_city_members
} BgCityView;

// Members that a module adds to the view.
typedef struct {
    const BgShape *shape;
    // `members` starts with every field absent. Returns when they next change by themselves, or
    // BG_NEVER.
    BgTime (*fill)(BgRealm *realm, BgPlayerId player, void *members);
} BgCityMembers;

BG_EXTENSION_POINT(bg_city_members, BgCityMembers);
