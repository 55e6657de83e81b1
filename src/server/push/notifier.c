#include "server/push/notifier.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "core/clock.h"
#include "core/text.h"
#include "server/host/anchor.h"
#include "server/log.h"
#include "server/push/sender.h"
#include "server/push/wishes.h"
#include "server/state.h"

// A service that hangs can hold only its share of the senders.
#define SENDERS 12
#define SENDERS_EACH 4

#define MAX_TRIES 5
#define FIRST_WAIT_MS 2000 // and four times as long after each later try
#define USUAL_LIFE ((int64_t)12 * BG_HOUR)

// Apple asks that a token be renewed no more than hourly.
#define TOKENS 16
#define TOKEN_LIFE (12 * BG_HOUR)
#define TOKEN_USE (6 * BG_HOUR)

#define LOG_EVERY_MS 60000

// Its times are the realm's real milliseconds.
typedef struct Notice {
    TAILQ_ENTRY(Notice) link;
    BgPlayerId player;
    uint64_t device;  // its subscription's key
    uint64_t service; // likewise, of the endpoint's origin
    int64_t group;    // of changes, which must be stored first; then 0
    int64_t not_before;
    int64_t expires;
    int tries;
    bool in_flight;
    BgAlert alert;
    char tag[BG_PUSH_TAG_SIZE];
} Notice;

typedef struct {
    BgPushSender sender;
    Notice *notice; // NULL while it is free
} Lane;

typedef struct {
    uint64_t service;
    char site[BG_ORIGIN_SIZE];
    int64_t made; // by the calendar, in seconds
    BgBuffer text;
} Token;

struct BgNotifier {
    BgServer *server;
    TAILQ_HEAD(, Notice) notices; // oldest first
    int count;
    Lane lanes[SENDERS];
    Token tokens[TOKENS];
    int next_token;
    int64_t next_log;
};

static void drop(BgNotifier *notifier, Notice *notice) {
    TAILQ_REMOVE(&notifier->notices, notice, link);
    notifier->count--;
    free(notice);
}

static void give_up(BgNotifier *notifier, Notice *notice) {
    notifier->server->totals.pushes_lost++;
    drop(notifier, notice);
}

static bool is_urgent(const Notice *notice) {
    return notice->alert.topic == BG_ALERT_ATTACK || notice->alert.topic == BG_ALERT_RAID;
}

// Of two that could make room: anything before a warning of war, and otherwise the earlier.
static Notice *first_to_go(Notice *earlier, Notice *later) {
    return !earlier || (is_urgent(earlier) && !is_urgent(later)) ? later : earlier;
}

static void enqueue(BgNotifier *notifier, Notice *fresh) {
    Notice *same = NULL;
    Notice *own = NULL;
    Notice *any = NULL;
    int owns = 0;
    for (Notice *each = TAILQ_FIRST(&notifier->notices); each; each = TAILQ_NEXT(each, link)) {
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it cannot follow TAILQ_REMOVE
        if (each->in_flight) {
            continue;
        }
        any = first_to_go(any, each);
        if (each->device == fresh->device) {
            owns++;
            own = first_to_go(own, each);
            same = strcmp(each->tag, fresh->tag) == 0 ? each : same;
            // A service that has asked for a pause gets it, whatever the news.
            fresh->not_before = bg_max(fresh->not_before, each->not_before);
        }
    }
    TAILQ_INSERT_TAIL(&notifier->notices, fresh, link);
    notifier->count++;
    if (same) {
        drop(notifier, same);
    } else if (owns >= BG_MAX_NOTICES_EACH) {
        give_up(notifier, first_to_go(own, fresh));
    } else if (notifier->count > BG_MAX_NOTICES) {
        give_up(notifier, first_to_go(any, fresh));
    }
}

static int64_t calendar(BgServer *server) {
    return server->options.read_clocks().calendar;
}

void bg_notifier_add(BgNotifier *notifier, const BgEvent *event) {
    BgServer *server = notifier->server;
    const BgAlert *alert = BG_NEWS(BgAlert, event);
    BG_EACH (BgPushSubscription, to, server->realm, &bg_subscriptions_table, event->player) {
        char origin[BG_ORIGIN_SIZE];
        bool wanted = bg_push_is_wanted(&to->wishes, alert->topic, calendar(server)) &&
                      bg_origin_of(to->endpoint, origin);
        Notice *notice = wanted ? malloc(sizeof *notice) : NULL;
        if (notice) {
            *notice = (Notice){.player = event->player,
                               .device = bg_endpoint_key(to->endpoint),
                               .service = bg_endpoint_key(origin),
                               .group = bg_committer_note(server),
                               .expires = bg_host_clock_now(server) + USUAL_LIFE * 1000,
                               .alert = *alert};
            bg_push_tag(alert, notice->tag);
            enqueue(notifier, notice);
        }
    }
}

