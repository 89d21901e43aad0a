/* What the parts of the Othello trainer share. train.c tells how they fit together. */
#ifndef SCRIPTS_OTHELLO_TRAINER_H
#define SCRIPTS_OTHELLO_TRAINER_H

#include "board/bits/random.h"
#include "solver/games/othello/worker.h"

/* A game has a position for each move and each pass. */
enum { MOST_SAMPLES_PER_GAME = 2 * OTHELLO_SQUARES };

typedef struct {
    othello_discs discs;
    othello_guess label;
} sample;

/* A row of weights while it is being fitted. */
typedef struct {
    float lane[OTHELLO_LANES];
} fine_row;

typedef struct {
    fine_row row, output[OTHELLO_OUTPUTS];
    float offset[OTHELLO_OUTPUTS];
    float seen;
} fine_stage;

typedef struct {
    board_shape shape;
    random_state random;
    othello_worker *worker; /* plays with `weights` */
    othello_weights *weights;

    /* The same weights in floating point, and how often each row has been fitted. */
    size_t row_count;
    fine_row *rows;
    float *seen;
    fine_stage stages[OTHELLO_SQUARES + 1];
} trainer;

typedef struct {
    /* Plays one game, and returns how many labelled positions it wrote. */
    size_t (*play)(trainer *t, sample *samples);
} training_games;

typedef struct {
    /* Gives the weights small random values. */
    void (*begin)(trainer *t);
    /*
     * Takes a step of gradient descent on each sample, scaled by `pace`, and brings t->weights up
     * to date. Returns the mean square of the errors in score before each step, in discs.
     */
    double (*fit)(trainer *t, const sample *samples, size_t count, float pace);
} training_descent;

CPU_DECLARE(training_games, training_games);
CPU_DECLARE(training_descent, training_descent);

#endif
