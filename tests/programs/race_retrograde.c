/* Everything about tables that runs on several threads, as a plain program for ThreadSanitizer. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "solver/database/table.h"
#include "solver/platform/pool.h"

enum { THREADS = 4 };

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

/* These games are draws. */
static void use_file(const bitsolve_game *game, const char *path, bitsolve_solver *solver,
                     bool verifies)
{
    bitsolve_error error = {""};
    bitsolve_position *start;
    bitsolve_table *t;
    bitsolve_limits *limits = bitsolve_solver_limits(solver);
    bitsolve_verify_options options = {sizeof options, .sample = 50};
    require(bitsolve_position_parse(game, "start", &start, &error) == BITSOLVE_OK, "parse", &error);
    require(table_open(game, path, &t, &error) == BITSOLVE_OK, "open", &error);
    pool_tasks tasks = {.count = 2000, .run = look_up_start, .context = &(shared_table){t, start}};
    require(pool_run_tasks(&tasks, limits, &error) == BITSOLVE_OK, "look-up", &error);
    require(!verifies || bitsolve_table_verify(t, &options, limits, NULL, &error) == BITSOLVE_OK,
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
                bitsolve_solver_set(solver, BITSOLVE_THREADS, THREADS, &error) == BITSOLVE_OK &&
                bitsolve_solver_set(solver, BITSOLVE_MEMORY, 16 << 20, &error) == BITSOLVE_OK,
            "set-up", &error);
    require(bitsolve_table_build(game, path, NULL, bitsolve_solver_limits(solver), &error) ==
                BITSOLVE_OK,
            "build", &error);
    use_file(game, path, solver, small);
    if (small) {
        require(bitsolve_table_build_book(solver, 4, path, NULL, &error) == BITSOLVE_OK, "book",
                &error);
        use_file(game, path, solver, true);
    }

    bitsolve_census_options options = {sizeof options, .solver = solver};
    bitsolve_census *census;
    require(bitsolve_census_new(game, &options, NULL, &census, &error) == BITSOLVE_OK, "count",
            &error);
    require(bitsolve_census_total(census)->positions == positions, "the total", &error);
    bitsolve_census_free(census);
    bitsolve_solver_free(solver);
    bitsolve_game_close(game);
}

/* Workers wait for each other's tables, and spread wins on all threads. */
static void share_endgames(void)
{
    static const char *const fens[THREADS] = {
        "8/k1P5/2K5/8/8/8/8/8 w - -", "8/6k1/8/8/8/8/8/4K2R w K -", "8/k6K/8/8/q7/8/8/8 b - -",
        "8/2k5/8/8/8/8/8/R3K3 w Q -"};
    bitsolve_error error = {""};
    bitsolve_game *game;
    bitsolve_solver *solver = NULL;
    bitsolve_position *positions[THREADS];
    require(bitsolve_game_open("chess", &game, &error) == BITSOLVE_OK &&
                bitsolve_solver_new(game, &solver, &error) == BITSOLVE_OK &&
                bitsolve_solver_set(solver, BITSOLVE_THREADS, THREADS, &error) == BITSOLVE_OK,
            "set-up", &error);
    for (int i = 0; i < THREADS; i++) {
        require(bitsolve_position_parse(game, fens[i], &positions[i], &error) == BITSOLVE_OK,
                "parse", &error);
    }
    int8_t results[THREADS];
    bitsolve_batch batch = {sizeof batch, THREADS, (const bitsolve_position *const *)positions,
                            .results = results};
    require(bitsolve_solve_batch(solver, &batch, &error) == BITSOLVE_OK, "batch", &error);
    for (int i = 0; i < THREADS; i++) {
        require(results[i] == BITSOLVE_WIN, "a win", &error);
        bitsolve_position_free(positions[i]);
    }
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
    exercise("chess:KNvK", path, 429440, false);
    share_endgames();
    unlink(path);
    return 0;
}
