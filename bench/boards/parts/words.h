/* All but judging, for a `struct square` that keeps its marks in `square_word first, second`. */
#ifndef BENCH_BOARDS_PARTS_WORDS_H
#define BENCH_BOARDS_PARTS_WORDS_H

#include "bench/boards/parts/bitwise.h"

static inline uint64_t words_of(const square *b, square_mark mark)
{
    return square_choose(mark, b->first, b->second);
}

static inline square_mark words_get(const square *b, square_place place)
{
    return bitwise_get(b->first, b->second, square_cell(place));
}

/* It both plays a move and takes it back. */
static inline void words_toggle(square *b, square_move move, square_mark mark)
{
    b->first ^= (square_word)(move.bit & square_if(mark, MARK_FIRST));
    b->second ^= (square_word)(move.bit & square_if(mark, MARK_SECOND));
}

static inline void words_set(square *b, square_place place, square_mark mark)
{
    square_move move = bitwise_move_at(place);
    b->first &= (square_word)~move.bit;
    b->second &= (square_word)~move.bit;
    words_toggle(b, move, mark);
}

static inline uint64_t words_empty(const square *b)
{
    return bitwise_empty(b->first | b->second);
}

static inline int words_moves(const square *b, square_move moves[CELLS])
{
    return bitwise_moves(words_empty(b), moves);
}

static inline void words_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    uint64_t stones = words_of(b, last);
    bitwise_patterns(stones, stones ^ b->first ^ b->second, patterns);
}

static inline square_key words_key(const square *b)
{
    return square_join(b->first, b->second);
}

static inline void words_images(const square_tables *tables, const square *b,
                                square_key keys[SYMMETRIES])
{
    (void)tables;
    bitwise_images(words_key(b), keys);
}

#define WORDS_READING_OPS                                                                          \
    .is_bitboard = true, .move_at = bitwise_move_at, .place_of = bitwise_place_of,                 \
    .get = words_get, .moves = words_moves, .move_bits = words_empty,                              \
    .move_of_bit = bitwise_move_of, .key = words_key

#define WORDS_OPS                                                                                  \
    WORDS_READING_OPS, .set = words_set, .play = words_toggle, .undo = words_toggle,               \
                       .patterns = words_patterns

#endif
