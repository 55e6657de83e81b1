// Connections, streams and limits, below what an HTTP library lets a test say.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "server/client.h"
#include "server/http/connections.h"
#include "server/served.h"

#define HEALTH "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
#define LOGIN "POST /api/v1/login HTTP/1.1\r\nHost: a\r\n"

TEST(a_body_may_reach_its_limit_and_no_further) {
    served_start();
    int line = dial();
    say(line, LOGIN "Content-Length: %d\r\n\r\n%*s", BG_MAX_BODY, BG_MAX_BODY, "{}");
    assert_problem(line, 400, "missing_field");
    say(line, LOGIN "Content-Length: %d\r\n\r\n%*s", BG_MAX_BODY + 1, BG_MAX_BODY + 1, "{}");
    assert_problem(line, 413, "too_large");
    assert_equal(hear(line), 0);

    line = dial();
    say(line, LOGIN "Content-Length: 1000000000\r\n\r\n");
    assert_problem(line, 413, "too_large");
    line = dial();
    say(line, LOGIN "Transfer-Encoding: chunked\r\n\r\nfffff\r\n");
    assert_problem(line, 413, "too_large");
    hang_up_all();
    await(metric("connections") == 1);
}

TEST(what_is_not_http_gets_a_problem_document) {
    served_start();
    int line = dial();
    say(line, "Good morning\r\n\r\n");
    assert_problem(line, 400, "malformed");
    line = dial();
    say(line, "GET / HTTP/1.1\r\nPadding: %0*d\r\n\r\n", BG_MAX_HEADERS, 0);
    assert_problem(line, 400, "headers pass 16384 bytes");
    line = dial();
    say(line, "DELETE /api/v1/login HTTP/1.1\r\n\r\n");
    assert_problem(line, 405, "Allow: POST");
}

TEST(one_connection_carries_requests_of_every_form_in_turn) {
    served_start();
    int line = dial();
    say(line, "HEAD /healthz HTTP/1.1\r\n\r\n" HEALTH "GET /nowhere HTTP/1.1\r\n\r\n");
    assert_that(hear_until(line, "\r\n\r\n"));
    assert_equal(hear(line), 200);
    assert_equal(hear(line), 404);
    say(line, LOGIN "Expect: 100-continue\r\nContent-Length: 2\r\n\r\n");
    assert_that(hear_until(line, "100 Continue\r\n\r\n"));
    say(line, "{}");
    assert_problem(line, 400, "missing_field");
    say(line, LOGIN "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n");
    assert_problem(line, 400, "missing_field");
    say(line, "GET /healthz HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\n");
    assert_equal(hear(line), 200);
    assert_contains(heard, "Connection: keep-alive");
    assert_that(strncmp(heard, "HTTP/", 5) == 0);
    say(line, HEALTH);
    assert_equal(hear(line), 200);
}

TEST(a_connection_is_closed_after_the_reply_if_its_client_wants_that) {
    served_start();
    const char *endings[] = {"1.0\r\n", "1.1\r\nConnection: close\r\n"};
    for (int i = 0; i < BG_COUNT_OF(endings); i++) {
        int line = dial();
        say(line, "GET /healthz HTTP/%s\r\n", endings[i]);
        assert_equal(hear(line), 200);
        assert_contains(heard, "Connection: close");
        assert_equal(hear(line), 0);
    }
}

TEST(replies_that_fill_the_socket_arrive_whole_once_they_are_read) {
    served_start();
    sign_up("Ilya");
    assert_equal(ask("views/rules", "", NULL), 200);
    static char body[sizeof heard];
    snprintf(body, sizeof body, "%s", strstr(heard, "\r\n\r\n"));
    // More than Linux buffers by default.
    int count = (6 << 20) / (int)strlen(body);
    int line = dial();
    for (int i = 0; i < count; i++) {
        say(line, "GET /api/v1/views/rules HTTP/1.1\r\n%s\r\n", signature);
    }
    int64_t answered = 0;
    for (int64_t before = -1; answered != before; usleep(50000)) {
        before = answered;
        answered = metric("request_seconds_count{kind=\"view\"}");
    }
    for (int i = 0; i < count; i++) {
        assert_equal(hear(line), 200);
        assert_string_equal(strstr(heard, "\r\n\r\n"), body);
    }
}

