#include "game/json_contract.h"

#include "core/transaction.h"
#include "game/json_reader.h"

static json_t *as_json(const BgJsonNode *node) {
    return (json_t *)node;
}

typedef struct {
    BgDocumentUse *use;
    const BgJsonNode *root;
    void *context;
} Reading;

static bool use_document(BgRealm *realm, void *context) {
    const Reading *reading = context;
    return reading->use(realm, reading->root, reading->context);
}

static bool with_document(BgRealm *realm, const char *text, size_t size, BgDocumentUse *use,
                          void *context) {
    json_t *root = bg_json_parse(text, size, bg_refusal(realm));
    bool used =
        root && bg_transact(realm, use_document, &(Reading){use, (BgJsonNode *)root, context});
    json_decref(root);
    return used;
}

static bool is_array(const BgJsonNode *node) {
    return json_is_array(as_json(node));
}

static const BgJsonNode *member(const BgJsonNode *object, const char *key) {
    return (BgJsonNode *)json_object_get(as_json(object), key);
}

static const char *key_after(const BgJsonNode *object, const char *key) {
    json_t *json = as_json(object);
    return json_object_iter_key(key ? json_object_iter_next(json, json_object_iter_at(json, key))
                                    : json_object_iter(json));
}

static const BgJsonNode *item(const BgJsonNode *array, size_t position) {
    return (BgJsonNode *)json_array_get(as_json(array), position);
}

static const char *text_of(const BgJsonNode *node) {
    return json_string_value(as_json(node));
}

static int64_t integer_of(const BgJsonNode *node) {
    int64_t value = 0;
    return bg_json_whole(as_json(node), &value) == BG_OK ? value : 0;
}

static bool decode(BgRealm *realm, const BgJsonNode *object, const BgShape *shape, void *record) {
    return bg_json_decode(as_json(object), shape, record, bg_refusal(realm));
}

static const char *dump(BgRealm *realm, const BgJsonNode *node) {
    const size_t flags = JSON_COMPACT | JSON_ENCODE_ANY;
    size_t size = json_dumpb(as_json(node), NULL, 0, flags);
    char *text = bg_scratch(realm, size + 1);
    bg_require(realm, size > 0 && json_dumpb(as_json(node), text, size, flags) == size);
    return text;
}

const BgJsonReader bg_jansson_reader = {
    with_document, is_array, member, key_after, item, text_of, integer_of, decode, dump,
};
