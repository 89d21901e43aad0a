/* The inside of an open table, and one thread's way from positions to their entries. */
#ifndef SOLVER_DATABASE_READER_H
#define SOLVER_DATABASE_READER_H

#include "solver/bitsolve_table.h"
#include "solver/database/distances.h"
#include "solver/database/index.h"
#include "solver/platform/thread.h"

/* What a look-up gives for a position that the file does not hold. It is no score. */
enum { TABLE_NOT_HELD = DISTANCE_NONE };

typedef struct table_reader {
    const bitsolve_table *table;
    table_cursor *cursor;
    void *scratch;
    struct table_reader *next_idle;
} table_reader;

struct bitsolve_table {
    const bitsolve_game *game;
    table_file file;
    dense_index index;    /* for a table of scores */
    void *distance_index; /* for one of distances, unless it has keys */
    /* table_look_up borrows a reader, and makes one if none is idle. */
    thread_mutex lock;
    table_reader *idle;
    bitsolve_game *own_game; /* which is closed with it, or NULL */

    /* For the public functions. */
    bitsolve_table_info info;
    bitsolve_verification verification;
};

static inline bool table_is_book(const bitsolve_table *t)
{
    return t->file.header.kind == KIND_BOOK;
}

static inline bool table_has_distances(const bitsolve_table *t)
{
    return t->file.header.kind == KIND_DISTANCES;
}

static inline bool table_has_layer(const bitsolve_table *t, int layer)
{
    return layer >= 0 && layer < t->file.header.layer_count;
}

/* NULL when memory runs out. */
table_reader *table_reader_new(const bitsolve_table *t, size_t cache_bytes);
void table_reader_free(table_reader *reader);

/*
 * A position's score or TABLE_NOT_HELD, and any stored move. They are as the file gives them, and
 * mean nothing unless the status of the reader's cursor is then BITSOLVE_OK.
 */
int table_reader_score(table_reader *reader, const void *position, board_move *move);
/* The same, with the cursor's status, and with a check that the rules allow the score. */
bitsolve_status table_reader_look_up(table_reader *reader, const void *position, int *score,
                                     board_move *move, bitsolve_error *error);

#endif
