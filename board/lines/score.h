/*
 * The score of a line game. A draw is 0. A game that ends with n stones on c cells is worth
 * (c + 2 - n) / 2 to its winner, so the winner hurries and the loser delays.
 */
#ifndef BOARD_LINES_SCORE_H
#define BOARD_LINES_SCORE_H

/* For the winner of a game that ends with this many cells empty. It is 0 for fewer than none. */
static inline int lines_win_score(int empty)
{
    return empty < 0 ? 0 : (empty + 2) >> 1;
}

#endif
