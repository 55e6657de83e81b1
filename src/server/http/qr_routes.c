// A QR code of a link, for the page to draw.
#include <qrencode.h>

#include "core/json.h"
#include "server/http/routes.h"
#include "server/state.h"

typedef struct {
    char text[321];
} Link;

static const BgField fields[] = {{BG_TEXT(Link, text)}};
const BgShape bg_qr_text_shape = BG_SHAPE(Link, fields);

bool bg_serve_qr(BgRequest *request) {
    Link link;
    if (!bg_read_arguments(request, &bg_qr_text_shape, &link)) {
        return false;
    }
    if (!*link.text) {
        return bg_refusal_set(&request->why, BG_OUT_OF_RANGE, "text is empty.");
    }
    QRcode *code = QRcode_encodeString8bit(link.text, 0, QR_ECLEVEL_M);
    if (!code) {
        return bg_refusal_set(&request->why, BG_INTERNAL, "Memory ran out.");
    }
    BgBuffer *out = &request->server->text;
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "size");
    bg_json_int(out, code->width);
    bg_json_key(out, "squares");
    bg_buffer_add_byte(out, '"');
    for (int i = 0; i < code->width * code->width; i++) {
        bg_buffer_add_byte(out, code->data[i] & 1 ? '1' : '0');
    }
    bg_buffer_add_byte(out, '"');
    bg_json_close(out, '}');
    QRcode_free(code);
    bg_outbox_reply(request->server, request->http);
    return true;
}
