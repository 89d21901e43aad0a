/* Promotions, for the generators that list their moves in any order. */
#ifndef BOARD_CHESS_PROMOTIONS_H
#define BOARD_CHESS_PROMOTIONS_H

#include "board/chess/setup.h"

/* Makes four moves of each pawn move from `first` to the end of a list. Returns the new end. */
static inline board_move *chess_promote_all(board_move *first, board_move *end)
{
    for (const board_move *last = end; first < last; first++) {
        for (int kind = CHESS_KNIGHT; kind < CHESS_QUEEN; kind++) {
            *end++ = *first + kind;
        }
        *first += CHESS_QUEEN;
    }
    return end;
}

#endif
