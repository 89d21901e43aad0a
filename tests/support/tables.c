#include "tests/support/tables.h"

#include <signal.h>

#include "solver/retrograde/book.h"
#include "solver/retrograde/build.h"
#include "solver/retrograde/searches.h"

const job_plan test_one_thread = {.threads = 1};

const char *test_build_table(const bitsolve_game *game, const char *name, const job_plan *job)
{
    bitsolve_error error;
    const char *path = test_scratch(name);
    cr_assert_eq(retrograde_build(game, path, job, &error), BITSOLVE_OK, "%s", error.message);
    return path;
}

const char *test_build_book(const bitsolve_game *game, int depth, const char *name,
                            const job_plan *job)
{
    bitsolve_error error;
    const char *path = test_scratch(name);
    bitsolve_solver *solver = test_solver(game);
    bitsolve_solver_set(solver, BITSOLVE_THREADS, job->threads, NULL);
    cr_assert_eq(book_build(game, depth, path, solver, job, &error), BITSOLVE_OK, "%s",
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
    score_proof proof;
    bitsolve_error error;
    if (search_prove(solver, &test_one_thread, position, WINDOW_EXACT, &proof, &error) !=
        BITSOLVE_OK) {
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

static bool burn(void *context)
{
    test_fuse *fuse = context;
    if (--fuse->calls <= 0 && fuse->signal != 0) {
        raise(fuse->signal);
    }
    return fuse->calls <= 0;
}

static void note_progress(void *context, const char *stage, double done, double total)
{
    (void)total;
    test_fuse *fuse = context;
    if (fuse->first_done < 0 &&
        (strcmp(stage, "solving") == 0 || strcmp(stage, "searching") == 0)) {
        fuse->first_done = done;
    }
}

void test_light_fuse(test_fuse *fuse, int calls, int signal)
{
    *fuse =
        (test_fuse){{.threads = 1, .cancelled = burn, .progress = note_progress, .context = fuse},
                    calls,
                    signal,
                    -1};
}
