// Plays a day, then carries the game over to a second realm.
//
//   cc first_day.c $(pkg-config --cflags --libs bogatyri) -o first_day
#include <bogatyri/bogatyri.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define HOUSE "{\"type\":\"house\",\"x\":2,\"y\":2}"
#define BATTLE \
    "{\"attacker\":{\"troops\":{\"infantry\":30}},\"defender\":{\"troops\":{\"infantry\":10}}}"

// A reply is the realm's until the next call, so it is used at once.
static bool show(const char *label, const char *reply) {
    if (reply) {
        printf("%s: %s\n", label, reply);
    }
    return reply != NULL;
}

static bool play(BogatyriRealm *realm, BogatyriError *error) {
    int32_t ilya = bogatyri_add_player(realm, "Илья Муромец", error);
    if (ilya < 0 || !show("built", bogatyri_command(realm, ilya, "build", HOUSE, error))) {
        return false;
    }
    if (!bogatyri_command(realm, ilya, "build", HOUSE, error)) {
        printf("refused: %s: %s\n", error->code, error->detail);
    }
    BogatyriEvent event;
    while (bogatyri_next_event(realm, &event, error) > 0) {
        show(event.name, event.json);
    }
    return bogatyri_advance(realm, 24 * 3600, error) >= 0 &&
           show("city", bogatyri_view(realm, ilya, "city", NULL, error)) &&
           show("battle", bogatyri_battle(realm, BATTLE, error));
}

static bool carry_over(BogatyriRealm *from, BogatyriRealm *to, BogatyriError *error) {
    const char *save = bogatyri_save(from, error);
    if (!save || bogatyri_load(to, save, strlen(save), error) < 0) {
        return false;
    }
    printf("saved: %016" PRIx64 "\n", bogatyri_hash(from, error));
    printf("loaded: %016" PRIx64 "\n", bogatyri_hash(to, error));
    return true;
}

int main(void) {
    BogatyriError error;
    BogatyriRealmDef def = bogatyri_realm_def();
    def.seed = 7;
    BogatyriRealm *first = bogatyri_realm_create(&def, &error);
    BogatyriRealm *second = bogatyri_realm_create(&def, &error);
    bool done = first && second && play(first, &error) && carry_over(first, second, &error);
    if (!done) {
        fprintf(stderr, "%s: %s\n", error.code, error.detail);
    }
    bogatyri_realm_destroy(first);
    bogatyri_realm_destroy(second);
    return done ? 0 : 1;
}
