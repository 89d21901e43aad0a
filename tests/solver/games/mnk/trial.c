#include "tests/solver/games/mnk/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "solver/games/mnk/instances.h"

static bool makes_line(const board_shape *shape, lines_grid *grid, int cell, board_side side)
{
    grid_set(grid, cell, side);
    bool line = grid_line_through(shape, grid, cell);
    grid_clear(grid, cell);
    return line;
}

/* False if every move would make a line. */
static bool play_quietly(const board_shape *shape, random_state *random, lines_grid *grid)
{
    board_side mover = grid_to_move(grid);
    bool blocks = shape->variant != LINES_MISERE && random_below(random, 8) != 0;
    int chosen = -1;
    uint64_t top = 0;
    for (int cell = 0; cell < lines_cells(shape); cell++) {
        if (grid_get(grid, cell) != MARK_EMPTY || makes_line(shape, grid, cell, mover)) {
            continue;
        }
        bool urgent = blocks && makes_line(shape, grid, cell, (board_side)!mover);
        uint64_t rank = (uint64_t)urgent << 63 | random_next(random) >> 1;
        if (rank >= top) {
            top = rank;
            chosen = cell;
        }
    }
    if (chosen >= 0) {
        grid_set(grid, chosen, mover);
    }
    return chosen >= 0;
}

void trial_position(const board_shape *shape, int stones, random_state *random, lines_grid *grid)
{
    *grid = (lines_grid){0};
    while (grid->stones < stones) {
        if (!play_quietly(shape, random, grid)) {
            *grid = (lines_grid){0};
        }
    }
}

static score_proof prove(bitsolve_solver *solver, const void *position, score_range window)
{
    score_proof proof = proof_new(window);
    bitsolve_error error;
    if (solver_prove(solver, position, &proof, NULL, &error) != BITSOLVE_OK) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    return proof;
}

static bool is_true(const mnk_trial *trial, const void *position, const score_proof *proof,
                    int score, void *child)
{
    if (proof->range.lower > score || proof->range.upper < score || !proof_settled(proof)) {
        return false;
    }
    if (proof->best == MOVE_NONE) {
        return true;
    }
    const board *b = &trial->game->board;
    lines_grid grid;
    b->ops->store(b, position, &grid);
    if (grid_get(&grid, proof->best) != MARK_EMPTY) {
        return false;
    }
    board_child(b, child, position, proof->best);
    score_range window = {-proof->range.lower, 1 - proof->range.lower};
    return prove(trial->oracle, child, window).range.upper <= -proof->range.lower;
}

static bool check(mnk_trial *trial, const void *position, void *child)
{
    int score = prove(trial->oracle, position, WINDOW_EXACT).range.lower;
    trial->results[1 + (score > 0) - (score < 0)]++;
    uint64_t dice = random_next(&trial->random);
    fast_tuning tuning = {.eager = dice & 1};
    if (dice & 2) {
        tuning.without = (uint32_t)(dice >> 16 & dice >> 40) & MNK_ALL_TECHNIQUES;
    }
    solver_tune(trial->fast, tuning);

    /* Each question starts from the table that those before it have left. */
    int beta = score - 1 + (int)random_below(&trial->random, 4);
    const score_range windows[] = {{beta - 1, beta}, WINDOW_RESULT, WINDOW_EXACT};
    for (int i = 0; i < 3; i++) {
        score_range window = windows[(i + (dice >> 2 & 1)) % 3];
        score_proof proof = prove(trial->fast, position, window);
        if (!is_true(trial, position, &proof, score, child)) {
            char text[BOARD_TEXT];
            trial->game->board.game->write(&trial->game->board, position, text);
            snprintf(
                trial->fault, sizeof trial->fault,
                "%s %s scores %d; window %d..%d gave %d..%d by cell %d (without %#x, eager %d)",
                trial->game->name, text, score, window.lower, window.upper, proof.range.lower,
                proof.range.upper, proof.best, tuning.without, tuning.eager);
            return false;
        }
    }
    return true;
}

bool trial_run(mnk_trial *trial, int count)
{
    const board *b = &trial->game->board;
    void *positions = board_new_positions(b, 2);
    bool agreed = positions != NULL;
    for (int i = 0; agreed && i < count; i++) {
        int empty = trial->least_empty + i % (trial->most_empty + 1 - trial->least_empty);
        lines_grid grid;
        trial_position(&b->shape, lines_cells(&b->shape) - empty, &trial->random, &grid);
        b->ops->load(b, positions, &grid);
        agreed = check(trial, positions, board_position_at(b, positions, 1));
    }
    free(positions);
    return agreed;
}