TEST(a_request_that_trickles_is_cut_off_but_a_stream_stays) {
    served.options.deadline_ms = 1000;
    served_start();
    sign_up("Ilya");
    int stream = open_stream();
    int mute = dial();
    int slow = dial();
    say(slow, LOGIN "Padding: ");
    await((say(slow, "a"), !is_silent(slow)));
    assert_equal(hear(slow), 0);
    assert_equal(hear(mute), 0);
    assert_equal(ask("commands/dev_advance", "", "{'seconds':1}"), 200);
    assert_that(hear_until(stream, "time_advanced"));
}

#define CHUNKED LOGIN "Transfer-Encoding: chunked\r\n\r\n"

TEST(a_chunks_extension_is_ignored_and_its_data_is_left_alone) {
    served_start();
    int line = dial();
    for (int round = 0; round < 2; round++) {
        say(line, CHUNKED "2;a=b\r\n{\"\r\n8");
        assert_that(is_silent(line));
        say(line, ";c\r\nab;cd\":1\r\n1\t; d=\"e\"\r\n}\r\n0;last\r\n\r\n");
        assert_problem(line, 400, "unknown_field");
        assert_contains(heard, "ab;cd");
    }
    say(line, CHUNKED "1\r\n{\r\nzz\r\n");
    assert_problem(line, 400, "A chunk must start with its size");
}

static int ask_in_lines(int count) {
    static char headers[BG_MAX_HEADERS];
    char *end = headers;
    for (int i = 1; i < count; i++) {
        end = stpcpy(end, "a: b\r\n");
    }
    int line = dial();
    say(line, "GET /healthz HTTP/1.1\r\n%s\r\n", headers);
    return hear(line);
}

TEST(a_request_may_have_a_thousand_lines_and_no_more) {
    served_start();
    assert_equal(ask_in_lines(1000), 200);
    for (int count = 1001; count < 1400; count += 99) {
        assert_equal(ask_in_lines(count), 400);
        assert_contains(heard, "may have 1000 lines");
    }
}

TEST(a_stream_by_http_1_0_is_not_announced_as_empty) {
    served_start();
    sign_up("Ilya");
    int line = dial();
    say(line, "GET /api/v1/events HTTP/1.0\r\nConnection: keep-alive\r\n%s\r\n", signature);
    assert_that(hear_until(line, "\r\n\r\n"));
    assert_contains(heard, "text/event-stream");
    assert_that(!strstr(heard, "Content-Length") && !strstr(heard, "keep-alive"));
    assert_equal(ask("commands/dev_advance", "", "{'seconds':1}"), 200);
    assert_that(hear_until(line, "event: time_advanced\n"));
}

TEST(a_chunks_line_that_never_ends_is_refused) {
    served_start();
    int line = dial();
    say(line, LOGIN "Transfer-Encoding: chunked\r\n\r\n%0*d", 3 * BG_MAX_BODY, 0);
    assert_problem(line, 413, "too_large");
}

TEST(a_request_may_have_a_thousand_lines) {
    served_start();
    int line = dial();
    for (int extra = 0; extra <= 20; extra += 20) {
        say(line, "GET /healthz HTTP/1.1\r\n");
        for (int i = 0; i < 990 + extra; i++) {
            say(line, "a:b\r\n");
        }
        if (extra == 0) {
            say(line, "\r\n");
            assert_equal(hear(line), 200);
        }
    }
    assert_problem(line, 400, "1000 lines");
}

TEST(the_body_of_a_head_request_is_not_taken_for_a_request) {
    served_start();
    int line = dial();
    say(line, "HEAD /healthz HTTP/1.1\r\nContent-Length: %zu\r\n\r\n" HEALTH, strlen(HEALTH));
    assert_that(hear_until(line, "\r\n\r\n"));
    assert_equal(hear(line), 0);
}

