// What those who keep order can look at.
#include <string.h>

#include "contracts/chat.h"
#include "contracts/circle.h"
#include "core/json.h"
#include "core/transaction.h"
#include "game/json_reader.h"
#include "server/host/acts.h"
#include "server/host/anchor.h"
#include "server/host/names.h"

#define USUAL_MATCHES 20
#define MOST_MATCHES 200
#define LOG_PAGE 50

typedef struct {
    int64_t before;
    const char *name;
    int32_t offset;
    int32_t limit;
} Arguments;

typedef struct {
    const BgAct *look;
    Arguments given;
    BgBuffer *out; // its object is open
} Sight;

static void write_player(BgRealm *realm, const Sight *sight, BgPlayerId player) {
    BgBuffer *out = sight->out;
    BgModerationStatus status = bg_moderation_status(realm, player);
    BgTime muted_until = bg_chat(realm)->muted_until(realm, player);
    bg_json_open(out, '{');
    bg_json_key(out, "player");
    bg_json_int(out, player.n);
    bg_json_key(out, "name");
    bg_json_text(out, bg_player(realm, player)->name);
    bg_json_members(out, &bg_moderation_status_shape, &status);
    if (muted_until > bg_anchor_time(realm, sight->look->wall)) {
        bg_json_key(out, "muted_until");
        bg_json_int(out, muted_until);
    }
    bg_json_close(out, '}');
}

// The ids whose names hold a text, in order, but with an exact match first.
typedef struct {
    BgFoldedName wanted;
    bool fits;
    int32_t *found;
    int32_t count;
} Search;

static Search search_for(BgRealm *realm, const Sight *sight, int64_t most) {
    Search search = {.found = bg_scratch(realm, (size_t)most * sizeof(int32_t))};
    search.fits = bg_fold_name(sight->given.name ? sight->given.name : "", &search.wanted);
    return search;
}

static void consider(Search *search, int32_t id, const char *text) {
    BgFoldedName name;
    if (!search->fits || !bg_fold_name(text, &name) || !strstr(name.text, search->wanted.text)) {
        return;
    }
    int place = strcmp(name.text, search->wanted.text) == 0 ? 0 : search->count;
    int32_t *slot = &search->found[place];
    memmove(slot + 1, slot, (size_t)(search->count - place) * sizeof *slot);
    *slot = id;
    search->count++;
}

// Writes `more`, opens the list, and returns the position at which the page ends.
static int64_t open_page(const Sight *sight, const Search *search, const char *key) {
    int64_t end = bg_min(search->count, (int64_t)sight->given.offset + sight->given.limit);
    bg_json_key(sight->out, "more");
    bg_json_bool(sight->out, end < search->count);
    bg_json_key(sight->out, key);
    bg_json_open(sight->out, '[');
    return end;
}

static void list_players(BgRealm *realm, const Sight *sight) {
    Search search = search_for(realm, sight, bg_owners_end(realm));
    BG_EACH_PLAYER (player, realm) {
        const BgPlayer *row = bg_player(realm, player);
        if (!row->bot) {
            consider(&search, player.n, row->name);
        }
    }
    int64_t end = open_page(sight, &search, "players");
    for (int i = sight->given.offset; i < end; i++) {
        write_player(realm, sight, (BgPlayerId){search.found[i]});
    }
    bg_json_close(sight->out, ']');
}

static void write_circle(BgRealm *realm, BgBuffer *out, const BgCircleCard *card) {
    bg_json_open(out, '{');
    bg_json_key(out, "circle");
    bg_json_int(out, card->id.n);
    bg_json_key(out, "name");
    bg_json_text(out, card->name);
    bg_json_key(out, "size");
    bg_json_int(out, card->members);
    bg_json_key(out, "leader_name");
    bg_json_text(out, bg_player(realm, card->leader)->name);
    bg_json_close(out, '}');
}

static void list_circles(BgRealm *realm, const Sight *sight) {
    BgList all = bg_circle(realm)->list(realm, BG_REALM, 0, INT32_MAX);
    Search search = search_for(realm, sight, all.count);
    const BgCircleCard *cards = all.items;
    for (int32_t i = 0; i < all.count; i++) {
        consider(&search, i, cards[i].name);
    }
    int64_t end = open_page(sight, &search, "circles");
    for (int i = sight->given.offset; i < end; i++) {
        write_circle(realm, sight->out, &cards[search.found[i]]);
    }
    bg_json_close(sight->out, ']');
}

static void list_log(BgRealm *realm, const Sight *sight) {
    BgBuffer *out = sight->out;
    const void *entry = sight->given.before > 0
                            ? bg_before(realm, &bg_log_table, BG_REALM, sight->given.before)
                            : bg_last(realm, &bg_log_table, BG_REALM);
    bg_json_key(out, "entries");
    bg_json_open(out, '[');
    for (int count = 0; entry && count < LOG_PAGE; count++, entry = bg_previous(realm, entry)) {
        bg_json_open(out, '{');
        bg_json_key(out, "id");
        bg_json_int(out, bg_id_of(entry));
        bg_json_members(out, bg_log_table.shape, entry);
        bg_json_close(out, '}');
    }
    bg_json_close(out, ']');
    bg_json_key(out, "more");
    bg_json_bool(out, entry != NULL);
}

static void list_invitations(BgRealm *realm, const Sight *sight) {
    bg_json_key(sight->out, "invitations");
    bg_json_open(sight->out, '[');
    BG_EACH (BgInvitation, invitation, realm, &bg_invitations_table, BG_REALM) {
        if (invitation->expires > sight->look->wall / 1000) {
            bg_invitation_json(sight->out, realm, invitation);
        }
    }
    bg_json_close(sight->out, ']');
}

