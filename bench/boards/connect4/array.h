/* Connect Four as one byte for each slot, and each column's height. */
#include "bench/boards/connect4/slots.h"
#include "bench/boards/parts/sums.h"

struct square {
    uint8_t padded[MARGIN + SLOTS + MARGIN];
    uint8_t heights[WIDTH];
};

struct square_tables {
    uint8_t firsts[LINES], steps[LINES];
};

static inline void prepare(square_tables *tables)
{
    slot_lines(tables->firsts, tables->steps);
}

static inline const uint8_t *slots_of(const square *b)
{
    return b->padded + MARGIN;
}

static inline square_mark get(const square *b, square_place place)
{
    return (square_mark)slots_of(b)[slot_of(place)];
}

static inline void set(square *b, square_place place, square_mark mark)
{
    b->padded[MARGIN + slot_of(place)] = (uint8_t)mark;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    b->padded[MARGIN + move.slot] = (uint8_t)mark;
    b->heights[move.column]++;
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    (void)mark;
    b->padded[MARGIN + move.slot] = MARK_EMPTY;
    b->heights[move.column]--;
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return slots_have_line(slots_of(b), mark);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return slots_made_line(slots_of(b) + move.slot, mark);
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    size_t count = 0;
    for (int column = 0; column < WIDTH; column++) {
        moves[count] =
            (square_move){(uint8_t)(column * STRIDE + b->heights[column]), (uint8_t)column};
        count += b->heights[column] < HEIGHT;
    }
    return (int)count;
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    for (int line = 0; line < LINES; line++) {
        sums_count_line(slots_of(b), tables->firsts[line], tables->steps[line], last, patterns);
    }
}

static inline square_key column_key(const square *b, int column)
{
    square_key key = 0;
    for (int level = HEIGHT - 1; level >= 0; level--) {
        key = 2 * key + (slots_of(b)[column * STRIDE + level] & MARK_FIRST);
    }
    return key | (square_key)1 << b->heights[column];
}

static inline square_key make_key(const square *b)
{
    square_key key = 0;
    for (int column = 0; column < WIDTH; column++) {
        key |= column_key(b, column) << column * STRIDE;
    }
    return key;
}

static inline void make_images(const square_tables *tables, const square *b,
                               square_key keys[SYMMETRIES])
{
    (void)tables;
    square_key straight = 0, mirrored = 0;
    for (int column = 0; column < WIDTH; column++) {
        square_key key = column_key(b, column);
        straight |= key << column * STRIDE;
        mirrored = mirrored << STRIDE | key;
    }
    keys[0] = straight;
    keys[1] = mirrored;
}

static const square_ops square_board = {
    .summary = "an array with margins, and each column's height",
    .tables_size = sizeof(square_tables),
    .prepare = prepare,
    .move_at = move_at,
    .place_of = place_of,
    .get = get,
    .set = set,
    .play = play,
    .undo = undo,
    .has_line = has_line,
    .made_line = made_line,
    .moves = list_moves,
    .patterns = count_patterns,
    .key = make_key,
    .images = make_images,
};
