/* Running the evaluation that evaluation.h describes, on the CPU path being compiled. */
#ifndef SOLVER_GAMES_OTHELLO_GUESS_H
#define SOLVER_GAMES_OTHELLO_GUESS_H

#include "solver/games/othello/kernels.h"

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

OTHELLO_INLINE void othello_pick_rows(const othello_worker *worker, const othello_view *view,
                                      othello_inputs *inputs)
{
    const othello_evaluator *evaluator = &worker->evaluator;
    const othello_row *rows = evaluator->weights->rows;
    othello_set threats = othello_moves(worker, othello_pass(view->discs));
    othello_set empties = othello_empties(&worker->tables, view->discs);
    inputs->mobility =
        rows[score_min(bits_count(view->moves), OTHELLO_MOBILITIES - 1) * OTHELLO_MOBILITIES +
             score_min(bits_count(threats), OTHELLO_MOBILITIES - 1)];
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

#ifdef CPU_COMPILING_V3

static inline __m256i othello_widen(const int8_t *row)
{
    return _mm256_cvtepi8_epi16(_mm_loadu_si128((const void *)row));
}

OTHELLO_INLINE void othello_weigh(const othello_inputs *inputs, const othello_stage *stage,
                                  int *outputs)
{
    __m256i common = _mm256_add_epi16(_mm256_loadu_si256((const void *)stage->row),
                                      othello_widen(inputs->mobility));
    __m256i lanes = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        __m256i sum = common;
#pragma GCC unroll 14
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            sum = _mm256_add_epi16(sum, othello_widen(inputs->rotated[r][input]));
        }
        lanes = _mm256_add_epi16(lanes, _mm256_max_epi16(sum, _mm256_setzero_si256()));
    }
    __m256i both = _mm256_hadd_epi32(
        _mm256_madd_epi16(lanes, _mm256_loadu_si256((const void *)stage->output[OTHELLO_SCORE])),
        _mm256_madd_epi16(lanes, _mm256_loadu_si256((const void *)stage->output[OTHELLO_WORK])));
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    half = _mm_add_epi32(half, _mm_srli_epi64(half, 32));
    outputs[OTHELLO_SCORE] = _mm_cvtsi128_si32(half);
    outputs[OTHELLO_WORK] = _mm_extract_epi32(half, 2);
}

#else

static inline void othello_weigh(const othello_inputs *inputs, const othello_stage *stage,
                                 int *outputs)
{
    int16_t lanes[OTHELLO_LANES] = {0};
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        int16_t sum[OTHELLO_LANES] = {0};
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            const int8_t *row = inputs->rotated[r][input];
            for (int i = 0; i < OTHELLO_LANES; i++) {
                sum[i] = (int16_t)(sum[i] + row[i]);
            }
        }
        for (int i = 0; i < OTHELLO_LANES; i++) {
            lanes[i] =
                (int16_t)(lanes[i] + score_max(sum[i] + stage->row[i] + inputs->mobility[i], 0));
        }
    }
    for (int output = 0; output < OTHELLO_OUTPUTS; output++) {
        outputs[output] = 0;
        for (int i = 0; i < OTHELLO_LANES; i++) {
            outputs[output] += lanes[i] * stage->output[output][i];
        }
    }
}

#endif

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
