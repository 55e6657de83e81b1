// Why something was not done: a stable code, a sentence, and facts from which a client can make
// a sentence of its own.
#pragma once

#include <stdalign.h>

#include "core/names.h"

static inline const char *bg_code_name(BgCode code) {
    return code ? code->name : "ok";
}

static inline int bg_code_status(BgCode code) {
    return code ? code->status : 200;
}

typedef struct {
    const BgShape *shape;
} BgFactKind;

BG_EXTENSION_POINT(bg_fact_kinds, BgFactKind);

typedef struct {
    BgCode code;
    char detail[320];
    const BgFactKind *fact_kind; // NULL with no facts
    alignas(int64_t) unsigned char facts[64];
} BgRefusal;

extern const BgShape bg_refusal_shape;

#define BG_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// Fills a refusal, with no facts. Returns false, so that a check can end with `return`.
bool bg_refusal_set(BgRefusal *refusal, BgCode code, const char *format, ...) BG_PRINTF(3);

// The refusal's facts, to be filled in. Unless they were of this kind already, all are absent.
void *bg_refusal_facts(BgRefusal *refusal, const BgFactKind *kind);

// Says where it happened: puts "<where>: " before the detail. Returns false.
bool bg_refusal_within(BgRefusal *refusal, BgCode code, const char *format, ...) BG_PRINTF(3);

// The realm's latest refusal. It means something only just after a call has returned false.
BgRefusal *bg_refusal(BgRealm *realm);

#define bg_refuse(realm, ...) (bg_refusal_set(bg_refusal(realm), __VA_ARGS__), false)

// For views that say why something cannot be done: keeps the latest refusal unless `allowed`.
static inline void bg_note_refusal(BgRealm *realm, bool allowed, BgRefusal *refusal) {
    if (!allowed) {
        *refusal = *bg_refusal(realm);
    }
}

#define BG_REFUSAL(Type, member) BG_STRUCT(Type, member, bg_refusal_shape), .optional = true