// NULL if the device has signed out or changed hands, or the host no longer allows its service.
static const BgPushSubscription *addressee(BgServer *server, const Notice *notice) {
    const BgPushSubscription *to = bg_find(server->realm, &bg_subscriptions_table, notice->device);
    return to && bg_owner_of(to).n == notice->player.n &&
                   bg_token_stands(server->realm, &to->token, bg_host_clock_now(server) / 1000) &&
                   bg_push_may_call(&server->options.push_services, to->endpoint)
               ? to
               : NULL;
}

// The real seconds for which it is still news.
static int64_t life_of(BgServer *server, const Notice *notice) {
    int64_t now = bg_host_clock_now(server);
    if (notice->alert.due_at == 0) {
        return (notice->expires - now) / 1000;
    }
    int64_t speed = bg_settings(server->realm)->speed;
    return (notice->alert.due_at - bg_anchor_time(server->realm, now) + speed - 1) / speed;
}

static const char *authorization(BgNotifier *notifier, const Notice *notice,
                                 const BgPushSubscription *to) {
    int64_t now = calendar(notifier->server) / 1000;
    for (int i = 0; i < TOKENS; i++) {
        Token *token = &notifier->tokens[i];
        if (token->service == notice->service && strcmp(token->site, to->site) == 0 &&
            now >= token->made && now < token->made + TOKEN_USE) {
            return bg_buffer_text(&token->text);
        }
    }
    Token *token = &notifier->tokens[notifier->next_token];
    notifier->next_token = (notifier->next_token + 1) % TOKENS;
    bg_buffer_free(&token->text);
    *token = (Token){0};
    char origin[BG_ORIGIN_SIZE];
    if (!bg_origin_of(to->endpoint, origin) ||
        !bg_push_authorize(&token->text, bg_push_key(notifier->server->realm), origin, to->site,
                           now + TOKEN_LIFE)) {
        return NULL;
    }
    token->service = notice->service;
    token->made = now;
    memcpy(token->site, to->site, sizeof token->site);
    return bg_buffer_text(&token->text);
}

static void start(BgNotifier *notifier, Lane *lane, Notice *notice) {
    BgServer *server = notifier->server;
    const BgPushSubscription *to = addressee(server, notice);
    int64_t life = life_of(server, notice);
    if (!to || life <= 0 ||
        !bg_push_is_wanted(&to->wishes, notice->alert.topic, calendar(server))) {
        drop(notifier, notice);
        return;
    }
    const char *token = authorization(notifier, notice, to);
    BgPushSender *sender = &lane->sender;
    bg_buffer_clear(&sender->authorization);
    bg_buffer_add_text(&sender->authorization, token ? token : "");
    bg_buffer_clear(&sender->text);
    bg_push_message(&sender->text, &notice->alert, to, life, calendar(server));
    bg_text_copy(sender->endpoint, sizeof sender->endpoint, to->endpoint);
    memcpy(sender->tag, notice->tag, sizeof sender->tag);
    sender->reader = to->reader;
    sender->life = bg_min(life, 7 * BG_DAY);
    sender->urgent = is_urgent(notice);
    if (!token || sender->text.failed || !bg_push_send(sender, server->loop)) {
        give_up(notifier, notice);
        return;
    }
    notice->in_flight = true;
    lane->notice = notice;
}

// A device has one message in flight, so that they keep their order.
static Lane *lane_for(BgNotifier *notifier, const Notice *notice) {
    Lane *free_lane = NULL;
    int share = 0;
    for (Lane *lane = notifier->lanes; lane < notifier->lanes + SENDERS; lane++) {
        if (!lane->notice) {
            free_lane = free_lane ? free_lane : lane;
        } else if (lane->notice->device == notice->device ||
                   (lane->notice->service == notice->service && ++share == SENDERS_EACH)) {
            return NULL;
        }
    }
    return free_lane;
}

