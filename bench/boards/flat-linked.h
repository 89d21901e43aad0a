/*
 * A flat array that keeps its key, and its open cells in a ring. A cell that leaves the ring still
 * knows its neighbours, so undoing the move puts it back in its place.
 */
#include "bench/boards/parts/square.h"

enum { HEAD = CELLS };

struct square {
    square_key key;
    uint8_t cells[CELLS], next[CELLS + 1], previous[CELLS + 1];
    uint8_t count;
};

static inline void start(square *b)
{
    b->count = CELLS;
    for (int cell = 0; cell <= HEAD; cell++) {
        b->next[cell] = (uint8_t)(cell < HEAD ? cell + 1 : 0);
        b->previous[cell] = (uint8_t)(cell > 0 ? cell - 1 : HEAD);
    }
}

static inline void unlist_cell(square *b, uint8_t cell)
{
    uint8_t next = b->next[cell], previous = b->previous[cell];
    b->next[previous] = next;
    b->previous[next] = previous;
}

static inline void relist_cell(square *b, uint8_t cell)
{
    b->next[b->previous[cell]] = b->previous[b->next[cell]] = cell;
}

#include "bench/boards/parts/kept.h"

static inline square_move move_after(const square *b, int index, square_move before)
{
    return (square_move){b->next[index == 0 ? HEAD : before.cell]};
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    for (uint8_t cell = b->next[HEAD]; cell != HEAD; cell = b->next[cell]) {
        moves++->cell = cell;
    }
    return b->count;
}

static const square_ops square_board = {
    .summary = "a flat array that keeps its key, and its open cells in a linked list",
    KEPT_OPS,
    .start = start,
    .moves = list_moves,
    .move_after = move_after,
};
