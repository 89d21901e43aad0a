#include "solver/retrograde/chunks.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "solver/platform/error.h"

/* Each block in a chunk follows its size. */
enum { SIZE_BYTES = 4 };

/* A name is never used twice in a run, so no machine can have a stale copy of a chunk. */
static void chunk_path(const chunk_store *store, uint64_t number, char path[DRAFT_PATH])
{
    char name[DRAFT_NAME];
    snprintf(name, sizeof name, "chunk-%d-%" PRIu64, store->layer, number);
    draft_path(store->draft, name, path);
}

static bitsolve_status fail(const chunk_store *store, const char *action, uint64_t number,
                            bitsolve_error *error)
{
    if (store->draft == NULL || errno == ENOMEM) {
        return error_no_memory(error);
    }
    char path[DRAFT_PATH];
    chunk_path(store, number, path);
    return table_io_error(action, path, error);
}

bitsolve_status chunk_claim(chunk_store *store, uint64_t number, chunk_file *chunk,
                            bitsolve_error *error)
{
    chunk->number = number;
    if (store->draft == NULL) {
        chunk->stream = open_memstream(&store->held[number].bytes, &store->held[number].size);
    } else {
        char path[DRAFT_PATH];
        chunk_path(store, number, path);
        chunk->stream = fopen(path, "wxe");
    }
    bool taken = chunk->stream == NULL && store->draft != NULL && errno == EEXIST;
    return chunk->stream != NULL || taken ? BITSOLVE_OK : fail(store, "write", number, error);
}

bitsolve_status chunk_add_block(const chunk_store *store, const chunk_file *chunk,
                                const uint8_t *packed, size_t size, bitsolve_error *error)
{
    uint8_t bytes[SIZE_BYTES];
    format_put(bytes, size, SIZE_BYTES);
    bool written = fwrite(bytes, SIZE_BYTES, 1, chunk->stream) == 1 &&
                   fwrite(packed, size, 1, chunk->stream) == 1;
    return written ? BITSOLVE_OK : fail(store, "write", chunk->number, error);
}

bitsolve_status chunk_close(const chunk_store *store, const chunk_file *chunk,
                            bitsolve_status status, bitsolve_error *error)
{
    bool closed = fclose(chunk->stream) == 0;
    closed &= store->draft != NULL || store->held[chunk->number].bytes != NULL;
    return closed || status != BITSOLVE_OK ? status : fail(store, "write", chunk->number, error);
}

/* Reads the next block, and returns its size; 0 if it is missing or damaged. */
static size_t read_block(FILE *stream, const table_writer *writer, uint64_t block, uint8_t *packed)
{
    uint8_t bytes[SIZE_BYTES];
    size_t size = fread(bytes, SIZE_BYTES, 1, stream) == 1 ? format_get(bytes, SIZE_BYTES) : 0;
    bool sound = size <= format_packed_limit(&writer->header) &&
                 fread(packed, size, 1, stream) == 1 &&
                 format_check_block(writer->layer, block, packed, size);
    return sound ? size : 0;
}

static void release(chunk_store *store, uint64_t number)
{
    free(store->held[number].bytes);
    store->held[number].bytes = NULL;
}

bitsolve_status chunk_deliver(chunk_store *store, uint64_t number, uint64_t first_block,
                              uint64_t end_block, table_writer *const *writers,
                              bitsolve_error *error)
{
    char path[DRAFT_PATH];
    FILE *stream;
    if (store->draft == NULL) {
        stream = fmemopen(store->held[number].bytes, store->held[number].size, "r");
    } else {
        chunk_path(store, number, path);
        stream = fopen(path, "re");
    }
    if (stream == NULL) {
        return fail(store, "read", number, error);
    }
    uint8_t *packed = malloc(format_packed_limit(&writers[0]->header));
    bitsolve_status status = packed != NULL ? BITSOLVE_OK : error_no_memory(error);
    for (uint64_t block = first_block; status == BITSOLVE_OK && block < end_block; block++) {
        for (int i = 0; status == BITSOLVE_OK && writers[i] != NULL; i++) {
            size_t size = read_block(stream, writers[i], block, packed);
            errno = size > 0 || ferror(stream) ? errno : EIO;
            status = size > 0 ? writer_add_block(writers[i], packed, size, error)
                              : fail(store, "read", number, error);
        }
    }
    free(packed);
    fclose(stream);
    if (store->draft == NULL) {
        release(store, number);
    } else {
        path_remove(path);
    }
    return status;
}

void chunk_store_clear(chunk_store *store)
{
    for (uint64_t number = 0; number < CHUNKS_EACH; number++) {
        release(store, number);
    }
    if (store->draft != NULL) {
        draft_remove(store->draft, "chunk-");
    }
}