void bg_notifier_send(BgNotifier *notifier) {
    BgServer *server = notifier->server;
    if (notifier->count == 0 || !server->realm || server->stopping) {
        return;
    }
    int64_t now = bg_host_clock_now(server);
    Notice *next = NULL;
    for (Notice *notice = TAILQ_FIRST(&notifier->notices); notice; notice = next) {
        next = TAILQ_NEXT(notice, link);
        notice->group = notice->group <= server->committer.groups_stored ? 0 : notice->group;
        bool ready = notice->group == 0 && notice->not_before <= now;
        Lane *lane = ready ? lane_for(notifier, notice) : NULL;
        if (lane) {
            start(notifier, lane, notice);
        }
    }
}

// It names only the service: the rest of an endpoint is a secret.
static void log_failure(BgNotifier *notifier, const BgPushSender *sender) {
    int64_t now = bg_host_clock_now(notifier->server);
    char origin[BG_ORIGIN_SIZE];
    if (now < notifier->next_log || !bg_origin_of(sender->endpoint, origin)) {
        return;
    }
    notifier->next_log = now + LOG_EVERY_MS;
    if (sender->status == 0) {
        bg_log("A notification did not reach %s: %s.", origin, sender->trouble);
    } else {
        bg_log("%s answered a notification with %ld.", origin, sender->status);
    }
}

static bool unsubscribe(BgRealm *realm, void *device) {
    const void *row = bg_find(realm, &bg_subscriptions_table, *(const uint64_t *)device);
    if (row) {
        bg_delete(realm, row);
    }
    return true;
}

static void try_later(BgNotifier *notifier, Notice *notice, int64_t asked_seconds) {
    int64_t wait = bg_max((int64_t)FIRST_WAIT_MS << 2 * (notice->tries - 1),
                          bg_min(asked_seconds, BG_HOUR) * 1000);
    int64_t until = bg_host_clock_now(notifier->server) + wait;
    for (Notice *each = TAILQ_FIRST(&notifier->notices); each; each = TAILQ_NEXT(each, link)) {
        if (each->device == notice->device) {
            each->not_before = until;
        }
    }
}

static void on_sent(BgTask *task) {
    Lane *lane = (Lane *)task;
    BgNotifier *notifier = lane->sender.owner;
    BgServer *server = notifier->server;
    Notice *notice = lane->notice;
    lane->notice = NULL;
    notice->in_flight = false;
    long status = lane->sender.status;
    if (status / 100 == 2) {
        server->totals.pushes_sent++;
        drop(notifier, notice);
    } else if (!server->realm || server->stopping) {
        give_up(notifier, notice);
    } else if (status == 404 || status == 410) {
        bg_transact(server->realm, unsubscribe, &notice->device);
        bg_committer_note(server);
        drop(notifier, notice);
    } else {
        log_failure(notifier, &lane->sender);
        if ((status == 0 || status == 429 || status >= 500) && ++notice->tries < MAX_TRIES) {
            try_later(notifier, notice, lane->sender.retry_after);
        } else {
            give_up(notifier, notice);
        }
    }
    bg_notifier_send(notifier);
}

void bg_notifier_fail(BgNotifier *notifier) {
    Notice *next = NULL;
    for (Notice *notice = TAILQ_FIRST(&notifier->notices); notice; notice = next) {
        next = TAILQ_NEXT(notice, link);
        if (notice->group != 0) {
            drop(notifier, notice);
        }
    }
}

int bg_notifier_load(const BgNotifier *notifier) {
    return notifier->count;
}

BgNotifier *bg_notifier_create(BgServer *server) {
    BgNotifier *notifier = calloc(1, sizeof *notifier);
    if (notifier) {
        notifier->server = server;
        TAILQ_INIT(&notifier->notices);
        for (int i = 0; i < SENDERS; i++) {
            notifier->lanes[i].sender.task.done = on_sent;
            notifier->lanes[i].sender.owner = notifier;
        }
    }
    return notifier;
}

void bg_notifier_destroy(BgNotifier *notifier) {
    if (!notifier) {
        return;
    }
    for (int i = 0; i < SENDERS; i++) {
        notifier->lanes[i].sender.abandoned = true;
    }
    for (int i = 0; i < SENDERS; i++) {
        bg_push_sender_stop(&notifier->lanes[i].sender);
    }
    Notice *next = NULL;
    for (Notice *notice = TAILQ_FIRST(&notifier->notices); notice; notice = next) {
        next = TAILQ_NEXT(notice, link);
        free(notice);
    }
    for (int i = 0; i < TOKENS; i++) {
        bg_buffer_free(&notifier->tokens[i].text);
    }
    free(notifier);
}
