// Streams alone, on a loop that the test turns, so that it can send more than a game would.
#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "server/client.h"
#include "server/http/streams.h"
#include "server/listener.h"
#include "server/loop.h"
#include "server/served.h"

static struct event_base *loop;
static BgConnections connections;
static BgStreams streams;
static int listener;
static struct evhttp_request *latest;

static void open_for_next_player(struct evhttp_request *request, void *context) {
    (void)context;
    latest = request;
    bg_streams_open(&streams, &connections, request, PLAYER(streams.count + 1), &(BgTokenHash){0},
                    1);
}

static int set_up(void **state) {
    (void)state;
    signal(SIGPIPE, SIG_IGN);
    BgEndpoint endpoint = {"127.0.0.1", "0"};
    listener = bg_listen(&endpoint, &(BgRefusal){0});
    served.port = (int)strtol(endpoint.port, NULL, 10);
    loop = bg_loop_create();
    streams = (BgStreams){0};
    return !bg_connections_start(&connections, loop,
                                 &(BgServerOptions){listener, .deadline_ms = 60000},
                                 open_for_next_player, NULL);
}

static int tear_down(void **state) {
    (void)state;
    hang_up_all();
    bg_connections_stop(&connections, listener);
    bg_streams_free(&streams);
    event_base_free(loop);
    return 0;
}

static void turn(void) {
    event_base_loop(loop, EVLOOP_NONBLOCK);
}

static int join_with(const char *headers) {
    int32_t before = streams.count;
    int line = begin("events", headers, NULL);
    await((turn(), streams.count > before));
    turn();
    assert_that(hear_until(line, ":\n\n\r\n"));
    return line;
}

static int join(void) {
    return join_with("");
}

TEST(an_open_stream_keeps_no_headers_yet_its_line_ends_as_was_asked) {
    int closing = join_with("Cookie: a\r\nConnection: close\r\ncookie: b\r\n");
    assert_null(evhttp_find_header(evhttp_request_get_input_headers(latest), "Cookie"));
    assert_null(evhttp_find_header(evhttp_request_get_output_headers(latest), "Content-Type"));
    int staying = join();
    bg_streams_end_all(&streams);
    await((turn(), connections.count == 1));
    assert_that(hear_until(closing, "0\r\n\r\n") && hear(closing) == 0);
    assert_that(hear_until(staying, "0\r\n\r\n"));
    say(staying, "GET /again HTTP/1.1\r\nHost: a\r\nCookie: %02000d\r\n\r\n", 0);
    await((turn(), streams.count == 1));
}

TEST(a_quiet_stream_gets_a_heartbeat_every_fifteen_seconds) {
    int line = join();
    for (int second = 1; second <= 15; second++) {
        assert_that(second < 15 || is_silent(line));
        bg_streams_tick(&streams);
        turn();
    }
    assert_that(hear_until(line, "event: heartbeat\ndata: {}\n\n"));
}

TEST(a_reader_that_falls_behind_is_dropped_and_no_other) {
    join();
    int other = join();
    static char message[65536];
    memset(message, 'x', sizeof message);
    for (int sent = 0; sent < 1000 && bg_streams_listen(&streams, PLAYER(1)); sent++) {
        bg_streams_send(&streams, PLAYER(1), message, sizeof message);
        turn();
    }
    assert_that(!bg_streams_listen(&streams, PLAYER(1)));
    assert_equal(connections.count, 1);
    bg_streams_send(&streams, BG_REALM, "to all", 6);
    turn();
    assert_that(hear_until(other, "to all"));
    assert_string_equal(heard, "6\r\nto all");
}

TEST(a_message_to_all_goes_in_slices_and_reaches_each_once_and_in_order) {
    int lines[150];
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        lines[i] = join();
    }
    bg_streams_send(&streams, BG_REALM, "first", 5);
    assert_that(streams.uncried);
    bg_streams_send(&streams, BG_REALM, "second", 6);
    // Among these is the one that would hear it next.
    for (int i = 50; i < 100; i++) {
        hang_up(lines[i]);
    }
    await((turn(), streams.count == 100 && !streams.uncried));
    turn();
    for (int i = 0; i < BG_COUNT_OF(lines); i += i == 49 ? 51 : 1) {
        assert_that(hear_until(lines[i], "second\r\n"));
        assert_string_equal(heard, "5\r\nfirst\r\n6\r\nsecond\r\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            an_open_stream_keeps_no_headers_yet_its_line_ends_as_was_asked, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_quiet_stream_gets_a_heartbeat_every_fifteen_seconds,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_reader_that_falls_behind_is_dropped_and_no_other, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_message_to_all_goes_in_slices_and_reaches_each_once_and_in_order, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
