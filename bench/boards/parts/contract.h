/*
 * What a representation of a line game offers the benchmark. It is a header that defines
 * `struct square`, `struct square_move` and `square_board`, for a size that is known when it is
 * compiled. Its game's header has defined WIDTH, HEIGHT, RUN (the length of a line), SYMMETRIES and
 * square_key. Cell row * WIDTH + column is in that row from the top.
 *
 * A zeroed `square` is the empty board, unless it has `start`. It need hold the marks alone:
 * whoever plays knows whose turn it is, and how many stones there are.
 */
#ifndef BENCH_BOARDS_PARTS_CONTRACT_H
#define BENCH_BOARDS_PARTS_CONTRACT_H

#include "board/lines/grid.h"

enum { CELLS = WIDTH * HEIGHT, MARKS = 3, SQUARE_TEXT = CELLS + HEIGHT };

typedef lines_mark square_mark;
_Static_assert(MARK_FIRST == 1 && MARK_SECOND == 2, "the AND of a line's marks is its owner's");

typedef struct {
    uint8_t row, column;
} square_place;

/* lines[a][b] hold a of the last mover's marks and b of the next mover's; the rest is empty. */
typedef struct {
    uint8_t lines[RUN + 1][RUN + 1];
} square_patterns;

typedef struct square square;
typedef struct square_move square_move;
typedef struct square_tables square_tables;

/* All but `move_at` and `play` may be left out. Calls through a constant table are inlined. */
typedef struct {
    const char *summary;
    bool is_bitboard;
    bool is_reference; /* written to be read, and so left out of the verdicts */
    size_t tables_size;
    void (*prepare)(square_tables *tables); /* in zeroed memory */
    void (*start)(square *b);               /* likewise */

    square_move (*move_at)(square_place place);
    square_place (*place_of)(square_move move);
    square_mark (*get)(const square *b, square_place place);
    void (*set)(square *b, square_place place, square_mark mark); /* whatever was there */
    void (*play)(square *b, square_move move, square_mark mark);  /* on an empty cell */
    void (*undo)(square *b, square_move move, square_mark mark);

    bool (*has_line)(const square_tables *tables, const square *b, square_mark mark);
    /* has_line, where it helps to know that any line goes through the move just played. */
    bool (*made_line)(const square *b, square_move move, square_mark mark);
    /* Lists the open cells in order (under gravity, from left to right), and counts them. */
    int (*moves)(const square *b, square_move *moves);
    /* A search needs no list from a board that has the same moves as bits, lowest first. */
    uint64_t (*move_bits)(const square *b);
    square_move (*move_of_bit)(uint64_t bit);
    /*
     * Nor from one that keeps them listed as it plays. This gives the move at an index, which
     * follows the move `before`, so that the list may be an array or be linked.
     */
    square_move (*move_after)(const square *b, int index, square_move before);
    int (*move_count)(const square *b);
    /* Adds to a zeroed histogram. */
    void (*patterns)(const square_tables *tables, const square *b, square_mark last,
                     square_patterns *patterns);

    square_key (*key)(const square *b);
    /* The key under each symmetry, as the game numbers them. */
    void (*images)(const square_tables *tables, const square *b, square_key keys[SYMMETRIES]);
} square_ops;

static inline square_mark square_opponent(square_mark mark)
{
    return (square_mark)(mark ^ (MARK_FIRST | MARK_SECOND));
}

/* All ones if the mark is this player's. Choosing by masks keeps both words in registers. */
static inline uint64_t square_if(square_mark mark, square_mark player)
{
    return -(uint64_t)(mark == player);
}

static inline uint64_t square_choose(square_mark mark, uint64_t first, uint64_t second)
{
    return second ^ ((first ^ second) & square_if(mark, MARK_FIRST));
}

static inline int square_cell(square_place place)
{
    return place.row * WIDTH + place.column;
}

static inline square_place square_place_of(unsigned cell)
{
    return (square_place){(uint8_t)(cell / WIDTH), (uint8_t)(cell % WIDTH)};
}

static inline square_key square_least(const square_key keys[SYMMETRIES])
{
    square_key least = keys[0];
    for (int s = 1; s < SYMMETRIES; s++) {
        least = keys[s] < least ? keys[s] : least;
    }
    return least;
}

#endif
