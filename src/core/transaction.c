#include "core/transaction.h"

#include <stdlib.h>
#include <string.h>

#include "core/internal/state.h"

bool bg_in_transaction(const BgRealm *realm) {
    return realm->depth > 0;
}

void bg_fault(BgRealm *realm, const char *what) {
    bg_refusal_set(&realm->refusal, BG_INTERNAL, "A fault in the rules: %s.", what);
    if (!realm->landing) {
        bg_report_failure(realm, "core");
        abort();
    }
    longjmp(*realm->landing, 1);
}

void *bg_scratch(BgRealm *realm, size_t size) {
    bg_require(realm, realm->depth > 0);
    void *memory = bg_arena_take(realm, &realm->scratch, size);
    if (!memory) {
        bg_fault(realm, "memory ran out");
    }
    return memset(memory, 0, size);
}

void bg_begin(BgRealm *realm) {
    bg_require(realm, realm->depth < BG_MAX_NESTING && !realm->telling_host);
    realm->savepoints[realm->depth++] = (BgSavepoint){realm->undos.count, realm->events.count};
}

static void roll_back(BgRealm *realm, BgSavepoint savepoint) {
    while (realm->undos.count > savepoint.undos) {
        BgUndo undo = realm->undos.items[--realm->undos.count];
        if (undo.copy) {
            memcpy(undo.after->value, undo.copy, undo.after->size);
        } else {
            bg_row_swap(realm, undo.after, undo.before);
            bg_row_free(realm, undo.after);
        }
    }
    realm->events.count = savepoint.events;
}

// A row that its shape does not allow could be stored, but never loaded again.
static bool writes_are_valid(BgRealm *realm, BgSavepoint savepoint) {
    const BgRow *checked = NULL;
    for (size_t i = savepoint.undos; i < realm->undos.count; i++) {
        const BgRow *row = realm->undos.items[i].after;
        if (!row || row == checked) {
            continue;
        }
        const BgTable *table = realm->tables[bg_key_table(row->key)].table;
        BgRowRoom room;
        const BgField *field = bg_shape_violation(table->shape, bg_row_whole(row, &room));
        if (field) {
            return bg_refuse(realm, BG_INTERNAL, "A fault in the rules: %s.%s is out of range.",
                             table->name, field->name);
        }
        checked = row;
    }
    return true;
}

static void list_change(BgRealm *realm, const BgUndo *undo) {
    BgRow *row = undo->after ? undo->after : undo->before;
    bool same = undo->copy && memcmp(undo->copy, row->value, row->size) == 0;
    if (!row->changed && !same) {
        row->changed = true;
        realm->changes.items[realm->changes.count++] = (BgChange){row->key, row->owner};
    }
}

static void commit(BgRealm *realm) {
    bg_leaderboards_notice(realm);
    for (size_t i = 0; i < realm->undos.count; i++) {
        const BgUndo *undo = &realm->undos.items[i];
        if (realm->tracking) {
            list_change(realm, undo);
        }
        if (!undo->after && undo->before->owner == 0) {
            bg_realm_rows_tidy(&realm->tables[bg_key_table(undo->before->key)].realm_rows,
                               undo->before->key);
        }
        if (!undo->copy) {
            bg_row_free(realm, undo->before);
        }
    }
}

static void tell_host(BgRealm *realm) {
    realm->telling_host = true;
    for (size_t i = 0; i < realm->events.count && realm->host.happened; i++) {
        realm->host.happened(realm->host.context, &realm->events.items[i].event);
    }
    realm->telling_host = false;
}

bool bg_end(BgRealm *realm, bool keep) {
    bg_require(realm, realm->depth > 0);
    BgSavepoint savepoint = realm->savepoints[realm->depth - 1];
    keep = keep && writes_are_valid(realm, savepoint);
    if (!keep) {
        roll_back(realm, savepoint);
    } else if (realm->depth == 1) {
        bg_deliver_events(realm);
    }
    if (--realm->depth == 0) {
        commit(realm);
        BG_RELAX(realm->undos);
        tell_host(realm);
        bg_arena_clear(&realm->scratch);
        BG_RELAX(realm->events);
    }
    return keep;
}

// Begins a transaction and runs `work` in it. The transaction is still open afterwards.
static bool attempt(BgRealm *realm, BgWork *work, void *context) {
    bg_begin(realm);
    jmp_buf landing;
    jmp_buf *const outer = realm->landing;
    const int depth = realm->depth;
    realm->landing = &landing;
    // NOLINTNEXTLINE(cert-err52-cpp): this is C, and work holds nothing that a jump would leak
    if (setjmp(landing) != 0) {
        realm->landing = outer;
        realm->depth = depth;
        return false;
    }
    bool done = work(realm, context);
    bg_require(realm, realm->depth == depth);
    realm->landing = outer;
    return done;
}

bool bg_transact(BgRealm *realm, BgWork *work, void *context) {
    return bg_end(realm, attempt(realm, work, context));
}

bool bg_rehearse(BgRealm *realm, BgWork *work, void *context) {
    bool done = attempt(realm, work, context);
    bg_end(realm, false);
    return done;
}
