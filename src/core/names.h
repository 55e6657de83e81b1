// The names that a contract gives to the realm: refusal codes, kinds of event and counters of ids.
// Its header lists them once,
//
//     #define BG_POST_NAMES(X)
//         X(CODE, BG_NO_STAMP, "no_stamp", 409)
//         X(EVENT, BG_POSTED, "posted", bg_posted_news_shape)
//         X(COUNTER, BG_PARCEL_IDS, "parcel", 12)
//     BG_DECLARE_CONTRACT(BG_POST, BG_POST_NAMES);
//
// and its source says BG_DEFINE_CONTRACT(BG_POST, BG_POST_NAMES). Each constant is an array of one,
// so that it stands for its own address: compare it with ==.
#pragma once

#include "core/extensions.h"
#include "core/shape.h"

typedef struct {
    char name[BG_ITEM_NAME_SIZE]; // first, so that a BgCode also points to its name
    int status;                   // of HTTP
} BgCodeEntry;
typedef const BgCodeEntry *BgCode;
#define BG_OK ((BgCode)NULL)

typedef struct {
    char name[BG_ITEM_NAME_SIZE];
    const BgShape *details;
} BgEventEntry;
typedef const BgEventEntry *BgEventKind;

#define BG_MAX_COUNTERS 24

// A sequence of ids. Saves hold it by name and by number, so neither ever changes.
typedef struct {
    const char *name;
    int number; // below BG_MAX_COUNTERS
} BgCounterEntry;
typedef const BgCounterEntry *BgCounter;

typedef struct {
    const char *name;
    const BgExtension *names;
} BgContractEntry;
typedef const BgContractEntry *BgContractId;

BG_EXTENSION_POINT(bg_codes, BgCodeEntry);
BG_EXTENSION_POINT(bg_event_kinds, BgEventEntry);
BG_EXTENSION_POINT(bg_counters, BgCounterEntry);

// NOLINTBEGIN(bugprone-macro-parentheses): declared names cannot be bracketed
#define BG_DECLARE_CODE(constant, ...) extern const BgCodeEntry constant[1];
#define BG_DECLARE_EVENT(constant, ...) extern const BgEventEntry constant[1];
#define BG_DECLARE_COUNTER(constant, ...) extern const BgCounterEntry constant[1];
#define BG_DEFINE_CODE(constant, name, status) const BgCodeEntry constant[1] = {{name, status}};
#define BG_DEFINE_EVENT(constant, name, shape) const BgEventEntry constant[1] = {{name, &shape}};
#define BG_DEFINE_COUNTER(constant, name, number) \
    const BgCounterEntry constant[1] = {{name, number}};
#define BG_OFFER_CODE(constant, ...) {&bg_codes, constant, 1},
#define BG_OFFER_EVENT(constant, ...) {&bg_event_kinds, constant, 1},
#define BG_OFFER_COUNTER(constant, ...) {&bg_counters, constant, 1},
#define BG_DECLARE_NAME(kind, ...) BG_DECLARE_##kind(__VA_ARGS__)
#define BG_DEFINE_NAME(kind, ...) BG_DEFINE_##kind(__VA_ARGS__)
#define BG_OFFER_NAME(kind, ...) BG_OFFER_##kind(__VA_ARGS__)

#define BG_NO_NAMES(X)

// Names that belong to no contract. A module offers them with BG_EXTEND_WITH(list).
#define BG_DECLARE_NAMES(list, NAMES) NAMES(BG_DECLARE_NAME) extern const BgExtension list[]
#define BG_DEFINE_NAMES(list, NAMES) \
    NAMES(BG_DEFINE_NAME) const BgExtension list[] = {NAMES(BG_OFFER_NAME){0}}

// A contract's names come into a realm when it is registered.
#define BG_DECLARE_CONTRACT(id, NAMES) NAMES(BG_DECLARE_NAME) extern const BgContractEntry id[1]
#define BG_DEFINE_CONTRACT(id, NAMES) \
    NAMES(BG_DEFINE_NAME) \
    const BgContractEntry id[1] = {{#id, (const BgExtension[]){NAMES(BG_OFFER_NAME){0}}}}
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    BgTime from;
} BgTimeNews;

extern const BgShape bg_time_news_shape;

#define BG_CORE_NAMES(X) \
    X(CODE, BG_MALFORMED, "malformed", 400) \
    X(CODE, BG_UNKNOWN_FIELD, "unknown_field", 400) \
    X(CODE, BG_MISSING_FIELD, "missing_field", 400) \
    X(CODE, BG_DUPLICATE_FIELD, "duplicate_field", 400) \
    X(CODE, BG_WRONG_TYPE, "wrong_type", 400) \
    X(CODE, BG_OUT_OF_RANGE, "out_of_range", 400) \
    X(CODE, BG_TOO_LARGE, "too_large", 413) \
    X(CODE, BG_TOO_OFTEN, "too_often", 429) \
    X(CODE, BG_BAD_NAME, "bad_name", 400) \
    X(CODE, BG_NAME_TAKEN, "name_taken", 409) \
    X(CODE, BG_MAP_FULL, "map_full", 409) \
    X(CODE, BG_TOO_MANY, "too_many", 409) \
    X(CODE, BG_UNKNOWN_PLAYER, "unknown_player", 404) \
    X(CODE, BG_TOO_LONG, "too_long", 400) \
    X(CODE, BG_NOT_ALLOWED, "not_allowed", 403) \
    X(CODE, BG_DAMAGED_SAVE, "damaged_save", 400) \
    X(CODE, BG_NEWER_SAVE, "newer_save", 400) \
    X(CODE, BG_BUSY, "busy", 503) \
    X(CODE, BG_CANNOT_STORE, "cannot_store", 503) \
    X(CODE, BG_INTERNAL, "internal", 500) \
    X(EVENT, BG_TIME_ADVANCED, "time_advanced", bg_time_news_shape) \
    X(COUNTER, BG_PLAYER_IDS, "player", 0) \
    X(COUNTER, BG_TIMER_IDS, "timer", 1)
BG_DECLARE_NAMES(bg_core_names, BG_CORE_NAMES);
