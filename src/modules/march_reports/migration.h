// Reports as version 2 of Mail's section stored them: one table, with every kind's fields.
#pragma once

#include "core/tables.h"

// Empty but while such a save is being opened.
extern const BgTable bg_old_reports_table;

// Moves each into its kind's table, under the same id.
bool bg_old_reports_migrate(BgRealm *realm);
