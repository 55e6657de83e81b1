#include "core/registry.h"

#include <string.h>

#include "core/internal/state.h"
#include "core/transaction.h"

static bool counters_fit(const BgRealm *realm, const BgExtension *offered) {
    bool fit = true;
    for (; fit && offered && offered->point; offered++) {
        fit = offered->point == &bg_more_extensions
                  ? counters_fit(realm, offered->items)
                  : offered->point != &bg_counters || bg_counter_fits(realm, offered->items);
    }
    return fit;
}

static bool extensions_fit(const BgRealm *realm, const BgExtension *offered) {
    return bg_extensions_fit(&realm->extensions, offered) && counters_fit(realm, offered);
}

static void add_extensions(BgRealm *realm, const BgExtension *offered) {
    bg_extensions_add(&realm->extensions, offered);
    BG_EACH_EXTENSION (realm, bg_counters, counter) {
        bg_counter_add(realm, counter);
    }
}

static bool is_known(const BgRealm *realm, BgContractId id) {
    return realm->contracts[bg_contract_slot(realm, id)].id != NULL;
}

// Its slot and its names stay for good, whether or not it is registered.
static bool make_known(BgRealm *realm, BgContractId id) {
    if (is_known(realm, id)) {
        return true;
    }
    if (realm->contract_count == BG_CONTRACT_SLOTS / 2 || !extensions_fit(realm, id->names)) {
        return false;
    }
    realm->contract_count++;
    realm->contracts[bg_contract_slot(realm, id)].id = id;
    add_extensions(realm, id->names);
    return true;
}

bool bg_register(BgRealm *realm, BgContractId id, const void *contract) {
    if (bg_has_contract(realm, id) || !make_known(realm, id)) {
        return false;
    }
    realm->contracts[bg_contract_slot(realm, id)].registered = contract;
    return true;
}

void bg_unregister(BgRealm *realm, BgContractId id) {
    realm->contracts[bg_contract_slot(realm, id)].registered = NULL;
}

bool bg_has_contract(const BgRealm *realm, BgContractId id) {
    return realm->contracts[bg_contract_slot(realm, id)].registered != NULL;
}

const void *bg_contract(BgRealm *realm, BgContractId id) {
    const BgContractSlot *slot = &realm->contracts[bg_contract_slot(realm, id)];
    const void *contract = slot->row ? slot->row : slot->registered;
    if (!contract) {
        bg_fault(realm, "a contract that it needs is not registered");
    }
    return contract;
}

const BgSection *bg_section_at(const BgRealm *realm, int position) {
    return position >= 0 && position < realm->section_count ? realm->sections[position] : NULL;
}

const BgTable *bg_table_numbered(const BgRealm *realm, int number) {
    return number >= 0 && number < BG_MAX_TABLES ? realm->tables[number].table : NULL;
}

const BgSection *bg_section_of(const BgRealm *realm, int number) {
    return number >= 0 && number < BG_MAX_TABLES ? realm->tables[number].section : NULL;
}

static bool table_fits(const BgRealm *realm, const BgSection *section, int position) {
    const BgTable *table = section->tables[position];
    for (int i = 0; i < position; i++) {
        if (section->tables[i]->number == table->number) {
            return false;
        }
    }
    size_t largest = table->plain > 0 ? BG_MAX_SQUEEZED_SIZE : BG_MAX_ROW_SIZE;
    return table->number > 0 && table->number < BG_MAX_TABLES &&
           !realm->tables[table->number].table && table->shape->size <= largest;
}

static bool section_fits(BgRealm *realm, const BgSection *section) {
    if (realm->section_count == BG_MAX_SECTIONS) {
        return bg_refuse(realm, BG_INTERNAL, "A realm has at most %d sections.", BG_MAX_SECTIONS);
    }
    for (int i = 0; i < realm->section_count; i++) {
        if (strcmp(realm->sections[i]->key, section->key) == 0) {
            return bg_refuse(realm, BG_INTERNAL, "Section %s is already there.", section->key);
        }
    }
    for (int i = 0; section->tables[i]; i++) {
        if (!table_fits(realm, section, i)) {
            return bg_refuse(realm, BG_INTERNAL,
                             "Table %s has a number that is taken or out of range, or rows of "
                             "more than %d bytes (squeezed ones: %d).",
                             section->tables[i]->name, BG_MAX_ROW_SIZE, BG_MAX_SQUEEZED_SIZE);
        }
        const BgTable *table = section->tables[i];
        if ((table->counter && !bg_counter_fits(realm, table->counter)) ||
            (table->stands_for && !is_known(realm, table->stands_for))) {
            return bg_refuse(realm, BG_INTERNAL,
                             "Table %s has a counter whose number is taken, or stands for a "
                             "contract that is not registered.",
                             table->name);
        }
    }
    return true;
}

static const BgField *trailing_text(const BgShape *shape) {
    const BgField *last = shape->count > 0 ? &shape->fields[shape->count - 1] : NULL;
    bool trails = last && last->kind == BG_KIND_TEXT && !last->keys;
    for (int i = 0; trails && i < shape->count - 1; i++) {
        trails = shape->fields[i].offset < last->offset;
    }
    return trails ? last : NULL;
}

static void add_section(BgRealm *realm, const BgSection *section) {
    realm->sections[realm->section_count++] = section;
    for (const BgTable *const *table = section->tables; *table; table++) {
        realm->tables[(*table)->number] = (BgInstalledTable){
            .table = *table, .section = section, .trailing_text = trailing_text((*table)->shape)};
        if ((*table)->counter) {
            bg_counter_add(realm, (*table)->counter);
        }
    }
}

bool bg_install(BgRealm *realm, const BgModule *module) {
    int subscriptions = 0;
    while (module->subscriptions && module->subscriptions[subscriptions].handler) {
        subscriptions++;
    }
    if (realm->subscriber_count + subscriptions > BG_MAX_SUBSCRIBERS) {
        return bg_refuse(realm, BG_INTERNAL, "A realm has at most %d subscribers.",
                         BG_MAX_SUBSCRIBERS);
    }
    bool is_new = module->contract && !is_known(realm, module->provides);
    const BgExtension offered[] = {{&bg_more_extensions, is_new ? module->provides->names : NULL},
                                   {&bg_more_extensions, module->extensions},
                                   {0}};
    if (!extensions_fit(realm, offered)) {
        return bg_refuse(realm, BG_INTERNAL,
                         "%s has too many extensions, or a counter whose number is taken.",
                         module->name);
    }
    if (module->section && !section_fits(realm, module->section)) {
        return false;
    }
    if (module->contract && !bg_register(realm, module->provides, module->contract)) {
        return bg_refuse(realm, BG_INTERNAL, "The contract of %s is already there.", module->name);
    }
    if (module->section) {
        add_section(realm, module->section);
    }
    add_extensions(realm, module->extensions);
    for (int i = 0; i < subscriptions; i++) {
        bg_subscribe(realm, module->name, module->subscriptions[i]);
    }
    return true;
}
