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

/* What one task has to itself, so that its results do not depend on the threads. */
typedef struct {
    board_shape shape;
    random_state random;
    othello_worker *worker; /* plays with the trainer's weights */
} player;

typedef struct {
    player own;
    othello_weights *weights;

    /* The same weights in floating point, and how often each row has been fitted. */
    size_t row_count;
    fine_row *rows;
    float *seen;
    fine_stage stages[OTHELLO_SQUARES + 1];
} trainer;

typedef struct {
    /* Plays one game, and returns how many labelled positions it wrote. */
    size_t (*play)(player *p, sample *samples);
} training_games;

typedef struct {
    /* Gives the stages their first weights. The rows start from zero. */
    void (*begin)(trainer *t);
    /*
     * Takes a step of gradient descent on each sample, scaled by `pace`. Returns the mean square of
     * the errors in score before each step, in discs. It leaves t->weights to the players.
     */
    double (*fit)(trainer *t, const sample *samples, size_t count, float pace);
    /* Brings t->weights up to date. */
    void (*publish)(trainer *t);
} training_descent;

CPU_DECLARE(training_games, training_games);
CPU_DECLARE(training_descent, training_descent);

#endif
