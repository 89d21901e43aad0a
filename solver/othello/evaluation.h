/*
 * The evaluation: a guess at the final score, as a sum of trained weights. It orders moves and
 * makes labelled estimates, and never decides a value.
 *
 * A pattern is a few squares, read in each of the board's four rotations as a number in balanced
 * ternary: 1 for the mover's disc, -1 for the opponent's, 0 for none. That number indexes the
 * pattern's weights from their middle. So a disc adds a fixed amount to each index, and a change of
 * mover negates them all.
 *
 * The weights are signed bytes, in the order of
 *
 *     a bias for each number of empty squares, 0 to 64
 *     for each stage of the game, for each pattern of n squares, its 3^n weights
 */
#ifndef SOLVER_OTHELLO_EVALUATION_H
#define SOLVER_OTHELLO_EVALUATION_H

#include "board/othello/bitboard.h"

enum {
    OTHELLO_PATTERNS = 12,
    OTHELLO_ROTATIONS = 4,
    OTHELLO_FEATURES = OTHELLO_PATTERNS * OTHELLO_ROTATIONS,
    OTHELLO_BIASES = OTHELLO_SQUARES + 1,
    OTHELLO_DISC = 8, /* the value of one disc, in the evaluation's units */
};

/* What was trained for one square board. */
typedef struct {
    int side;
    const char *patterns[OTHELLO_PATTERNS]; /* each as its squares: "a1b2c3" */
    const int *stage_ends; /* the most empties in each stage; the last is OTHELLO_SQUARES */
    const int8_t *weights;
} othello_model;

typedef int16_t othello_indexes __attribute__((vector_size(32)));
enum { OTHELLO_INDEX_VECTORS = OTHELLO_FEATURES * sizeof(int16_t) / sizeof(othello_indexes) };

/* A position as the evaluation sees it. */
typedef union {
    int16_t index[OTHELLO_PATTERNS][OTHELLO_ROTATIONS];
    othello_indexes vector[OTHELLO_INDEX_VECTORS];
} othello_features;

/* A model laid over a board. */
typedef struct {
    othello_features disc[OTHELLO_SQUARES]; /* of one mover's disc on each square */
    int middle[OTHELLO_PATTERNS];           /* where index 0 lies in a stage's weights */
    int stage_size;
    const int8_t *bias;
    const int8_t *stage[OTHELLO_BIASES]; /* the weights for each number of empties */
    int scale;                           /* a sum times this, over 256, is in this board's units */
} othello_evaluator;

/* Only 6x6 and 8x8 are trained. Any other board is stretched to the next of those sizes. */
const othello_model *othello_model_for(const board_shape *shape);
size_t othello_model_size(const othello_model *model);

/* `weights` are the model's own, except while it is being trained. */
void othello_evaluator_open(othello_evaluator *evaluator, const board_shape *shape,
                            const int8_t *weights);

/* Adds `times` the features of a mover's disc on each of `squares`. */
static inline void othello_features_add(const othello_evaluator *evaluator,
                                        othello_features *features, othello_set squares,
                                        int16_t times)
{
    othello_indexes sum[OTHELLO_INDEX_VECTORS] = {0};
    for (; squares != 0; squares &= squares - 1) {
        const othello_features *disc = &evaluator->disc[bits_lowest(squares)];
        for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
            sum[i] += disc->vector[i];
        }
    }
    for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
        /* Twice the sum may not fit, though the result always does. */
        for (int n = 0; n < (times < 0 ? -times : times); n++) {
            features->vector[i] += times < 0 ? -sum[i] : sum[i];
        }
    }
}

static inline void othello_features_of(const othello_evaluator *evaluator, othello_discs discs,
                                       othello_features *features)
{
    *features = (othello_features){0};
    othello_features_add(evaluator, features, discs.mover, 1);
    othello_features_add(evaluator, features, discs.opponent, -1);
}

static inline void othello_features_pass(const othello_features *parent, othello_features *child)
{
    for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
        child->vector[i] = -parent->vector[i];
    }
}

static inline void othello_features_play(const othello_evaluator *evaluator,
                                         const othello_features *parent, int square,
                                         othello_set flips, othello_features *child)
{
    for (int i = 0; i < OTHELLO_INDEX_VECTORS; i++) {
        child->vector[i] = -parent->vector[i] - evaluator->disc[square].vector[i];
    }
    othello_features_add(evaluator, child, flips, -2);
}

/* The mover's likely score, times OTHELLO_DISC. */
static inline int othello_evaluate(const othello_evaluator *evaluator,
                                   const othello_features *features, int empties)
{
    int sum = evaluator->bias[empties];
#pragma GCC unroll 12
    for (int pattern = 0; pattern < OTHELLO_PATTERNS; pattern++) {
        const int8_t *weights = evaluator->stage[empties] + evaluator->middle[pattern];
        const int16_t *index = features->index[pattern];
        sum += weights[index[0]] + weights[index[1]] + weights[index[2]] + weights[index[3]];
    }
    return sum * evaluator->scale >> 8;
}

#endif
