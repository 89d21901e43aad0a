/*
 * The evaluation: a small trained network that guesses two things about a position, its final score
 * and the work of proving a bound on it. It orders moves and makes labelled estimates, and never
 * decides a value.
 *
 * A pattern is a few squares, read as a number in balanced ternary: 1 for the mover's disc, -1 for
 * the opponent's, 0 for none. So a disc adds a fixed amount to each pattern's number, and a change
 * of mover negates them all. The number picks a row of 16 weights. In each of the board's four
 * rotations:
 *
 *     the row of each of 12 patterns                   \
 *     for each side, a row for its moves in the corner  \  their sum, in bytes that saturate,
 *     a row for the numbers of moves                    /  with negative lanes made zero
 *     a row for the number of empties                  /
 *
 * The squares of the four results are added, and each guess is a weighted sum of the 16 lanes.
 */
#ifndef SOLVER_GAMES_OTHELLO_EVALUATION_H
#define SOLVER_GAMES_OTHELLO_EVALUATION_H

#include "board/othello/bitboard.h"

enum {
    OTHELLO_PATTERNS = 12,
    OTHELLO_ROTATIONS = 4,
    OTHELLO_LANES = 16,
    OTHELLO_FEWEST_JUDGED = 6, /* empties; nothing is trained for fewer */
    OTHELLO_DISC = 8,          /* one disc, in a guessed score */
    OTHELLO_DOUBLING = 64,     /* twice the nodes, in guessed work */
    /* A sum is kept this much too low until its end, so that it seldom saturates on the way. */
    OTHELLO_HEADROOM = 64,
    OTHELLO_OUTPUT_SHIFT = 14, /* the fraction bits of a weighted sum */
};

enum { OTHELLO_SCORE, OTHELLO_WORK, OTHELLO_OUTPUTS };

typedef struct {
    int score; /* the mover's */
    int work;  /* the logarithm of the nodes that refute all its moves, less a constant */
} othello_guess;

typedef int8_t othello_row[OTHELLO_LANES];

/* The weights for one number of empties. */
typedef struct {
    _Alignas(OTHELLO_LANES) othello_row row;
    int16_t output[OTHELLO_OUTPUTS][OTHELLO_LANES];
    int32_t offset[OTHELLO_OUTPUTS];
} othello_stage;

/* A file of weights, byte for byte, little-endian. */
typedef struct {
    othello_stage stages[OTHELLO_SQUARES + 1];
    othello_row rows[];
} othello_weights;

/* How the rows begin. After these come 3^n for each pattern of n squares. */
enum {
    /* By how many squares each side alone can move on, and both. More count as the most. */
    OTHELLO_MOBILITIES = 16,
    OTHELLO_MOBILITY_ROWS = OTHELLO_MOBILITIES * OTHELLO_MOBILITIES * OTHELLO_MOBILITIES,
    /* The moves on a corner's 3x3 squares, and whether its quadrant's empties are odd. */
    OTHELLO_ROWS_PER_CORNER = 1 << 10,
    OTHELLO_MOVE_ROWS = OTHELLO_MOBILITY_ROWS + OTHELLO_ROTATIONS * 2 * OTHELLO_ROWS_PER_CORNER,
};

/* What was trained for one square board. */
typedef struct {
    int side;
    const char *patterns[OTHELLO_PATTERNS]; /* each as up to nine squares: "a1b2c3" */
    const othello_weights *weights;
} othello_model;

/*
 * Twice each pattern's number, since x86 can scale an index by half a row but not by a whole one.
 * The vectors wrap, so a sum may pass out of range on its way.
 */
typedef uint16_t othello_indexes __attribute__((vector_size(32)));
enum { OTHELLO_INDEX_VECTORS = 3, OTHELLO_HALF_ROW = OTHELLO_LANES / 2 };
typedef union {
    int16_t index[OTHELLO_PATTERNS][OTHELLO_ROTATIONS];
    othello_indexes vector[OTHELLO_INDEX_VECTORS];
} othello_features;
_Static_assert(sizeof(othello_features) == OTHELLO_INDEX_VECTORS * sizeof(othello_indexes),
               "the vectors hold all the indexes");

/* A model laid over a board. */
typedef struct {
    othello_features disc[OTHELLO_SQUARES]; /* of one mover's disc on each square */
    const int8_t *middle[OTHELLO_PATTERNS]; /* each pattern's row for the number 0 */
    struct {
        int first; /* the lowest of its 3x3 squares */
        othello_set quadrant;
    } corners[OTHELLO_ROTATIONS];
    const othello_weights *weights;
    int scale; /* the board's cells, in 256ths of the model's */
} othello_evaluator;

/* Only 6x6 and 8x8 are trained. Any other board is stretched to the next of those sizes. */
const othello_model *othello_model_for(const board_shape *shape);
size_t othello_model_rows(const othello_model *model);

/* The quarter of the board that holds a square, and what lies beyond it. */
othello_set othello_quadrant(const board_shape *shape, int square);

/* `weights` are the model's own, except while it is being trained. */
void othello_evaluator_open(othello_evaluator *evaluator, const board_shape *shape,
                            const othello_weights *weights);

#endif
