#include "tests/support/tables.h"

#include <math.h>
#include <signal.h>

#include "solver/api/solver.h"
#include "solver/api/workers.h"

static void release_limits(void *limits)
{
    bitsolve_limits_free(limits);
}

bitsolve_limits *test_limits(int threads)
{
    bitsolve_limits *limits;
    cr_assert_eq(bitsolve_limits_new(&limits, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_limits_set(limits, BITSOLVE_THREADS, threads, NULL), BITSOLVE_OK);
    return test_own(limits, release_limits);
}

const char *test_build_table(const bitsolve_game *game, const char *name, bitsolve_limits *limits)
{
    bitsolve_error error;
    const char *path = test_scratch(name);
    cr_assert_eq(bitsolve_table_build(game, path, NULL, limits, &error), BITSOLVE_OK, "%s",
                 error.message);
    return path;
}

const char *test_build_book(const bitsolve_game *game, int depth, const char *name, int threads)
{
    bitsolve_error error;
    const char *path = test_scratch(name);
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_THREADS, threads);
    cr_assert_eq(bitsolve_table_build_book(solver, depth, path, NULL, &error), BITSOLVE_OK, "%s",
                 error.message);
    return path;
}

static void release_table(void *t)
{
    table_close(t);
}

bitsolve_table *test_open_table(const bitsolve_game *game, const char *path)
{
    bitsolve_table *t;
    bitsolve_error error;
    cr_assert_eq(table_open(game, path, &t, &error), BITSOLVE_OK, "%s", error.message);
    return test_own(t, release_table);
}

/* A passing assertion costs more than a look-up, so these two make one only to fail. */
int test_table_score(bitsolve_table *t, const void *position)
{
    int score;
    bitsolve_error error;
    if (table_look_up(t, position, &score, &error) != BITSOLVE_OK) {
        cr_assert_fail("%s", error.message);
    }
    return score;
}

int test_search_score(bitsolve_solver *solver, const void *position)
{
    score_proof proof = proof_new(WINDOW_EXACT);
    bitsolve_error error;
    if (solver_prove(solver, position, &proof, NULL, &error) != BITSOLVE_OK) {
        cr_assert_fail("%s", error.message);
    }
    return proof.range.lower;
}

bool test_same_bytes(const char *path, const char *other_path)
{
    size_t size;
    size_t other_size;
    const char *bytes = test_read_file(path, &size);
    const char *other = test_read_file(other_path, &other_size);
    return size == other_size && memcmp(bytes, other, size) == 0;
}

static void burn(void *context, const bitsolve_report *report)
{
    test_fuse *fuse = context;
    fuse->limits->reported = -INFINITY; /* so that each check reports */
    if (fuse->first_done < 0 && report->total > 0 &&
        (strcmp(report->stage, "solving") == 0 || strcmp(report->stage, "searching") == 0)) {
        fuse->first_done = report->done;
    }
    if (--fuse->calls <= 0) {
        bitsolve_limits_cancel(fuse->limits);
        if (fuse->signal != 0) {
            raise(fuse->signal);
        }
    }
}

void test_light_fuse(test_fuse *fuse, bitsolve_limits *limits, int calls, int signal)
{
    *fuse = (test_fuse){limits, calls, signal, -1};
    limits->threads = 1;
    bitsolve_limits_on_report(limits, burn, fuse);
    limits_begin(limits); /* or the call itself would put off the first report */
    limits->reported = -INFINITY;
}
