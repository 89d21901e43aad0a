/*
 * Two bitboards. A player has a line when its mask shows none of the cells that they lack.
 *
 *     1 1 1     1 . .     1 . .     . . 1
 *     . . .     1 . .     . 1 .     . 1 .     and so on
 *     . . .     1 . .     . . 1     1 . .
 */
#include "bench/boards/parts/square.h"

struct square {
    square_word first, second;
};

#include "bench/boards/parts/words.h"

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return bitwise_has_line(words_of(b, mark));
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return bitwise_made_line(words_of(b, mark), move);
}

static const square_ops square_board = {
    .summary = "two bitboards judged by line masks",
    WORDS_OPS,
    .images = words_images,
    .has_line = has_line,
    .made_line = made_line,
};
