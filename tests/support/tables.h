/* What the tests of tables and books share. What these return lives until the test ends. */
#ifndef TESTS_SUPPORT_TABLES_H
#define TESTS_SUPPORT_TABLES_H

#include "solver/database/table.h"
#include "solver/retrograde/job.h"
#include "tests/support/support.h"

extern const job_plan test_one_thread;

/* Builds a file of this name in the scratch folder, and gives its path. */
const char *test_build_table(const bitsolve_game *game, const char *name, const job_plan *job);
const char *test_build_book(const bitsolve_game *game, int depth, const char *name,
                            const job_plan *job);
bitsolve_table *test_open_table(const bitsolve_game *game, const char *path);

int test_table_score(bitsolve_table *t, const void *position);
int test_search_score(bitsolve_solver *solver, const void *position);

bool test_same_bytes(const char *path, const char *other_path);

/* A job that, when it has been asked `calls` times whether to stop, says so or raises a signal. */
typedef struct {
    job_plan job;
    int calls, signal;
    double first_done; /* as the first report of solving or searching gives it; -1 before that */
} test_fuse;
void test_light_fuse(test_fuse *fuse, int calls, int signal);

#endif
