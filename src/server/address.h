// Clients' addresses, and the networks whose proxies are believed about them.
#pragma once

#include <netinet/in.h>

#include "core/refusal.h"

#define BG_MAX_NETWORKS 32

// An IPv4 address is kept mapped into IPv6.
typedef struct in6_addr BgAddress;

// Zeroed, it stands for the loopback networks.
typedef struct {
    struct {
        BgAddress start;
        int bits;
    } each[BG_MAX_NETWORKS];
    int count;
} BgNetworks;

// Reads ADDRESS[/BITS],…
bool bg_networks_read(const char *text, BgNetworks *networks, BgRefusal *why);
bool bg_networks_hold(const BgNetworks *networks, const BgAddress *address);

// All zeros for NULL or another family.
BgAddress bg_address_of(const struct sockaddr *socket);

// Reads an address as a header gives it: perhaps among spaces, in brackets or with a port.
bool bg_address_read(const char *text, size_t size, BgAddress *address);

bool bg_is_loopback(const BgAddress *address);

// What limits count by: an IPv6 household has a whole /64.
BgAddress bg_household_of(BgAddress address);
