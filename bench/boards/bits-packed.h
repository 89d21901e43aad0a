/*
 * Both players in one word, which is its own key.
 *
 *     first   0 1 2      second   9 10 11
 *             3 4 5              12 13 14
 *             6 7 8              15 16 17
 */
#include "bench/boards/parts/bitwise.h"

struct square {
    square_key bits;
};

/* Where a player's cells start. MARK_EMPTY is not a player. */
static inline int offset_of(square_mark mark)
{
    return (int)(mark >> 1) * CELLS;
}

/* The player's stones, with the other's above them for the first: masks ignore those. */
static inline uint64_t stones_of(const square *b, square_mark mark)
{
    return b->bits >> offset_of(mark);
}

static inline square_mark get(const square *b, square_place place)
{
    return bitwise_get(b->bits, b->bits >> CELLS, square_cell(place));
}

static inline void set(square *b, square_place place, square_mark mark)
{
    int cell = square_cell(place);
    square_key marked = square_join(mark & 1, (square_word)(mark >> 1));
    b->bits = (b->bits & ~(square_join(1, 1) << cell)) | marked << cell;
}

static inline void toggle(square *b, square_move move, square_mark mark)
{
    b->bits ^= (square_key)move.bit << offset_of(mark);
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return bitwise_has_line(stones_of(b, mark));
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return bitwise_made_line(stones_of(b, mark), move);
}

static inline uint64_t empty_cells(const square *b)
{
    return bitwise_empty(b->bits | b->bits >> CELLS);
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    return bitwise_moves(empty_cells(b), moves);
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    bitwise_patterns(stones_of(b, last), stones_of(b, square_opponent(last)), patterns);
}

static inline square_key make_key(const square *b)
{
    return b->bits;
}

static inline void make_images(const square_tables *tables, const square *b,
                               square_key keys[SYMMETRIES])
{
    (void)tables;
    bitwise_images(b->bits, keys);
}

static const square_ops square_board = {
    .summary = "both players in one 18-bit word",
    .is_bitboard = true,
    .move_at = bitwise_move_at,
    .place_of = bitwise_place_of,
    .get = get,
    .set = set,
    .play = toggle,
    .undo = toggle,
    .has_line = has_line,
    .made_line = made_line,
    .moves = list_moves,
    .move_bits = empty_cells,
    .move_of_bit = bitwise_move_of,
    .patterns = count_patterns,
    .key = make_key,
    .images = make_images,
};
