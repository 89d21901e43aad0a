/* Connect Four on the solver's own bitboard: see board/connect4/bitboard.h for its layout. */
#define LINES_WORD_BITS 64

#include "bench/boards/connect4/connect4.h"
#include "board/connect4/bitboard.h"

struct square {
    uint64_t first, second;
};

struct square_move {
    uint64_t bit;
};

struct square_tables {
    uint64_t lines[LINES];
};

static inline connect4_geometry geometry(void)
{
    return connect4_geometry_of(WIDTH, HEIGHT, RUN);
}

static inline void prepare(square_tables *tables)
{
    uint8_t firsts[LINES], steps[LINES];
    slot_lines(firsts, steps);
    for (int line = 0; line < LINES; line++) {
        for (int i = 0; i < RUN; i++) {
            tables->lines[line] |= word_bit(firsts[line] + i * steps[line]);
        }
    }
}

static inline square_move move_of_bit(uint64_t bit)
{
    return (square_move){bit};
}

static inline square_move move_at(square_place place)
{
    return move_of_bit(word_bit(slot_of(place)));
}

static inline square_place place_of(square_move move)
{
    return slot_place(bits_lowest64(move.bit));
}

static inline square_mark get(const square *b, square_place place)
{
    lines_bitboard p = {.side = {b->first, b->second}};
    return bitboard_get(&p, slot_of(place));
}

/* It both plays a move and takes it back. */
static inline void toggle(square *b, square_move move, square_mark mark)
{
    b->first ^= move.bit & square_if(mark, MARK_FIRST);
    b->second ^= move.bit & square_if(mark, MARK_SECOND);
}

static inline void set(square *b, square_place place, square_mark mark)
{
    square_move move = move_at(place);
    b->first &= ~move.bit;
    b->second &= ~move.bit;
    toggle(b, move, mark);
}

static inline uint64_t stones_of(const square *b, square_mark mark)
{
    return square_choose(mark, b->first, b->second);
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    const connect4_geometry g = geometry();
    return connect4_has_line(&g, stones_of(b, mark));
}

static inline uint64_t playable(const square *b)
{
    const connect4_geometry g = geometry();
    return connect4_playable(&g, b->first | b->second);
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    const connect4_geometry g = geometry();
    uint64_t open = playable(b);
    size_t count = 0;
    for (int column = 0; column < WIDTH; column++) {
        uint64_t bit = open & connect4_column(&g, column);
        moves[count].bit = bit;
        count += bit != 0;
    }
    return (int)count;
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    uint64_t own = stones_of(b, last), other = own ^ b->first ^ b->second;
    for (int line = 0; line < LINES; line++) {
        uint64_t mask = tables->lines[line];
        patterns->lines[bits_count64(own & mask)][bits_count64(other & mask)]++;
    }
}

static inline square_key make_key(const square *b)
{
    const connect4_geometry g = geometry();
    return connect4_key(&g, b->first, b->first | b->second);
}

static inline void make_images(const square_tables *tables, const square *b,
                               square_key keys[SYMMETRIES])
{
    (void)tables;
    const connect4_geometry g = geometry();
    square_key key = make_key(b);
    keys[0] = key;
    keys[1] = connect4_mirror(&g, key);
}

static const square_ops square_board = {
    .summary = "one word for each player, column by column with a spare row",
    .is_bitboard = true,
    .tables_size = sizeof(square_tables),
    .prepare = prepare,
    .move_at = move_at,
    .place_of = place_of,
    .get = get,
    .set = set,
    .play = toggle,
    .undo = toggle,
    .has_line = has_line,
    .moves = list_moves,
    .move_bits = playable,
    .move_of_bit = move_of_bit,
    .patterns = count_patterns,
    .key = make_key,
    .images = make_images,
};
