/* The games that the Othello trainer learns from, which it plays against itself. */
#ifndef SCRIPTS_OTHELLO_GAMES_H
#define SCRIPTS_OTHELLO_GAMES_H

#include "board/bits/random.h"
#include "solver/othello/searches.h"

/* The square played at each number of empties, with passes left out; MOVE_NONE after the end. */
typedef struct {
    int8_t move_at[OTHELLO_SQUARES];
} training_game;

typedef struct {
    board_shape shape;
    othello_worker *worker;
    random_state random;
    training_game *games;
    size_t count;
} training_games;

/* Plays all the games anew, with the worker's evaluation. */
void games_play(training_games *games);

/*
 * A position with this many empties from one of the games, often with another move in place of the
 * last, since a search meets more bad moves than good ones. False if the game was over by then.
 */
bool games_position(training_games *games, size_t index, int empties, othello_discs *position);

#endif
