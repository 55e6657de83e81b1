#include "server/push/sender.h"

#include <sodium.h>
#include <stdio.h>

#define PATIENCE_SECONDS 10L

// NOLINTNEXTLINE(readability-non-const-parameter): libcurl sets the type
static size_t discard(char *bytes, size_t size, size_t count, void *context) {
    (void)bytes;
    (void)context;
    return size * count;
}

static int is_abandoned(void *sender, curl_off_t down_total, curl_off_t down, curl_off_t up_total,
                        curl_off_t up) {
    (void)down_total;
    (void)down;
    (void)up_total;
    (void)up;
    return ((BgPushSender *)sender)->abandoned;
}

static bool add_header(struct curl_slist **headers, const char *name, const char *value) {
    char line[2048];
    snprintf(line, sizeof line, "%s: %s", name, value);
    struct curl_slist *longer = curl_slist_append(*headers, line);
    *headers = longer ? longer : *headers;
    return longer != NULL;
}

static bool add_headers(BgPushSender *sender, struct curl_slist **headers) {
    char life[24];
    snprintf(life, sizeof life, "%lld", (long long)sender->life);
    // Services read a Topic as base64url, so its length is a multiple of four.
    char topic[BG_PUSH_TAG_SIZE + 3];
    snprintf(topic, sizeof topic, "%sxxx", sender->tag);
    topic[strlen(topic) / 4 * 4] = '\0';
    return add_header(headers, "Authorization", bg_buffer_text(&sender->authorization)) &&
           add_header(headers, "Content-Type", "application/octet-stream") &&
           add_header(headers, "Content-Encoding", "aes128gcm") &&
           add_header(headers, "TTL", life) && add_header(headers, "Topic", topic) &&
           add_header(headers, "Urgency", sender->urgent ? "high" : "normal");
}

// libcurl follows no redirect unless it is told to.
static CURLcode post(BgPushSender *sender, const BgBuffer *body, struct curl_slist *headers) {
    CURL *curl = sender->curl;
    curl_easy_setopt(curl, CURLOPT_URL, sender->endpoint);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body->bytes);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)body->size);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, PATIENCE_SECONDS);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    // Plain HTTP is only ever to loopback, which no proxy of the environment's could reach.
    curl_easy_setopt(curl, CURLOPT_PROXY, strncmp(sender->endpoint, "http:", 5) == 0 ? "" : NULL);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_abandoned);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, sender);
    CURLcode code = curl_easy_perform(curl);
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &sender->status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    sender->retry_after = retry_after;
    return code;
}

static void run(BgTask *task) {
    BgPushSender *sender = (BgPushSender *)task;
    sender->status = 0;
    sender->retry_after = 0;
    BgPushKey key;
    uint8_t salt[BG_PUSH_SALT_SIZE];
    randombytes_buf(salt, sizeof salt);
    BgBuffer body = {0};
    struct curl_slist *headers = NULL;
    bool ready =
        bg_push_make_key(&key) &&
        bg_push_encrypt(&body, bg_buffer_text(&sender->text), &sender->reader, &key, salt) &&
        add_headers(sender, &headers);
    sender->trouble =
        ready ? curl_easy_strerror(post(sender, &body, headers)) : "It could not be encrypted";
    curl_slist_free_all(headers);
    bg_buffer_free(&body);
}

bool bg_push_send(BgPushSender *sender, struct event_base *loop) {
    sender->curl = sender->curl ? sender->curl : curl_easy_init();
    sender->worker = sender->worker ? sender->worker : bg_worker_start(loop);
    if (!sender->curl || !sender->worker) {
        return false;
    }
    sender->task.run = run;
    bg_worker_add(sender->worker, &sender->task);
    return true;
}

void bg_push_sender_stop(BgPushSender *sender) {
    bg_worker_stop(sender->worker);
    curl_easy_cleanup(sender->curl);
    bg_buffer_free(&sender->text);
    bg_buffer_free(&sender->authorization);
}
