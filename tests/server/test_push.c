// client/test/api/push.spec.ts has the rest, with a stand-in service that decrypts.
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/client.h"
#include "server/listener.h"
#include "server/push/notifier.h"
#include "server/push/wishes.h"
#include "server/served.h"

// From Appendix A of RFC 8291.
#define READER_POINT \
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
#define READER_AUTH "BTBZMqHH6r4Tts7J_aSIgg"

static void encryption_matches_the_rfcs_example(void **state) {
    (void)state;
    BgPushReader reader;
    BgPushKey key;
    uint8_t salt[BG_PUSH_SALT_SIZE];
    assert_that(bg_read_base64url(READER_POINT, &reader.point, sizeof reader.point));
    assert_that(bg_read_base64url(READER_AUTH "==", reader.auth, sizeof reader.auth));
    assert_that(bg_read_base64url("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", key.secret, 32));
    assert_that(bg_read_base64url("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS"
                                  "6TlzAC8wEqKK6PBru3jl7A8",
                                  &key.point, sizeof key.point));
    assert_that(bg_read_base64url("DGv6ra1nlYgDCS1FRnbzlw", salt, sizeof salt));
    BgBuffer body = {0};
    BgBuffer text = {0};
    assert_that(
        bg_push_encrypt(&body, "When I grow up, I want to be a watermelon", &reader, &key, salt));
    bg_add_base64url(&text, body.bytes, body.size);
    assert_string_equal(bg_buffer_text(&text),
                        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIg"
                        "Dll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVB"
                        "St2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
    bg_buffer_free(&body);
    bg_buffer_free(&text);
}

// These are only compared as text.
static void only_push_services_may_be_called(void **state) {
    (void)state;
    BgPushServices added;
    BgRefusal why;
    assert_that(bg_push_services_read("https://push.example/,http://127.0.0.1:81", &added, &why));
    static const char *const allowed[] = {"https://fcm.googleapis.com/fcm/send/a:b",
                                          "https://updates.push.services.mozilla.com/a",
                                          "https://web.push.apple.com/a",
                                          "https://wns2-db5p.notify.windows.com/w/?token=a%2B",
                                          "https://push.example/a",
                                          "http://127.0.0.1:81/a"};
    static const char *const refused[] = {"",
                                          "https://",
                                          "http://fcm.googleapis.com/a",
                                          "https://fcm.googleapis.com:8443/a",
                                          "https://fcm.googleapis.com.evil.example/a",
                                          "https://afcm.googleapis.com/a",
                                          "https://a.fcm.googleapis.com/a",
                                          "https://fcm.googleapis.com@evil.example/a",
                                          "https://fcm.googleapis.com:443@evil.example/",
                                          "https://evil.example/.push.apple.com",
                                          "https://evil.example#.push.apple.com",
                                          "https://evil.example?.push.apple.com",
                                          "https://evil.example\\.push.apple.com/",
                                          "https://evilpush.apple.com/a",
                                          "https://.push.apple.com/a",
                                          "https://fcm.googleapis.com/a b",
                                          "https://fcm.googleapis.com/\xd1\x8f",
                                          "file:///fcm.googleapis.com",
                                          "http://push.example/a",
                                          "http://127.0.0.1:8/a",
                                          "http://127.0.0.1:811/a",
                                          "https://127.0.0.1:81/a"};
    for (int i = 0; i < BG_COUNT_OF(allowed); i++) {
        assert_string_equal(bg_push_may_call(&added, allowed[i]) ? allowed[i] : "no", allowed[i]);
    }
    for (int i = 0; i < BG_COUNT_OF(refused); i++) {
        assert_string_equal(bg_push_may_call(&added, refused[i]) ? refused[i] : "no", "no");
    }
    assert_that(!bg_push_may_call(&(BgPushServices){0}, "http://127.0.0.1:81/a"));
    static const char *const unfit[] = {"",
                                        "push.example",
                                        "http://push.example",
                                        "https://push.example/a",
                                        "https://push.example,",
                                        "https://a,https://b,https://c,https://d,https://e"};
    for (int i = 0; i < BG_COUNT_OF(unfit); i++) {
        assert_that(!bg_push_services_read(unfit[i], &added, &why));
    }
}

static void quiet_hours_follow_the_local_clock_through_summer_time(void **state) {
    (void)state;
    BgPushWishes wishes = {.topics = -1, .quiet = {"Europe/Berlin", 23 * 60, 7 * 60}};
    const int64_t hour = (int64_t)BG_HOUR * 1000;
    const int64_t january = 1767225600000; // the 1st, at midnight UTC
    const int64_t july = january + hour * 24 * 181;
    const int64_t ends[] = {january + 6 * hour, july + 5 * hour};
    for (int i = 0; i < BG_COUNT_OF(ends); i++) {
        assert_that(bg_push_is_wanted(&wishes, BG_ALERT_LETTER, ends[i] - 8 * hour - 1));
        assert_that(!bg_push_is_wanted(&wishes, BG_ALERT_LETTER, ends[i] - 8 * hour));
        assert_that(!bg_push_is_wanted(&wishes, BG_ALERT_LETTER, ends[i] - 1));
        assert_that(bg_push_is_wanted(&wishes, BG_ALERT_LETTER, ends[i]));
    }
}

// Starts a server and a service that never answers, and returns the service's socket.
static int start_with_service(void) {
    BgRefusal why;
    BgEndpoint endpoint = {"127.0.0.1", "0"};
    int service = bg_listen(&endpoint, &why);
    char origin[64];
    snprintf(origin, sizeof origin, "http://127.0.0.1:%.5s", endpoint.port);
    assert_that(bg_push_services_read(origin, &served.options.push_services, &why));
    served_start();
    return service;
}

static void subscribe(int device) {
    char body[512];
    snprintf(body, sizeof body,
             "{'endpoint':'%s/%d','keys':{'p256dh':'" READER_POINT "','auth':'" READER_AUTH "'}}",
             served.options.push_services.origins[0], device);
    assert_equal(ask("push/subscribe", "", body), 200);
}

static bool is_called(int service, int milliseconds) {
    return poll(&(struct pollfd){service, POLLIN}, 1, milliseconds) == 1;
}

#define LETTER "{'player':1,'text':'Hail'}"

static void an_alert_is_sent_only_once_its_cause_is_stored(void **state) {
    (void)state;
    int service = start_with_service();
    sign_up("Ilya");
    subscribe(0);
    sign_up("Tugarin");
    served.disk = DISK_STALLS;
    int line = begin("commands/letter_send", "", LETTER);
    await(metric("pushes_waiting") == 1);
    // Past a tick of the server's.
    assert_that(!is_called(service, 1200));
    served.disk = DISK_FAILS;
    assert_equal(hear(line), 503);
    assert_equal(metric("pushes_waiting"), 0);
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    assert_that(!is_called(service, 0));
    assert_equal(ask("commands/letter_send", "", LETTER), 200);
    await(is_called(service, 0));
    close(service);
}

static void a_player_has_only_so_many_devices(void **state) {
    (void)state;
    int service = start_with_service();
    sign_up("Ilya");
    for (int device = 0; device < BG_MAX_SUBSCRIPTIONS + 2; device++) {
        subscribe(device);
    }
    sign_up("Tugarin");
    assert_equal(ask("commands/letter_send", "", LETTER), 200);
    assert_equal(metric("pushes_waiting"), BG_MAX_SUBSCRIPTIONS);
    close(service);
}

static void feints_fill_only_their_targets_share_of_the_queue(void **state) {
    (void)state;
    int service = start_with_service();
    sign_up("Ilya");
    subscribe(0);
    assert_equal(ask("views/city", "", NULL), 200);
    char attack[128];
    snprintf(attack, sizeof attack, "{'mission':'attack','x':%ld,'y':%ld,'troops':{'infantry':1}}",
             strtol(strstr(heard, "\"x\":") + 4, NULL, 10),
             strtol(strstr(heard, "\"y\":") + 4, NULL, 10));
    sign_up("Tugarin");
    assert_equal(ask("commands/dev_advance", "", "{'seconds':262800}"), 200);
    for (int i = 0; i < BG_MAX_NOTICES_EACH + 4; i++) {
        assert_equal(ask("commands/march", "", attack), 200);
        char march[64];
        snprintf(march, sizeof march, "{'march':%lld}", (long long)number_after("\"march\":"));
        assert_equal(ask("commands/recall", "", march), 200);
        assert_equal(ask("commands/dev_advance", "", "{'seconds':1}"), 200);
    }
    // One more is in flight.
    assert_equal(metric("pushes_waiting"), BG_MAX_NOTICES_EACH + 1);
    assert_that(metric("pushes_lost_total") >= 3);
    close(service);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(encryption_matches_the_rfcs_example),
        cmocka_unit_test(only_push_services_may_be_called),
        cmocka_unit_test(quiet_hours_follow_the_local_clock_through_summer_time),
        SERVED(an_alert_is_sent_only_once_its_cause_is_stored),
        SERVED(a_player_has_only_so_many_devices),
        SERVED(feints_fill_only_their_targets_share_of_the_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
