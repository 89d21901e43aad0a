/* array.h's slots, with the key and the list of moves kept up to date in place of the heights. */
#include "bench/boards/connect4/slots.h"

struct square {
    square_key key;
    uint8_t padded[MARGIN + SLOTS + MARGIN];
    square_move tops[WIDTH]; /* each column's lowest empty slot */
    uint8_t open[WIDTH + 1]; /* the columns that have one, in order */
    uint8_t count;
};

static inline void start(square *b)
{
    b->count = WIDTH;
    for (int column = 0; column < WIDTH; column++) {
        b->tops[column] = (square_move){(uint8_t)(column * STRIDE), (uint8_t)column};
        b->open[column] = (uint8_t)column;
        b->key |= (square_key)1 << column * STRIDE;
    }
}

/* A stone moves its column's top bit up, and the first player's leaves a bit behind. */
static inline square_key key_change(square_move move, square_mark mark)
{
    return (square_key)(1 + (mark & MARK_FIRST)) << move.slot;
}

static inline void list_columns(square *b)
{
    size_t count = 0;
    for (int column = 0; column < WIDTH; column++) {
        b->open[count] = (uint8_t)column;
        count += b->tops[column].slot != column * STRIDE + HEIGHT;
    }
    b->count = (uint8_t)count;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    b->padded[MARGIN + move.slot] = (uint8_t)mark;
    b->key += key_change(move, mark);
    if (++b->tops[move.column].slot == move.column * STRIDE + HEIGHT) {
        list_columns(b);
    }
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    b->padded[MARGIN + move.slot] = MARK_EMPTY;
    b->key -= key_change(move, mark);
    if (b->tops[move.column].slot-- == move.column * STRIDE + HEIGHT) {
        list_columns(b);
    }
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return slots_have_line(b->padded + MARGIN, mark);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return slots_made_line(b->padded + MARGIN + move.slot, mark);
}

static inline int move_count(const square *b)
{
    return b->count;
}

static inline square_move move_after(const square *b, int index, square_move before)
{
    (void)before;
    return b->tops[b->open[index]];
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    for (int i = 0; i < WIDTH; i++) {
        moves[i] = b->tops[b->open[i]];
    }
    return b->count;
}

static inline square_key get_key(const square *b)
{
    return b->key;
}

static const square_ops square_board = {
    .summary = "an array with margins that keeps its key and its list of moves",
    .start = start,
    .move_at = move_at,
    .place_of = place_of,
    .play = play,
    .undo = undo,
    .has_line = has_line,
    .made_line = made_line,
    .moves = list_moves,
    .move_count = move_count,
    .move_after = move_after,
    .key = get_key,
};
