#include "store/postgres_inbox.h"

#include <stdlib.h>

bool bg_postgres_post(BgSession *session, const char *request, int64_t *number, BgRefusal *why) {
    BgQuery post = {"WITH stale AS (DELETE FROM bogatyri.inbox"
                    " WHERE realm = $1 AND posted < now() - interval '1 day')"
                    " INSERT INTO bogatyri.inbox (realm, request) VALUES ($1, $2) RETURNING number",
                    .values = {session->id, request}};
    return bg_link_number(session->link, &post, number, why);
}

void bg_postgres_take(BgSession *session, BgSlip *request) {
    char seconds[BG_DIGITS_SIZE];
    snprintf(seconds, sizeof seconds, "%d", BG_INBOX_SECONDS);
    BgQuery take = {"SELECT number, request FROM bogatyri.inbox WHERE realm = $1 AND reply IS NULL"
                    " AND posted >= now() - $2::int * interval '1 s' ORDER BY number LIMIT 1",
                    .values = {session->id, seconds}};
    bg_buffer_clear(&request->text);
    request->number = 0;
    PGresult *found = bg_link_ask(session->link, &take, &(BgRefusal){0});
    if (bg_pq.PQntuples(found) > 0) {
        bg_buffer_add_text(&request->text, bg_pq.PQgetvalue(found, 0, 1));
        request->number =
            request->text.failed ? 0 : strtoll(bg_pq.PQgetvalue(found, 0, 0), NULL, 10);
    }
    bg_pq.PQclear(found);
}

bool bg_postgres_collect(BgSession *session, int64_t number, bool withdraw, BgBuffer *reply,
                         BgRefusal *why) {
    char digits[BG_DIGITS_SIZE];
    snprintf(digits, sizeof digits, "%lld", (long long)number);
    BgQuery collect = {"DELETE FROM bogatyri.inbox WHERE realm = $1 AND number = $2"
                       " AND ($3 OR reply IS NOT NULL) RETURNING reply",
                       .values = {session->id, digits, withdraw ? "true" : "false"}};
    bg_buffer_clear(reply);
    PGresult *found = bg_link_ask(session->link, &collect, why);
    if (!found) {
        return false;
    }
    bg_buffer_add_text(reply, bg_pq.PQntuples(found) > 0 ? bg_pq.PQgetvalue(found, 0, 0) : "");
    bg_pq.PQclear(found);
    return true;
}
