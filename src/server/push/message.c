#include "server/push/message.h"

#include <stdio.h>

#include "core/json.h"

// In a body, @ stands for the other's name and # for the time left.
typedef struct {
    const char *title;
    const char *body;
} Words;

typedef struct {
    const char *code;
    Words topics[BG_ALERT_TOPICS];
    Words starving;
    Words idle[BG_SMITHS_IDLE + 1];
    const char *hours;
    const char *minutes;
    const char *seconds;
    const char *neighbour; // in place of a neighbour's name, which is Russian; or NULL
} Language;

static const Language languages[BG_PUSH_LANGUAGES] = {
    {"en",
     {[BG_ALERT_ATTACK] = {"You are under attack!",
                           "@ is marching on your town, and arrives in #."},
      [BG_ALERT_RAID] = {"The Horde is coming!", "Its raiders reach your town in #."},
      [BG_ALERT_RALLY] = {"A rally is called", "@ calls the Circle to arms. The blow falls in #."},
      [BG_ALERT_SCENE] = {"Your bogatyr awaits your word", "The road has come to a choice."},
      [BG_ALERT_FAMINE] = {"Famine is near", "Your town's food runs out in #."},
      [BG_ALERT_LETTER] = {"A letter has come", "@ has written to you."},
      [BG_ALERT_HOME] = {"Your army is home", "It is ready for new orders."}},
     {"Your town is starving", "Its food has run out."},
     {[BG_BUILDERS_IDLE] = {"The builders are idle", "The last upgrade is finished."},
      [BG_BARRACKS_IDLE] = {"The Barracks are idle", "The last recruits are trained."},
      [BG_SMITHS_IDLE] = {"The smiths are idle", "The last craft is learned."}},
     "h",
     "min",
     "s",
     "A neighbour"},
    {"ru",
     {[BG_ALERT_ATTACK] = {"На вас идут войной!", "@ идёт на ваш город и будет у стен через #."},
      [BG_ALERT_RAID] = {"Идёт Орда!", "Она будет у ваших стен через #."},
      [BG_ALERT_RALLY] = {"Общий сбор", "@ созывает сбор. Удар — через #."},
      [BG_ALERT_SCENE] = {"Богатырь ждёт вашего слова", "В пути настало время выбирать."},
      [BG_ALERT_FAMINE] = {"Близится голод", "Еда в городе кончится через #."},
      [BG_ALERT_LETTER] = {"Пришло письмо", "Вам пишет @."},
      [BG_ALERT_HOME] = {"Войско вернулось", "Оно ждёт новых приказов."}},
     {"В городе голод", "Еда кончилась."},
     {[BG_BUILDERS_IDLE] = {"Строители без дела", "Последняя стройка закончена."},
      [BG_BARRACKS_IDLE] = {"Казармы без дела", "Последние новобранцы обучены."},
      [BG_SMITHS_IDLE] = {"Кузнецы без дела", "Последнее ремесло освоено."}},
     "ч",
     "мин",
     "с"},
};

void bg_push_tag(const BgAlert *alert, char tag[BG_PUSH_TAG_SIZE]) {
    // A second attack must not hide the first, but the armies of one rally are one piece of news.
    int64_t subject = alert->due_at != 0 ? alert->due_at : alert->other.n + (int64_t)alert->idle;
    snprintf(tag, BG_PUSH_TAG_SIZE, "%s%lld", bg_alert_topics.names[alert->topic],
             (long long)subject);
}

// Rounded down, so that nobody counts on time that they do not have.
static void add_span(BgBuffer *out, const Language *language, long long seconds) {
    long long hours = seconds / BG_HOUR;
    long long minutes = seconds / 60 % 60;
    char span[96];
    if (hours > 0 && minutes > 0) {
        snprintf(span, sizeof span, "%lld %s %lld %s", hours, language->hours, minutes,
                 language->minutes);
    } else if (hours > 0) {
        snprintf(span, sizeof span, "%lld %s", hours, language->hours);
    } else if (minutes > 0) {
        snprintf(span, sizeof span, "%lld %s", minutes, language->minutes);
    } else {
        snprintf(span, sizeof span, "%lld %s", seconds, language->seconds);
    }
    bg_buffer_add_text(out, span);
}

static Words words_for(const Language *language, const BgAlert *alert) {
    if (alert->topic == BG_ALERT_FAMINE && alert->due_at == 0) {
        return language->starving;
    }
    return alert->topic == BG_ALERT_QUEUE ? language->idle[alert->idle]
                                          : language->topics[alert->topic];
}

static void add_member(BgBuffer *out, const char *key, const char *text) {
    bg_json_key(out, key);
    bg_json_text(out, text);
}

void bg_push_message(BgBuffer *out, const BgAlert *alert, const BgPushSubscription *to,
                     int64_t seconds, int64_t calendar) {
    const Language *language = &languages[to->wishes.language];
    Words words = words_for(language, alert);
    BgBuffer body = {0};
    for (const char *at = words.body; *at; at++) {
        if (*at == '@') {
            // Isolated, so that a name written from right to left leaves the sentence alone.
            char name[BG_NAME_SIZE + 6];
            snprintf(name, sizeof name, "\u2068%s\u2069",
                     alert->bot && language->neighbour ? language->neighbour : alert->name);
            bg_buffer_add_text(&body, name);
        } else if (*at == '#') {
            add_span(&body, language, seconds);
        } else {
            bg_buffer_add_byte(&body, *at);
        }
    }
    char tag[BG_PUSH_TAG_SIZE];
    bg_push_tag(alert, tag);
    bg_json_open(out, '{');
    bg_json_key(out, "web_push");
    bg_json_int(out, 8030);
    bg_json_key(out, "notification");
    bg_json_open(out, '{');
    add_member(out, "title", words.title);
    add_member(out, "body", bg_buffer_text(&body));
    add_member(out, "lang", language->code);
    add_member(out, "tag", tag);
    add_member(out, "navigate", to->site);
    bg_json_key(out, "timestamp");
    bg_json_int(out, calendar);
    bg_json_close(out, '}');
    bg_json_close(out, '}');
    out->failed |= body.failed;
    bg_buffer_free(&body);
}
