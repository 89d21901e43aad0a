#include "bench/ladder.h"

#include <stdio.h>

/* One rung's board. Its inputs are the ladder's positions. */
typedef struct {
    bench_ladder ladder;
    int rung;
    bitsolve_game *game;
} climb;

/* Of the rung that is being timed. If each rung kept its own, their tables would add up. */
static bitsolve_solver *current;

static void free_solver(void)
{
    bitsolve_solver_free(current);
    current = NULL;
}

static void close_climb(void *context)
{
    climb *c = context;
    free_solver();
    bitsolve_game_close(c->game);
}

static void free_position(void *position)
{
    bitsolve_position_free(position);
}

static void require(bitsolve_status status, const char *doing, const bitsolve_error *error)
{
    if (status != BITSOLVE_OK) {
        bench_fail("%s: %s", doing, error->message);
    }
}

void bench_set_option(bitsolve_solver *solver, bitsolve_option option, double value)
{
    bitsolve_error error;
    require(bitsolve_solver_set(solver, option, value, &error), "a solver's option", &error);
}

static void read_positions(bench_suite *suite, bench_data *data)
{
    climb *c = data->context;
    bitsolve_error error;
    require(bitsolve_game_open(c->ladder.game, &c->game, &error), c->ladder.game, &error);
    bench_own(suite, c, close_climb);
    void **positions = data->positions = bench_allocate(suite, data->count, sizeof *positions);
    for (size_t i = 0; i < data->count; i++) {
        const char *text = c->ladder.positions[i];
        bitsolve_position *position;
        require(bitsolve_position_parse(c->game, text, &position, &error), text, &error);
        bench_own(suite, position, free_position);
        positions[i] = position;
    }
}

static void renew_solver(const bench_data *data)
{
    climb *c = data->context;
    bitsolve_error error;
    free_solver();
    require(bitsolve_solver_new(c->game, &current, &error), c->ladder.name, &error);
    bench_set_option(current, BITSOLVE_THREADS, 1);
    bench_set_option(current, BITSOLVE_BOOK, 0);
    for (int i = 0; i <= c->rung; i++) {
        if (c->ladder.rungs[i].configure != NULL) {
            c->ladder.rungs[i].configure(current);
        }
    }
}

/* The answer is the score, or the result where only that is asked for. */
static uint64_t solve_one(const bench_data *data, size_t index)
{
    const climb *c = data->context;
    void *const *positions = data->positions;
    bitsolve_answer *answer;
    bitsolve_error error;
    require(bitsolve_solve(current, positions[index], &answer, &error), c->ladder.positions[index],
            &error);
    int score;
    if (!bitsolve_answer_score(answer, &score)) {
        score = bitsolve_answer_result(answer);
    }
    *data->nodes += bitsolve_answer_nodes(answer);
    bitsolve_answer_free(answer);
    if (c->ladder.scores != NULL && score != c->ladder.scores[index]) {
        bench_fail("%s: %s scores %d, not %d", c->ladder.name, c->ladder.positions[index], score,
                   c->ladder.scores[index]);
    }
    return (uint64_t)score;
}
BENCH_PASS(solve_pass, solve_one)

static void describe_position(const bench_data *data, size_t index, char text[BENCH_TEXT])
{
    const climb *c = data->context;
    snprintf(text, BENCH_TEXT, "%s", c->ladder.positions[index]);
}

void bench_add_ladder(bench_suite *suite, bench_ladder ladder)
{
    bench_game_info info = {
        .name = ladder.name, .title = ladder.title, .describe = describe_position};
    while (ladder.positions[info.count] != NULL) {
        info.count++;
    }
    bench_game *game = bench_add_game(suite, info);
    bench_add_operation(game, (bench_operation_info){.name = "solve",
                                                     .summary = "solve a position",
                                                     .kind = BENCH_LADDER});
    for (int i = 0; ladder.rungs[i].name != NULL; i++) {
        climb *c = bench_allocate(suite, 1, sizeof *c);
        *c = (climb){.ladder = ladder, .rung = i};
        bench_board_info rung = {.name = ladder.rungs[i].name,
                                 .summary = ladder.rungs[i].summary,
                                 .context = c,
                                 .prepare = read_positions,
                                 .reset = renew_solver};
        bench_add(bench_add_board(game, rung), "solve", solve_pass, NULL);
    }
}
