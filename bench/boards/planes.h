/* One plane of booleans for each player, as a neural network takes its input. */
#include "bench/boards/parts/cells.h"
#include "bench/boards/parts/index.h"

struct square {
    uint8_t planes[2][CELLS]; /* 0 or 1; compilers vectorise bytes better than they do _Bool */
};

static inline const uint8_t *plane_of(const square *b, square_mark mark)
{
    return b->planes[mark - MARK_FIRST];
}

static inline square_mark mark_at(const square *b, int cell)
{
    return (square_mark)(b->planes[0][cell] + 2 * b->planes[1][cell]);
}

static inline square_mark get(const square *b, square_place place)
{
    return mark_at(b, square_cell(place));
}

static inline void set(square *b, square_place place, square_mark mark)
{
    b->planes[0][square_cell(place)] = mark == MARK_FIRST;
    b->planes[1][square_cell(place)] = mark == MARK_SECOND;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    b->planes[mark - MARK_FIRST][move.cell] = 1;
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    b->planes[mark - MARK_FIRST][move.cell] = 0;
}

/* A plane reads as a board on which only the first player has marks. */
static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return cells_have_line(plane_of(b, mark), MARK_FIRST);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return cells_made_line(plane_of(b, mark), index_place_of(move), MARK_FIRST);
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    size_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        moves[count].cell = (uint8_t)cell;
        count += (b->planes[0][cell] | b->planes[1][cell]) == 0;
    }
    return (int)count;
}

static inline unsigned line_sum(const uint8_t plane[CELLS], int first, int step)
{
    unsigned sum = 0;
    for (int i = 0; i < SIDE; i++) {
        sum += plane[first + i * step];
    }
    return sum;
}

static inline void count_line(const square *b, int first, int step, square_mark last,
                              square_patterns *patterns)
{
    patterns->lines[line_sum(plane_of(b, last), first, step)]
                   [line_sum(plane_of(b, square_opponent(last)), first, step)]++;
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    for (int i = 0; i < SIDE; i++) {
        count_line(b, i * SIDE, 1, last, patterns);
        count_line(b, i, SIDE, last, patterns);
    }
    count_line(b, 0, SIDE + 1, last, patterns);
    count_line(b, SIDE - 1, SIDE - 1, last, patterns);
}

static inline square_key make_key(const square *b)
{
    uint64_t first = 0, second = 0;
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        first = 2 * first + b->planes[0][cell];
        second = 2 * second + b->planes[1][cell];
    }
    return square_join((square_word)first, (square_word)second);
}

static inline void merge(const square *b, uint8_t cells[CELLS])
{
    for (int cell = 0; cell < CELLS; cell++) {
        cells[cell] = (uint8_t)mark_at(b, cell);
    }
}

static inline void make_images(const square_tables *tables, const square *b,
                               square_key keys[SYMMETRIES])
{
    uint8_t cells[CELLS];
    merge(b, cells);
    weights_sum(tables, cells, keys);
}

static const square_ops square_board = {
    .summary = "one boolean plane for each player",
    .tables_size = sizeof(square_tables),
    .prepare = weights_prepare,
    .move_at = index_move_at,
    .place_of = index_place_of,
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
