#include "core/json.h"
#include "game/game.h"
#include "game/json_reader.h"
#include "modules/battle/module.h"

typedef struct {
    const json_t *request;
    BgBuffer *reply;
} Question;

static bool answer(BgRealm *realm, void *context) {
    const Question *question = context;
    const BgAction *action = &bg_battle_request;
    void *arguments = bg_scratch(realm, action->arguments->size);
    void *result = bg_scratch(realm, action->result->size);
    if (!bg_json_decode(question->request, action->arguments, arguments, bg_refusal(realm)) ||
        !action->run(realm, BG_REALM, arguments, result)) {
        return false;
    }
    bg_buffer_clear(question->reply);
    bg_json_object(question->reply, action->result, result);
    return !question->reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

bool bg_game_battle(BgRealm *realm, const json_t *request, BgBuffer *reply) {
    return bg_rehearse(realm, answer, &(Question){request, reply});
}
