/*
 * A layer while it is being solved: numbered chunks, each a run of packed blocks. A worker claims a
 * chunk by creating its file, which only one can do, be they threads or processes on different
 * machines. A build that has no folder keeps its chunks in memory instead.
 */
#ifndef SOLVER_RETROGRADE_CHUNKS_H
#define SOLVER_RETROGRADE_CHUNKS_H

#include <stdio.h>

#include "solver/database/draft.h"
#include "solver/database/writer.h"

/* The most chunks that a layer has for each process. */
enum { CHUNKS_EACH = 1024 };

/* Start from zeros and a draft, or NULL. */
typedef struct {
    const table_draft *draft;
    int layer;
    struct {
        char *bytes;
        size_t size;
    } held[CHUNKS_EACH];
} chunk_store;

typedef struct {
    FILE *stream;
    uint64_t number;
} chunk_file;

/* Leaves chunk->stream NULL if another worker has this chunk. */
bitsolve_status chunk_claim(chunk_store *store, uint64_t number, chunk_file *chunk,
                            bitsolve_error *error);
bitsolve_status chunk_add_block(const chunk_store *store, const chunk_file *chunk,
                                const uint8_t *packed, size_t size, bitsolve_error *error);
/* Returns `status`, unless that is BITSOLVE_OK and closing fails. */
bitsolve_status chunk_close(const chunk_store *store, const chunk_file *chunk,
                            bitsolve_status status, bitsolve_error *error);

/*
 * Checks a chunk's blocks, moves them to the writers' layers, and removes the chunk. It has a
 * version of each block for each of the writers, whose list ends with NULL.
 */
bitsolve_status chunk_deliver(chunk_store *store, uint64_t number, uint64_t first_block,
                              uint64_t end_block, table_writer *const *writers,
                              bitsolve_error *error);
/* Removes all chunks, those of an earlier run too. */
void chunk_store_clear(chunk_store *store);

#endif
