/* What the tests of tables and books share. What these return lives until the test ends. */
#ifndef TESTS_SUPPORT_TABLES_H
#define TESTS_SUPPORT_TABLES_H

#include "solver/database/table.h"
#include "solver/platform/limits.h"
#include "tests/support/support.h"

bitsolve_limits *test_limits(int threads);

/* Builds a file of this name in the scratch folder, and gives its path. */
const char *test_build_table(const bitsolve_game *game, const char *name, bitsolve_limits *limits);
const char *test_build_book(const bitsolve_game *game, int depth, const char *name, int threads);
bitsolve_table *test_open_table(const bitsolve_game *game, const char *path);

int test_table_score(bitsolve_table *t, const void *position);
int test_search_score(bitsolve_solver *solver, const void *position);

bool test_same_bytes(const char *path, const char *other_path);

/* Cancels the next call, or raises a signal, once its limits have been checked `calls` times. */
typedef struct {
    bitsolve_limits *limits;
    int calls, signal;
    double first_done; /* as the first report of solving or searching gives it; -1 before that */
} test_fuse;
void test_light_fuse(test_fuse *fuse, bitsolve_limits *limits, int calls, int signal);

#endif