TEST(a_long_pipeline_is_answered_whole) {
    served_start();
    int line = dial();
    const int count = 300;
    for (int i = 0; i < count; i++) {
        say(line, "GET /healthz HTTP/1.1\r\nPadding: %01000d\r\n\r\n", i);
    }
    for (int i = 0; i < count; i++) {
        assert_equal(hear(line), 200);
    }
}

TEST(streams_that_their_clients_leave_are_freed) {
    served_start();
    sign_up("Ilya");
    int lines[30];
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        lines[i] = open_stream();
    }
    assert_equal(metric("streams"), 30);
    say(lines[0], "chatter");
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        hang_up(lines[i]);
    }
    await(metric("streams") == 0);
}

TEST(a_players_seventeenth_stream_ends_the_first) {
    served.options.rate_limit = 100;
    served_start();
    sign_up("Ilya");
    int first = open_stream();
    for (int i = 1; i < 17; i++) {
        open_stream();
    }
    assert_that(hear_until(first, "0\r\n\r\n"));
    assert_equal(metric("streams"), 16);
}

TEST(a_query_is_read_strictly) {
    served_start();
    sign_up("Ilya");
    assert_equal(ask("views/map?x=%31&&y=1&radius=0&", "", NULL), 200);
    assert_problem(begin("views/map?x=1&y=1&radius=0&%78=2", "", NULL), 400, "duplicate_field");
    assert_problem(begin("views/map?x=1%009&y=1&radius=0", "", NULL), 400, "malformed");
    assert_problem(begin("views/map?x=%FF&y=1&radius=0", "", NULL), 400, "malformed");
    assert_problem(begin("views/map?x&y=1&radius=0", "", NULL), 400, "wrong_type");
    assert_problem(begin("commands/read_reports?report=1", "", ""), 400, "JSON body");
    assert_problem(begin("commands/fill_jobs", "Idempotency-Key: a\r\nIdempotency-Key: b\r\n", ""),
                   400, "duplicate_field");
}

TEST(guesses_are_limited_by_the_address_that_a_local_proxy_names) {
    served.options.rate_limit = 100;
    served_start();
    sign_up("Ilya");
    const char *guess = "{'name':'Ilya','password':'a wild guess'}";
    int lines[11];
    int refused = 0;
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        char header[96];
        snprintf(header, sizeof header, "X-Forwarded-For: 192.0.2.%d, 2001:db8::%d\r\n", i, i);
        lines[i] = begin("login", header, guess);
    }
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        refused += hear(lines[i]) == 429 && number_after("Retry-After: ") > 0;
    }
    assert_equal(refused, 1);
    assert_equal(ask("login", "", "{'name':'Ilya','password':'kladenets'}"), 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_body_may_reach_its_limit_and_no_further),
        SERVED(what_is_not_http_gets_a_problem_document),
        SERVED(one_connection_carries_requests_of_every_form_in_turn),
        SERVED(a_connection_is_closed_after_the_reply_if_its_client_wants_that),
        SERVED(replies_that_fill_the_socket_arrive_whole_once_they_are_read),
        SERVED(a_request_that_trickles_is_cut_off_but_a_stream_stays),
        SERVED(a_chunks_extension_is_ignored_and_its_data_is_left_alone),
        SERVED(a_request_may_have_a_thousand_lines_and_no_more),
        SERVED(a_stream_by_http_1_0_is_not_announced_as_empty),
        SERVED(a_chunks_line_that_never_ends_is_refused),
        SERVED(a_request_may_have_a_thousand_lines),
        SERVED(the_body_of_a_head_request_is_not_taken_for_a_request),
        SERVED(a_long_pipeline_is_answered_whole),
        SERVED(streams_that_their_clients_leave_are_freed),
        SERVED(a_players_seventeenth_stream_ends_the_first),
        SERVED(a_query_is_read_strictly),
        SERVED(guesses_are_limited_by_the_address_that_a_local_proxy_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
