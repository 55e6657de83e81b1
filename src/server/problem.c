#include "server/problem.h"

#include "core/json.h"

const char *bg_status_title(int status) {
    static const struct {
        int status;
        const char *title;
    } titles[] = {
        {200, "OK"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {409, "Conflict"},
        {413, "Content Too Large"},
        {429, "Too Many Requests"},
        {503, "Service Unavailable"},
    };
    for (int i = 0; i < BG_COUNT_OF(titles); i++) {
        if (titles[i].status == status) {
            return titles[i].title;
        }
    }
    return "Internal Server Error";
}

void bg_problem_open(BgBuffer *out, const BgRefusal *refusal) {
    int status = bg_code_status(refusal->code);
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "type");
    bg_json_text(out, "about:blank");
    bg_json_key(out, "title");
    bg_json_text(out, bg_status_title(status));
    bg_json_key(out, "status");
    bg_json_int(out, status);
    bg_json_members(out, &bg_refusal_shape, refusal);
}

void bg_problem_json(BgBuffer *out, const BgRefusal *refusal) {
    bg_problem_open(out, refusal);
    bg_json_close(out, '}');
}
