/* A two-dimensional array of marks. A move is a row and a column, so nothing is ever divided. */
#include "bench/boards/parts/cells.h"

struct square {
    uint8_t marks[SIDE][SIDE];
};

struct square_move {
    square_place place;
};

/* C lays the rows end to end, so what sweeps the whole board is the flat array's code. */
static inline const uint8_t *all_cells(const square *b)
{
    return (const uint8_t *)b;
}

static inline square_move move_at(square_place place)
{
    return (square_move){place};
}

static inline square_place place_of(square_move move)
{
    return move.place;
}

static inline square_mark get(const square *b, square_place place)
{
    return (square_mark)b->marks[place.row][place.column];
}

static inline void set(square *b, square_place place, square_mark mark)
{
    b->marks[place.row][place.column] = (uint8_t)mark;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    set(b, move.place, mark);
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    (void)mark;
    set(b, move.place, MARK_EMPTY);
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return cells_have_line(all_cells(b), mark);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return cells_made_line(all_cells(b), move.place, mark);
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    size_t count = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            moves[count].place = (square_place){(uint8_t)row, (uint8_t)column};
            count += b->marks[row][column] == MARK_EMPTY;
        }
    }
    return (int)count;
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    cells_patterns(all_cells(b), last, patterns);
}

static inline square_key make_key(const square *b)
{
    return cells_key(all_cells(b));
}

static inline void make_images(const square_tables *tables, const square *b,
                               square_key keys[SYMMETRIES])
{
    weights_sum(tables, all_cells(b), keys);
}

static const square_ops square_board = {
    .summary = "a two-dimensional array",
    .tables_size = sizeof(square_tables),
    .prepare = weights_prepare,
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
