// A realm as a whole: its creation, its balance and its save.
#include <stdlib.h>
#include <string.h>

#include "contracts/policy.h"
#include "game/balance/overlay.h"
#include "game/secret.h"
#include "library/handle.h"
#include "sheets/folder.h"

#define END_OF(member) (offsetof(BogatyriRealmDef, member) + sizeof((BogatyriRealmDef *)0)->member)

// The oldest programs know the members up to this one. A member added later must start at or past
// the size that the struct had before, padding included.
#define FIRST_DEF_SIZE END_OF(max_event_bytes)

int32_t bogatyri_api_version(void) {
    return BOGATYRI_API_VERSION;
}

const char *bogatyri_release(void) {
    return BG_RELEASE;
}

void bogatyri_realm_def_init(BogatyriRealmDef *def, size_t struct_size) {
    BgSettings settings = bg_default_settings();
    BogatyriRealmDef defaults = {struct_size,
                                 .seed = settings.seed,
                                 .map_size = settings.size,
                                 .speed = settings.speed,
                                 .bots = settings.bots,
                                 .max_event_bytes = 1 << 20,
                                 .season_days = BG_DEFAULT_SEASON_DAYS};
    if (def) {
        memset(def, 0, struct_size);
        memcpy(def, &defaults, struct_size < sizeof defaults ? struct_size : sizeof defaults);
    }
}

// The caller's definition, with defaults for the members that it is too old to know.
static bool complete(const BogatyriRealmDef *given, BogatyriRealmDef *def, BgRefusal *why) {
    *def = bogatyri_realm_def();
    if (given->struct_size < FIRST_DEF_SIZE || given->struct_size > sizeof *def) {
        return bg_refusal_set(why, BG_OUT_OF_RANGE,
                              "The definition has a struct_size of %zu: it did not come from "
                              "bogatyri_realm_def, or is for a release later than " BG_RELEASE ".",
                              given->struct_size);
    }
    memcpy(def, given, given->struct_size);
    if (def->season_days < 0 || def->season_days > BG_MAX_SEASON_DAYS) {
        return bg_refusal_set(why, BG_OUT_OF_RANGE, "season_days must be from 0 to %d.",
                              BG_MAX_SEASON_DAYS);
    }
    if (def->difficulty < 0 || def->difficulty >= BG_DIFFICULTIES) {
        return bg_refusal_set(
            why, BG_OUT_OF_RANGE,
            "difficulty must be BOGATYRI_EASY, BOGATYRI_NORMAL or BOGATYRI_HARD.");
    }
    return def->max_event_bytes >= 0 ||
           bg_refusal_set(why, BG_OUT_OF_RANGE, "max_event_bytes must be 0 or more.");
}

static BgBalance *read_tables(const BogatyriTable *tables, size_t count, BgRefusal *why) {
    for (size_t i = 0; i < count; i++) {
        if (!tables || !tables[i].name || !tables[i].csv) {
            bg_refusal_set(why, BG_MISSING_FIELD, "Table %zu has no name or no text.", i);
            return NULL;
        }
    }
    BgTableText *texts = calloc(count + 1, sizeof *texts);
    if (!texts) {
        bg_refuse_for_memory(why);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        texts[i] = (BgTableText){tables[i].name, tables[i].csv};
    }
    BgBalance *balance = bg_balance_of_texts(texts, count, why);
    free(texts);
    return balance;
}

static BgBalance *read_folder(const char *folder, BgRefusal *why) {
    if (!folder) {
        return bg_default_balance(why);
    }
#ifdef BG_READS_FOLDERS
    return bg_read_balance(folder, why);
#else
    bg_refusal_set(why, BG_BAD_BALANCE,
                   "This build of the library reads no folder. Give the tables as text.");
    return NULL;
#endif
}

static BgBalance *read_balance(const BogatyriRealmDef *def, BgRefusal *why) {
    if (def->balance_table_count == 0) {
        return read_folder(def->balance_folder, why);
    }
    if (def->balance_folder) {
        bg_refusal_set(why, BG_BAD_BALANCE, "Give a balance's folder or its tables, not both.");
        return NULL;
    }
    return read_tables(def->balance_tables, def->balance_table_count, why);
}

static bool begin_game(BgRealm *game, void *context) {
    (void)context;
    return bg_save(game)->restore(game, NULL, NULL);
}

