/* Running the evaluation that evaluation.h describes, on the CPU path being compiled. */
#ifndef SOLVER_GAMES_OTHELLO_GUESS_H
#define SOLVER_GAMES_OTHELLO_GUESS_H

#include "solver/games/othello/kernels.h"
#include "solver/games/othello/lanes.h"

/* A position with all that the evaluation needs of it. */
typedef struct {
    othello_features features;
    othello_discs discs;
    othello_set moves;
    int empties;
} othello_view;

/* The features of a mover's disc on each of `squares`. */
OTHELLO_INLINE othello_features othello_features_of(const othello_worker *worker,
                                                    othello_set squares)
{
    othello_indexes sum[OTHELLO_INDEX_VECTORS] = {0};
    for (; squares != 0; squares &= squares - 1) {
        const othello_features *disc = &worker->evaluator.disc[bits_lowest(squares)];
        for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
            sum[i] += disc->vector[i];
        }
    }
    return (othello_features){.vector = {sum[0], sum[1], sum[2]}};
}

static inline void othello_view_of(const othello_worker *worker, othello_discs discs,
                                   othello_view *view)
{
    othello_features own = othello_features_of(worker, discs.mover);
    othello_features other = othello_features_of(worker, discs.opponent);
    for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
        view->features.vector[i] = own.vector[i] - other.vector[i];
    }
    view->discs = discs;
    view->moves = othello_moves(worker, discs);
    view->empties = bits_count(othello_empties(&worker->tables, discs));
}

static inline void othello_view_pass(const othello_worker *worker, const othello_view *parent,
                                     othello_view *child)
{
    for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
        child->features.vector[i] = -parent->features.vector[i];
    }
    child->discs = othello_pass(parent->discs);
    child->moves = othello_moves(worker, child->discs);
    child->empties = parent->empties;
}

OTHELLO_INLINE void othello_view_play(const othello_worker *worker, const othello_view *parent,
                                      int square, othello_view *child)
{
    othello_set flips = othello_flips(worker, parent->discs, square);
    child->discs = othello_play(parent->discs, square, flips);
    child->moves = othello_moves(worker, child->discs);
    child->empties = parent->empties - 1;
    othello_features flipped = othello_features_of(worker, flips);
    const othello_features *placed = &worker->evaluator.disc[square];
    for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
        child->features.vector[i] =
            -parent->features.vector[i] - placed->vector[i] - flipped.vector[i] - flipped.vector[i];
    }
}

enum { OTHELLO_INPUTS = OTHELLO_PATTERNS + 2 };

/* The rows that a position picks. */
typedef struct {
    const int8_t *mobility;
    const int8_t *rotated[OTHELLO_ROTATIONS][OTHELLO_INPUTS];
} othello_inputs;

/* The 3x3 squares from `first` on, as nine bits. */
OTHELLO_INLINE size_t othello_block(othello_set set, int first)
{
    set >>= first;
    return (set & 07) | (set >> 5 & 070) | (set >> 10 & 0700);
}

OTHELLO_INLINE size_t othello_mobility(othello_set moves)
{
    return (size_t)score_min(bits_count(moves), OTHELLO_MOBILITIES - 1);
}

OTHELLO_INLINE void othello_pick_rows(const othello_worker *worker, const othello_view *view,
                                      othello_inputs *inputs)
{
    const othello_evaluator *evaluator = &worker->evaluator;
    const othello_row *rows = evaluator->weights->rows;
    othello_set threats = othello_moves(worker, othello_pass(view->discs));
    othello_set empties = othello_empties(&worker->tables, view->discs);
    size_t own = othello_mobility(view->moves & ~threats);
    size_t other = othello_mobility(threats & ~view->moves);
    size_t both = othello_mobility(view->moves & threats);
    inputs->mobility = rows[(own * OTHELLO_MOBILITIES + other) * OTHELLO_MOBILITIES + both];
#pragma GCC unroll 4
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
#pragma GCC unroll 12
        for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
            inputs->rotated[r][pattern] =
                evaluator->middle[pattern] +
                (ptrdiff_t)view->features.index[pattern][r] * OTHELLO_HALF_ROW;
        }
        int first = evaluator->corners[r].first;
        const othello_row *corner = rows + OTHELLO_MOBILITY_ROWS + 2 * r * OTHELLO_ROWS_PER_CORNER +
                                    (bits_count(empties & evaluator->corners[r].quadrant) & 1) *
                                        OTHELLO_ROWS_PER_CORNER / 2;
        inputs->rotated[r][OTHELLO_PATTERNS] = corner[othello_block(view->moves, first)];
        inputs->rotated[r][OTHELLO_PATTERNS + 1] =
            corner[OTHELLO_ROWS_PER_CORNER + othello_block(threats, first)];
    }
}

OTHELLO_INLINE void othello_weigh(const othello_inputs *inputs, const othello_stage *stage,
                                  int *outputs)
{
    othello_bytes common =
        othello_bytes_add(othello_bytes_at(stage->row), othello_bytes_at(inputs->mobility));
    othello_bytes sums[OTHELLO_ROTATIONS] = {common, common, common, common};
#pragma GCC unroll 14
    for (int input = 0; input < OTHELLO_INPUTS; input++) {
#pragma GCC unroll 4
        for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
            sums[r] = othello_bytes_add(sums[r], othello_bytes_at(inputs->rotated[r][input]));
        }
    }
#pragma GCC unroll 4
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        sums[r] = othello_bytes_add(sums[r], (othello_bytes){0} + OTHELLO_HEADROOM);
    }
    othello_weigh_squares(sums, stage, outputs);
}

/* Each guess counts as a node. Both CPU paths give the same one. */
static inline othello_guess othello_guess_at(othello_worker *worker, const othello_view *view)
{
    const othello_evaluator *evaluator = &worker->evaluator;
    const othello_stage *stage = &evaluator->weights->stages[view->empties];
    int sums[OTHELLO_OUTPUTS];
    othello_inputs inputs;
    othello_pick_rows(worker, view, &inputs);
    othello_weigh(&inputs, stage, sums);
    worker->nodes++;
    int score = (sums[OTHELLO_SCORE] + stage->offset[OTHELLO_SCORE]) >> OTHELLO_OUTPUT_SHIFT;
    int work = (sums[OTHELLO_WORK] + stage->offset[OTHELLO_WORK]) >> OTHELLO_OUTPUT_SHIFT;
    return (othello_guess){score * evaluator->scale >> 8, work};
}

#endif
