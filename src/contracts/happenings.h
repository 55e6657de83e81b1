// The kinds of event, and what each carries.
#pragma once

#include "contracts/march.h"
#include "core/buffer.h"
#include "core/realm.h"

// Constant, name, the member of BgEvent that holds its details.
#define BG_EVENTS(X) \
    X(BG_TIME_ADVANCED, "time_advanced", time) \
    X(BG_STOCK_CHANGED, "stock_changed", none) \
    X(BG_BUILDING_PLACED, "building_placed", building) \
    X(BG_BUILDING_MOVED, "building_moved", building) \
    X(BG_BUILDING_DEMOLISHED, "building_demolished", building) \
    X(BG_BUILDING_LEVEL_CHANGED, "building_level_changed", building) \
    X(BG_TOWN_HALL_LEVEL_CHANGED, "town_hall_level_changed", building) \
    X(BG_ORDERS_CHANGED, "orders_changed", none) \
    X(BG_SETTLEMENT_RESTORING, "settlement_restoring", none) \
    X(BG_POPULATION_CHANGED, "population_changed", people) \
    X(BG_WORKERS_CHANGED, "workers_changed", work) \
    X(BG_STARVATION_CHANGED, "starvation_changed", hunger) \
    X(BG_TROOPS_CHANGED, "troops_changed", none) \
    X(BG_MARCH_STARTED, "march_started", march) \
    X(BG_MARCH_ARRIVED, "march_arrived", march) \
    X(BG_MARCH_TURNED, "march_turned", march) \
    X(BG_BATTLE_FOUGHT, "battle_fought", fight) \
    X(BG_MARCH_RETURNED, "march_returned", march) \
    X(BG_REPORT_FILED, "report_filed", filed) \
    X(BG_CITY_SCOUTED, "city_scouted", visit) \
    X(BG_CARGO_DELIVERED, "cargo_delivered", visit) \
    X(BG_VISITORS_CHANGED, "visitors_changed", none) \
    X(BG_LETTER_FILED, "letter_filed", posted) \
    X(BG_CIRCLE_JOINED, "circle_joined", circle) \
    X(BG_CIRCLE_LEFT, "circle_left", circle) \
    X(BG_CIRCLE_CHANGED, "circle_changed", circle) \
    X(BG_CIRCLE_DISSOLVED, "circle_dissolved", circle) \
    X(BG_CHAT_MESSAGE, "chat_message", chat) \
    X(BG_CHAT_CHANGED, "chat_changed", chat) \
    X(BG_EFFECTS_CHANGED, "effects_changed", none) \
    X(BG_REWARD_CLAIMED, "reward_claimed", none) \
    X(BG_GAME_LOADED, "game_loaded", loaded) \
    X(BG_NEW_GAME_STARTED, "new_game_started", none) \
    X(BG_GAME_RESET, "game_reset", none) \
    X(BG_SESSION_CHANGED, "session_changed", none)

#define BG_EVENT_CONSTANT(constant, name, details) constant,
typedef enum {
    BG_EVENTS(BG_EVENT_CONSTANT) BG_EVENT_KINDS
} BgEventKind;

extern const BgNames bg_event_kinds;

typedef struct {
    BgTime from;
} BgTimeNews;

typedef struct {
    BgBuildingId building;
    BgBuildingType type;
    int32_t level;
    BgPoint corner;
} BgBuildingNews;

typedef struct {
    int32_t civilians;
    int32_t in_training;
    int32_t born;
} BgPeopleNews;

typedef struct {
    BgJob job;
    int32_t workers;
} BgWorkNews;

typedef struct {
    bool starving;
} BgHungerNews;

typedef struct {
    int64_t report;
} BgFiledNews;

typedef struct {
    int64_t letter;
} BgPostedNews;

typedef struct {
    BgCircleId circle;
} BgCircleNews;

typedef struct {
    BgChannel channel;
    int64_t message; // 0 in chat_changed, after which the channel is to be read afresh
} BgChatNews;

typedef struct {
    bool had_save;
} BgLoadedNews;

struct BgEvent {
    BgEventKind kind;
    BgTime at;         // when it happened, which may be before it was noticed
    BgPlayerId player; // whom it concerns, or BG_REALM
    union {
        BgTimeNews time;
        BgBuildingNews building;
        BgPeopleNews people;
        BgWorkNews work;
        BgHungerNews hunger;
        BgMarchNews march;
        BgFightNews fight;
        BgVisitNews visit;
        BgFiledNews filed;
        BgPostedNews posted;
        BgCircleNews circle;
        BgChatNews chat;
        BgLoadedNews loaded;
    };
};

// An event as a JSON object: `at`, `player` and its details, all of which that player may know.
void bg_event_json(BgBuffer *out, const BgEvent *event);
