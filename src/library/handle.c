#include "library/handle.h"

#include "core/json.h"
#include "core/text.h"

// JSON's longest escape has six bytes, and the facts take less than 512.
_Static_assert(sizeof((BogatyriError *)0)->json >= 6 * sizeof((BgRefusal *)0)->detail + 512,
               "a refusal's JSON fits an error");

bool bg_fill_error(BogatyriError *error, const BgRefusal *why) {
    if (!error) {
        return false;
    }
    BgBuffer json = {0};
    bg_json_object(&json, &bg_refusal_shape, why);
    bg_text_copy(error->code, sizeof error->code, bg_code_name(why->code));
    bg_text_copy(error->detail, sizeof error->detail, why->detail);
    bg_text_copy(error->json, sizeof error->json, json.failed ? "{}" : bg_buffer_text(&json));
    bg_buffer_free(&json);
    return false;
}

bool bg_is_given(const void *argument, const char *name, BogatyriError *error) {
    if (argument) {
        return true;
    }
    BgRefusal why;
    bg_refusal_set(&why, BG_MISSING_FIELD, "The argument `%s` is NULL.", name);
    return bg_fill_error(error, &why);
}

bool bg_outcome(BogatyriRealm *realm, bool done, BogatyriError *error) {
    return done || bg_fill_error(error, bg_refusal(realm->game));
}

const char *bg_text_outcome(BogatyriRealm *realm, bool done, BogatyriError *error) {
    done = done && (!realm->text.failed || bg_refuse(realm->game, BG_INTERNAL, "Memory ran out."));
    return bg_outcome(realm, done, error) ? bg_buffer_text(&realm->text) : NULL;
}
