/*
 * Two bitboards, with a table that says for each of the 512 sets of cells whether it has a line,
 * and another that holds its symmetric images.
 */
#include "bench/boards/parts/square.h"

struct square {
    square_word first, second;
};

struct square_tables {
    bool has_line[1 << CELLS];
    square_key images[1 << CELLS][SYMMETRIES];
};

#include "bench/boards/parts/words.h"

static inline void prepare(square_tables *tables)
{
    for (int stones = 0; stones < 1 << CELLS; stones++) {
        tables->has_line[stones] = bitwise_has_line(stones);
        bitwise_images(stones, tables->images[stones]);
    }
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    return tables->has_line[words_of(b, mark)];
}

static inline void make_images(const square_tables *tables, const square *b,
                               square_key keys[SYMMETRIES])
{
    square_key joined[SYMMETRIES]; /* apart from `keys`, which might overlap the tables */
    for (int s = 0; s < SYMMETRIES; s++) {
        joined[s] = tables->images[b->first][s] | tables->images[b->second][s] << CELLS;
    }
    __builtin_memcpy(keys, joined, sizeof joined);
}

static const square_ops square_board = {
    .summary = "two bitboards judged by a 512-entry table",
    WORDS_OPS,
    .tables_size = sizeof(square_tables),
    .prepare = prepare,
    .has_line = has_line,
    .images = make_images,
};
