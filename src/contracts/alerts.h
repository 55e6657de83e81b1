// Alerts: the few things for which a player would want to be called back to the game. A rule raises
// one where the thing happens; a host may pass it on to a closed phone.
#pragma once

#include "contracts/queue.h"
#include "core/players.h"

// A host stores sets of these by position: add at the end.
typedef enum {
    BG_ALERT_ATTACK, // other, due_at
    BG_ALERT_RAID,   // due_at
    BG_ALERT_RALLY,  // other, due_at
    BG_ALERT_SCENE,
    BG_ALERT_FAMINE, // due_at, unless it has begun
    BG_ALERT_QUEUE,  // idle
    BG_ALERT_LETTER, // other
    BG_ALERT_HOME,
    BG_ALERT_TOPICS
} BgAlertTopic;

typedef enum {
    BG_NOBODY_IDLE,
    BG_BUILDERS_IDLE,
    BG_BARRACKS_IDLE,
    BG_SMITHS_IDLE
} BgIdlers;

// Only what the player may know.
typedef struct {
    BgAlertTopic topic;
    BgTime due_at;
    BgPlayerId other;
    BgIdlers idle;
    // Of the other; bg_alert sets both.
    bool bot;
    char name[BG_NAME_SIZE];
} BgAlert;

extern const BgNames bg_alert_topics;
extern const BgShape bg_alert_shape;

// Does nothing for a neighbour or the realm.
void bg_alert(BgRealm *realm, BgPlayerId player, BgAlert alert);

// Called when an order has been finished.
void bg_alert_if_idle(BgRealm *realm, BgQueue queue, BgPlayerId player, BgIdlers idle);

#define BG_ALERT_NAMES(X) X(EVENT, BG_ALERT, "alert", bg_alert_shape)
BG_DECLARE_NAMES(bg_alert_names, BG_ALERT_NAMES);