static bool set_up(BogatyriRealm *realm, const BogatyriRealmDef *def, BgRefusal *why) {
    BgSettings settings = {def->seed,
                           .size = def->map_size,
                           .speed = def->speed,
                           .bots = def->bots,
                           .season_days = (int32_t)def->season_days,
                           .difficulty = (BgDifficulty)def->difficulty};
    if (def->secret) {
        memcpy(settings.secret, def->secret, sizeof settings.secret);
    } else {
        bg_derive_secret(&settings);
    }
    realm->dev = def->dev != 0;
    realm->first_balance = read_balance(def, why);
    realm->game =
        realm->first_balance ? bg_game_create(&settings, realm->first_balance, why) : NULL;
    if (!realm->game) {
        return false;
    }
    if (def->no_rate_limits) {
        static const BgPolicy unlimited = {.no_rate_limits = true};
        bg_register(realm->game, BG_POLICY, &unlimited);
    }
    bg_event_queue_attach(&realm->events, realm->game, (size_t)def->max_event_bytes);
    if (!bg_transact(realm->game, begin_game, NULL)) {
        *why = *bg_refusal(realm->game);
        return false;
    }
    return true;
}

BogatyriRealm *bogatyri_realm_create(const BogatyriRealmDef *def, BogatyriError *error) {
    if (!bg_is_given(def, "def", error)) {
        return NULL;
    }
    BgRefusal why;
    BogatyriRealmDef whole;
    BogatyriRealm *realm = calloc(1, sizeof *realm);
    if (!realm) {
        bg_refusal_set(&why, BG_INTERNAL, "Memory ran out.");
    } else if (complete(def, &whole, &why) && set_up(realm, &whole, &why)) {
        return realm;
    }
    bogatyri_realm_destroy(realm);
    bg_fill_error(error, &why);
    return NULL;
}

void bogatyri_realm_destroy(BogatyriRealm *realm) {
    if (realm) {
        bg_realm_destroy(realm->game);
        bg_event_queue_free(&realm->events);
        bg_buffer_free(&realm->text);
        free(realm->first_balance);
        free(realm);
    }
}

static int32_t put_in_force(BogatyriRealm *realm, BgBalance *balance, BogatyriError *error) {
    bool done = balance && bg_game_rebalance(realm->game, balance);
    free(balance);
    return bg_outcome(realm, done, error) ? 0 : -1;
}

int32_t bogatyri_rebalance(BogatyriRealm *realm, const char *balance_folder, BogatyriError *error) {
    return bg_is_given(realm, "realm", error)
               ? put_in_force(realm, read_folder(balance_folder, bg_refusal(realm->game)), error)
               : -1;
}

int32_t bogatyri_rebalance_tables(BogatyriRealm *realm, const BogatyriTable *tables, size_t count,
                                  BogatyriError *error) {
    return bg_is_given(realm, "realm", error)
               ? put_in_force(realm, read_tables(tables, count, bg_refusal(realm->game)), error)
               : -1;
}

static bool write_save(BgRealm *game, void *text) {
    return bg_save(game)->write(game, text);
}

const char *bogatyri_save(BogatyriRealm *realm, BogatyriError *error) {
    if (!bg_is_given(realm, "realm", error)) {
        return NULL;
    }
    return bg_text_outcome(realm, bg_rehearse(realm->game, write_save, &realm->text), error);
}

typedef struct {
    const char *text;
    size_t size;
} Save;

static bool read_save(BgRealm *game, void *context) {
    const Save *save = context;
    size_t size = save->size - (save->size > 0 && save->text[save->size - 1] == '\0');
    return bg_save(game)->read(game, save->text, size, BG_CARRY_UNKNOWN);
}

int32_t bogatyri_load(BogatyriRealm *realm, const char *save, size_t size, BogatyriError *error) {
    bool done = bg_is_given(realm, "realm", error) && bg_is_given(save, "save", error) &&
                bg_outcome(realm, bg_transact(realm->game, read_save, &(Save){save, size}), error);
    return done ? 0 : -1;
}

uint64_t bogatyri_hash(BogatyriRealm *realm, BogatyriError *error) {
    if (!bg_is_given(realm, "realm", error)) {
        return 0;
    }
    uint64_t hash = bg_state_hash(realm->game);
    bg_outcome(realm, hash != 0, error);
    return hash;
}
