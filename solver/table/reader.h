/* The inside of an open table, and one thread's way from positions to their entries. */
#ifndef SOLVER_TABLE_READER_H
#define SOLVER_TABLE_READER_H

#include <pthread.h>

#include "solver/layered/layered.h"
#include "solver/table/cursor.h"
#include "solver/table/table.h"

typedef struct table_reader {
    const table *table;
    table_cursor *cursor;
    void *scratch;
    struct table_reader *next_idle;
} table_reader;

struct table {
    const bitsolve_game *game;
    table_file file;
    layered_index index; /* not for a book */
    /* table_look_up borrows a reader, and makes one if none is idle. */
    pthread_mutex_t lock;
    table_reader *idle;
};

static inline bool table_has_layer(const table *t, int layer)
{
    return layer >= 0 && layer < t->file.header.layer_count;
}

/* Takes over an open file, and closes it after a failure. */
bitsolve_status table_adopt(const bitsolve_game *game, table_file *file, table **opened,
                            bitsolve_error *error);

/* NULL when memory runs out. */
table_reader *table_reader_new(const table *t, size_t cache_bytes);
void table_reader_free(table_reader *reader);

/*
 * A position's score or TABLE_NOT_HELD, and any stored move. They are as the file gives them, and
 * mean nothing unless the status of the reader's cursor is then BITSOLVE_OK.
 */
int table_reader_score(table_reader *reader, const void *position, board_move *move);

#endif
