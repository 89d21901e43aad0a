/*
 * One thread's way to the blocks of a file, whatever their entries mean. It keeps a cache of them.
 *
 * After a failure reads give zeros, so that inner loops need no checks: ask table_cursor_status
 * before relying on what was read.
 */
#ifndef SOLVER_DATABASE_CURSOR_H
#define SOLVER_DATABASE_CURSOR_H

#include "solver/database/file.h"

/* Enough for a block of each of a position's children, with room to spare. */
enum { CURSOR_SMALL_CACHE = 1 << 20 };

typedef struct table_cursor table_cursor;

/* NULL when memory runs out. The file may gain layers meanwhile, but must keep its block size. */
table_cursor *table_cursor_new(const table_file *file, size_t cache_bytes);
void table_cursor_free(table_cursor *cursor);

/* What these two return lasts until the cursor is next used. */
const uint8_t *table_cursor_block(table_cursor *cursor, int layer, uint64_t block);
/* Entries of one byte each. If they lie in several blocks they are put together in `scratch`. */
const int8_t *table_cursor_scores(table_cursor *cursor, int layer, uint64_t first, size_t count,
                                  int8_t *scratch);
int table_cursor_score(table_cursor *cursor, int layer, uint64_t entry);

/* The first failure since this was last asked, if any. */
bitsolve_status table_cursor_status(table_cursor *cursor, bitsolve_error *error);

/* Reads a block and compares its checksum, without unpacking it. */
bitsolve_status table_cursor_check(table_cursor *cursor, int layer, uint64_t block,
                                   bitsolve_error *error);

#endif
