// A PostgreSQL cluster of the test's own, in a temporary folder and on a free port of the loopback
// address. Its programs are looked for in $POSTGRESQL_BIN, Debian's folders and $PATH. It ends with
// the test's process, however that ends.
#pragma once

#include "support/testing.h"

#define CLUSTER_PASSWORD "sezam-otkroysya"

// Of a database whose owner is no superuser, and whose default is not to commit durably.
extern char cluster_url[128];
extern int cluster_port;

// For a group of cmocka's tests.
int cluster_set_up(void **state);
int cluster_tear_down(void **state);

// Stops it as a power cut would, so that only what was written to its log survives.
void cluster_crash(void);
void cluster_start(void);

// Starts a replica of the cluster as it is now, which never catches up. Returns its port.
int cluster_start_replica(void);

// Runs SQL as the database's owner. Returns the first row, valid until the next call.
const char *cluster_sql(const char *sql);

void cluster_run_file(const char *path);

// A port on which nothing listens.
int free_port(void);
