// libbogatyri: the rules of Bogatyri, for a program that brings its own screen, network and
// storage. embedding.md is the manual; openapi.yaml describes each command and view.
//
// - Text is UTF-8 and ends with a NUL. Arguments, replies and saves are JSON.
// - The library keeps no pointer that it is given, and never calls back.
// - Text that a realm returns is the realm's, and lasts until the next call on that realm.
// - A call that fails returns NULL or -1, and fills `error` unless that is NULL. A NULL or
//   malformed argument is such a failure.
// - Realms share nothing. Any thread may use a realm, one at a time.
#ifndef BOGATYRI_BOGATYRI_H
#define BOGATYRI_BOGATYRI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(BOGATYRI_EXPORTS)
#define BOGATYRI_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BOGATYRI_API __attribute__((visibility("default")))
#else
#define BOGATYRI_API
#endif

// The number in the soname. It rises only when a program built for the one before would break.
#define BOGATYRI_API_VERSION 1

// The BOGATYRI_API_VERSION that the library was built with.
BOGATYRI_API int32_t bogatyri_api_version(void);

// The release, as MAJOR.MINOR.PATCH. Two programs play alike if they have the same one.
BOGATYRI_API const char *bogatyri_release(void);

// Why a call failed. Its layout is fixed.
typedef struct BogatyriError {
    char code[32];    // stable, such as "not_enough": the codes of the HTTP interface
    char detail[320]; // the cause, as an English sentence
    char json[2720];  // an object of both, with facts such as `missing` for a sentence of your own
} BogatyriError;

// A file of the balance, as text. Its layout is fixed.
typedef struct BogatyriTable {
    const char *name; // such as "constants.csv"
    const char *csv;
} BogatyriTable;

// What a realm is created from. Start from bogatyri_realm_def(): later releases add members at the
// end, and `struct_size` tells them which ones a program knows.
typedef struct BogatyriRealmDef {
    size_t struct_size;
    const char *balance_folder; // CSV files that change the built-in balance, or NULL
    const uint8_t *secret;      // 16 bytes behind battles' luck; NULL makes them from the seed
    int64_t seed;               // of the map; 0 or more
    int32_t map_size;           // tiles along a side, 32 to 16,384
    int32_t speed;              // game seconds in a real one, 1 to 3,600, for limits in real time
    int32_t bots;               // neighbours of the first player, up to 10,000
    int32_t dev;                // not 0 allows the dev_* commands
    int32_t no_rate_limits;     // not 0 lifts the limit on chat's rate
    int32_t max_event_bytes;    // room for events not yet taken; 0 keeps none
    int64_t season_days;        // game days in a season, up to 3,650; 0 for a realm without end
    // In place of a folder: `balance_table_count` files that change the built-in balance.
    const BogatyriTable *balance_tables;
    size_t balance_table_count;
    int64_t difficulty; // how well the neighbours play: one of the three below
} BogatyriRealmDef;

#define BOGATYRI_NORMAL 0
#define BOGATYRI_EASY 1
#define BOGATYRI_HARD 2

// Writes the defaults into the `struct_size` bytes at `def`. Bindings call this one.
BOGATYRI_API void bogatyri_realm_def_init(BogatyriRealmDef *def, size_t struct_size);

static inline BogatyriRealmDef bogatyri_realm_def(void) {
    BogatyriRealmDef def;
    bogatyri_realm_def_init(&def, sizeof def);
    return def;
}

// One game, with its map, its players and its clock.
typedef struct BogatyriRealm BogatyriRealm;

// A new game at time 0, with no players. The caller destroys it.
BOGATYRI_API BogatyriRealm *bogatyri_realm_create(const BogatyriRealmDef *def,
                                                  BogatyriError *error);

// Does nothing with NULL.
BOGATYRI_API void bogatyri_realm_destroy(BogatyriRealm *realm);

// Founds a city and returns its player's id. A name has up to 96 bytes, and something to see.
// Whether two players may share one is the caller's question.
BOGATYRI_API int32_t bogatyri_add_player(BogatyriRealm *realm, const char *name,
                                         BogatyriError *error);

// {"players":[{"player":1,"name":"Ilya","bot":false}]}, in order of id.
BOGATYRI_API const char *bogatyri_players(BogatyriRealm *realm, BogatyriError *error);

// Lets 0 to 2,592,000 game seconds (30 days) pass, with all that falls due in them. Returns the
// time afterwards.
BOGATYRI_API int64_t bogatyri_advance(BogatyriRealm *realm, int64_t seconds, BogatyriError *error);

// The game seconds since the realm began.
BOGATYRI_API int64_t bogatyri_now(BogatyriRealm *realm, BogatyriError *error);

// Acts or looks as `player`, and returns a JSON object. `arguments` is an object of up to 64 KiB,
// or NULL for none. A view or a refusal changes nothing, except that the player counts as present.
BOGATYRI_API const char *bogatyri_command(BogatyriRealm *realm, int32_t player, const char *name,
                                          const char *arguments, BogatyriError *error);
BOGATYRI_API const char *bogatyri_view(BogatyriRealm *realm, int32_t player, const char *name,
                                       const char *arguments, BogatyriError *error);

// Something that happened. Its layout is fixed, and its texts are the realm's.
typedef struct BogatyriEvent {
    const char *name; // such as "building_placed"
    const char *json; // an object: `at`, `player` and the details
    int64_t at;
    int32_t player; // the one who may know of it, or 0 for everyone
} BogatyriEvent;

// Takes the oldest event and returns 1, or returns 0 if there is none. Bots' events are left out.
// Besides the game's own there are two: "events_dropped" stands for all that were waiting when
// room ran out, and "rule_failed" tells of a timer or subscriber that was undone.
BOGATYRI_API int32_t bogatyri_next_event(BogatyriRealm *realm, BogatyriEvent *event,
                                         BogatyriError *error);

// The whole realm as a save.json, with its settings and balance.
BOGATYRI_API const char *bogatyri_save(BogatyriRealm *realm, BogatyriError *error);

// Replaces the game by the save in `size` bytes, with or without its NUL, and returns 0. Sections
// that the library does not know, such as a server's accounts, come back unchanged in later saves.
// A refused save changes nothing.
BOGATYRI_API int32_t bogatyri_load(BogatyriRealm *realm, const char *save, size_t size,
                                   BogatyriError *error);

// Puts in force the built-in balance as changed by a folder of CSV files, or with NULL as it is.
// Returns 0.
BOGATYRI_API int32_t bogatyri_rebalance(BogatyriRealm *realm, const char *balance_folder,
                                        BogatyriError *error);

// The same with `count` files given as text, which needs no folder.
BOGATYRI_API int32_t bogatyri_rebalance_tables(BogatyriRealm *realm, const BogatyriTable *tables,
                                               size_t count, BogatyriError *error);

// Fights and forecasts one battle under the realm's balance, and changes nothing. The request and
// the reply are those of `bogatyri battle`.
BOGATYRI_API const char *bogatyri_battle(BogatyriRealm *realm, const char *request,
                                         BogatyriError *error);

// Equal for equal games, on any machine. Here a failure is 0.
BOGATYRI_API uint64_t bogatyri_hash(BogatyriRealm *realm, BogatyriError *error);

#ifdef __cplusplus
}
#endif

#endif
