#include "server/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "game/spelling.h"

// Where an IPv4 address starts in its mapped form.
#define MAPPED_BITS 96

static BgAddress mapped(struct in_addr narrow) {
    BgAddress address = {.s6_addr = {[10] = 0xFF, 0xFF}};
    memcpy(address.s6_addr + MAPPED_BITS / 8, &narrow, sizeof narrow);
    return address;
}

static bool read_bare(const char *text, BgAddress *address) {
    struct in_addr narrow;
    if (inet_pton(AF_INET, text, &narrow) == 1) {
        *address = mapped(narrow);
        return true;
    }
    return inet_pton(AF_INET6, text, address) == 1;
}

// Copies a word without the blanks around it. False if it is too long to be an address.
static bool copy_word(const char *text, size_t size, char word[static 64]) {
    for (; size > 0 && (*text == ' ' || *text == '\t'); size--) {
        text++;
    }
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t')) {
        size--;
    }
    return snprintf(word, 64, "%.*s", (int)size, text) < 64;
}

bool bg_address_read(const char *text, size_t size, BgAddress *address) {
    char word[64];
    if (!copy_word(text, size, word)) {
        return false;
    }
    bool bracketed = word[0] == '[';
    if (bracketed || strchr(word, ':') == strrchr(word, ':')) {
        word[strcspn(word, bracketed ? "]" : ":")] = '\0';
    }
    return read_bare(word + bracketed, address);
}

static bool add_network(const char *text, size_t size, BgNetworks *networks) {
    char word[64];
    if (networks->count == BG_MAX_NETWORKS || !copy_word(text, size, word)) {
        return false;
    }
    int skipped = strchr(word, ':') ? 0 : MAPPED_BITS;
    int64_t bits = 128 - skipped;
    char *slash = strchr(word, '/');
    if (slash) {
        *slash = '\0';
        if (bg_read_number(slash + 1, 0, &bits) != BG_SPELT_WELL || bits < 0 ||
            bits > 128 - skipped) {
            return false;
        }
    }
    networks->each[networks->count].bits = (int)bits + skipped;
    return read_bare(word, &networks->each[networks->count++].start);
}

bool bg_networks_read(const char *text, BgNetworks *networks, BgRefusal *why) {
    networks->count = 0;
    for (const char *rest = text;; rest++) {
        size_t size = strcspn(rest, ",");
        if (!add_network(rest, size, networks)) {
            char quoted[BG_QUOTED_SIZE];
            return bg_refusal_set(why, BG_MALFORMED,
                                  "--trusted-proxy takes up to %d addresses or networks in "
                                  "numbers, such as 10.0.0.5,fd00::/64; not %s.",
                                  BG_MAX_NETWORKS, bg_quoted(text, quoted));
        }
        rest += size;
        if (!*rest) {
            return true;
        }
    }
}

static BgAddress first_bits(BgAddress address, int bits) {
    for (int bit = bits; bit < 128; bit++) {
        address.s6_addr[bit / 8] &= ~(0x80 >> bit % 8);
    }
    return address;
}

bool bg_networks_hold(const BgNetworks *networks, const BgAddress *address) {
    for (int i = 0; i < networks->count; i++) {
        BgAddress ours = first_bits(networks->each[i].start, networks->each[i].bits);
        BgAddress theirs = first_bits(*address, networks->each[i].bits);
        if (IN6_ARE_ADDR_EQUAL(&ours, &theirs)) {
            return true;
        }
    }
    return networks->count == 0 && bg_is_loopback(address);
}

BgAddress bg_address_of(const struct sockaddr *socket) {
    if (socket && socket->sa_family == AF_INET) {
        return mapped(((const struct sockaddr_in *)(const void *)socket)->sin_addr);
    }
    return socket && socket->sa_family == AF_INET6
               ? ((const struct sockaddr_in6 *)(const void *)socket)->sin6_addr
               : in6addr_any;
}

bool bg_is_loopback(const BgAddress *address) {
    return IN6_IS_ADDR_LOOPBACK(address) ||
           (IN6_IS_ADDR_V4MAPPED(address) && address->s6_addr[MAPPED_BITS / 8] == IN_LOOPBACKNET);
}

BgAddress bg_household_of(BgAddress address) {
    return IN6_IS_ADDR_V4MAPPED(&address) ? address : first_bits(address, 64);
}
