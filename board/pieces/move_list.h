/* Lists of moves in board order, which in chess and shogi is the order of their numbers. */
#ifndef BOARD_PIECES_MOVE_LIST_H
#define BOARD_PIECES_MOVE_LIST_H

#include "board/board.h"

typedef struct {
    board_move *moves;
    int count;
} move_list;

/* Quick when the moves come nearly in order. */
static inline void move_list_insert(move_list *list, board_move move)
{
    int place = list->count++;
    for (; place > 0 && list->moves[place - 1] > move; place--) {
        list->moves[place] = list->moves[place - 1];
    }
    list->moves[place] = move;
}

static inline bool move_is_legal(const board *b, const void *position, board_move move)
{
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = b->ops->moves(b, position, moves); i < count; i++) {
        if (moves[i] == move) {
            return true;
        }
    }
    return false;
}

#endif
