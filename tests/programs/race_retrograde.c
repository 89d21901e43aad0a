/* Everything about tables that runs on several threads, as a plain program for ThreadSanitizer. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "solver/database/verify.h"
#include "solver/retrograde/book.h"
#include "solver/retrograde/build.h"
#include "solver/retrograde/enumeration.h"

static const job_plan job = {.threads = 4};

static void require(bool holds, const char *what, const bitsolve_error *error)
{
    if (!holds) {
        fprintf(stderr, "race_retrograde: %s failed: %s\n", what, error->message);
        exit(1);
    }
}

typedef struct {
    bitsolve_table *table;
    const bitsolve_position *start;
} shared_table;

static bitsolve_status look_up_start(void *context, int worker, uint64_t task,
                                     bitsolve_error *error)
{
    (void)worker, (void)task;
    const shared_table *shared = context;
    int score;
    bitsolve_status status = table_look_up(shared->table, shared->start->state, &score, error);
    return status == BITSOLVE_OK && score != 0 ? BITSOLVE_BAD_TABLE : status;
}

/* Both games are draws. */
static void use_file(const bitsolve_game *game, const char *path, bitsolve_solver *solver,
                     bool verifies)
{
    bitsolve_error error = {""};
    bitsolve_position *start;
    bitsolve_table *t;
    verify_report report;
    require(bitsolve_position_parse(game, "start", &start, &error) == BITSOLVE_OK, "parse", &error);
    require(table_open(game, path, &t, &error) == BITSOLVE_OK, "open", &error);
    job_tasks tasks = {.count = 2000, .run = look_up_start, .context = &(shared_table){t, start}};
    require(job_run(&job, &tasks, &error) == BITSOLVE_OK, "look-up", &error);
    require(!verifies || table_verify(t, (verify_sample){solver, 50, 0}, &job, &report, &error) ==
                             BITSOLVE_OK,
            "verify", &error);
    table_close(t);
    bitsolve_position_free(start);
}

static void exercise(const char *name, const char *path, uint64_t positions, bool small)
{
    bitsolve_error error = {""};
    bitsolve_game *game;
    bitsolve_solver *solver = NULL;
    require(bitsolve_game_open(name, &game, &error) == BITSOLVE_OK &&
                bitsolve_solver_new(game, &solver, &error) == BITSOLVE_OK &&
                bitsolve_solver_set(solver, BITSOLVE_THREADS, job.threads, &error) == BITSOLVE_OK &&
                bitsolve_solver_set(solver, BITSOLVE_MEMORY, 4 << 20, &error) == BITSOLVE_OK,
            "set-up", &error);
    require(retrograde_build(game, path, &job, &error) == BITSOLVE_OK, "build", &error);
    use_file(game, path, solver, small);
    if (small) {
        require(book_build(game, 4, path, solver, &job, &error) == BITSOLVE_OK, "book", &error);
        use_file(game, path, solver, true);
    }

    enumeration survey = {game, &job, ENUMERATION_WHOLE, .solver = solver};
    game_census census;
    require(enumeration_open(&survey, &error) == BITSOLVE_OK &&
                enumeration_count(&survey, &census, &error) == BITSOLVE_OK,
            "count", &error);
    for (int ply = 0; ply < census.layer_count; ply++) {
        positions -= census.tallies[ply].positions;
    }
    require(positions == 0, "the total", &error);
    enumeration_close(&survey);
    bitsolve_solver_free(solver);
    bitsolve_game_close(game);
}

int main(void)
{
    char path[] = "/tmp/bitsolve-race-XXXXXX";
    int descriptor = mkstemp(path);
    require(descriptor >= 0, "mkstemp", &(bitsolve_error){""});
    close(descriptor);
    exercise("connect4:4x4", path, 161029, true);
    exercise("connect4:5x4", path, 3945711, false); /* its layers have several chunks */
    unlink(path);
    return 0;
}