static void list_chat(BgRealm *realm, const Sight *sight) {
    BgBuffer *out = sight->out;
    BgList history = {0};
    bg_chat(realm)->history(realm, BG_REALM, BG_WORLD_CHANNEL, 0, &history);
    bg_json_key(out, "messages");
    bg_json_open(out, '[');
    for (int32_t i = 0; i < history.count; i++) {
        const BgMessage *message = ((const BgMessage *const *)history.items)[i];
        bg_json_open(out, '{');
        bg_json_key(out, "id");
        bg_json_int(out, message->number);
        bg_json_key(out, "from");
        bg_json_text(out, message->from.n != 0 ? bg_player(realm, message->from)->name : "");
        bg_json_key(out, "text");
        bg_json_text(out, message->text);
        bg_json_close(out, '}');
    }
    bg_json_close(out, ']');
}

static const BgField by_name[] = {
    {BG_TEXT_POINTER(Arguments, name), .optional = true},
    {BG_COUNT(Arguments, offset), .optional = true},
    {BG_INT(Arguments, limit, 1, MOST_MATCHES), .optional = true, .absent = USUAL_MATCHES},
};
static const BgField by_page[] = {
    {BG_ID(Arguments, before), .optional = true, .about = "An entry's `id`."}};

static const BgField player_fields[] = {
    {BG_ID_MEMBER("player")},
    {BG_MEMBER("name", BG_KIND_TEXT)},
    {BG_MEMBERS_OF(bg_moderation_status_shape)},
    {BG_MEMBER("muted_until", BG_KIND_INT), .optional = true},
};
static const BgField circle_fields[] = {
    {BG_ID_MEMBER("circle")},
    {BG_MEMBER("name", BG_KIND_TEXT)},
    {BG_MEMBER("size", BG_KIND_INT)},
    {BG_MEMBER("leader_name", BG_KIND_TEXT)},
};
static const BgField entry_fields[] = {{BG_ID_MEMBER("id")}, {BG_MEMBERS_OF(bg_log_entry_shape)}};
static const BgShape player_shape = BG_MEMBERS_WITH(player_fields, .name = "Standing");
static const BgShape circle_shape = BG_MEMBERS_WITH(circle_fields, .name = "ListedCircle");
static const BgShape entry_shape = BG_MEMBERS_WITH(entry_fields, .name = "LogEntry");

#define MORE BG_MEMBER("more", BG_KIND_BOOL), .about = "Whether another page follows."

static const BgField players_page[] = {
    {MORE}, {BG_MEMBER("players", BG_KIND_LIST), .shape = &player_shape}};
static const BgField circles_page[] = {
    {MORE}, {BG_MEMBER("circles", BG_KIND_LIST), .shape = &circle_shape}};
static const BgField log_page[] = {{MORE},
                                   {BG_MEMBER("entries", BG_KIND_LIST), .shape = &entry_shape}};
static const BgField invitations_page[] = {
    {BG_MEMBER("invitations", BG_KIND_LIST), .shape = &bg_invitation_shape}};

typedef struct {
    const char *name;
    BgShape arguments;
    void (*write)(BgRealm *realm, const Sight *sight);
    BgShape reply;
    const char *about;
} Listing;

static const Listing listings[] = {
    {"players", BG_SHAPE(Arguments, by_name), list_players, BG_MEMBERS(players_page),
     "The people whose names hold this text, in any letter case; an exact match comes first. Every "
     "route under `/moderation` answers `not_moderator` to anyone else. An act on a moderator, "
     "oneself included, on a Circle that one leads, or on a neighbour is `not_allowed`. Only the "
     "host grants the role."},
    {"circles", BG_SHAPE(Arguments, by_name), list_circles, BG_MEMBERS(circles_page),
     "The Circles whose names hold this text, in any letter case; an exact match comes first."},
    {"log", BG_SHAPE(Arguments, by_page), list_log, BG_MEMBERS(log_page),
     "The acts of moderators and the host, newest first, 50 at a time. The last 2,000 are kept."},
    {"invitations",
     {sizeof(Arguments)},
     list_invitations,
     BG_MEMBERS(invitations_page),
     "The invitations that can still be used, oldest first."},
    {"chat", {sizeof(Arguments)}, list_chat},
};

bool bg_oversight_at(int position, BgAdminCall *call) {
    if (position < BG_COUNT_OF(listings)) {
        const Listing *listing = &listings[position];
        *call = (BgAdminCall){listing->name, listing->about, &listing->arguments, &listing->reply};
    }
    return position < BG_COUNT_OF(listings);
}

static const Listing *listing_named(const char *name) {
    for (int i = 0; i < BG_COUNT_OF(listings); i++) {
        if (strcmp(listings[i].name, name) == 0) {
            return &listings[i];
        }
    }
    return NULL;
}

bool bg_is_oversight(const char *name) {
    return listing_named(name) != NULL;
}

static bool show(BgRealm *realm, void *context) {
    Sight *sight = context;
    const Listing *listing = listing_named(sight->look->name);
    bg_require(realm, listing);
    if (!(sight->look->from_query ? bg_json_decode_query : bg_json_decode)(
            sight->look->arguments, &listing->arguments, &sight->given, bg_refusal(realm))) {
        return false;
    }
    bg_buffer_clear(sight->out);
    bg_json_open(sight->out, '{');
    listing->write(realm, sight);
    bg_json_close(sight->out, '}');
    return !sight->out->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

bool bg_oversee(BgRealm *realm, const BgAct *look, BgBuffer *reply) {
    return bg_rehearse(realm, show, &(Sight){look, .out = reply});
}
