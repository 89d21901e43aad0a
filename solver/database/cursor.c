#include "solver/database/cursor.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "solver/platform/error.h"

/*
 * A block may be cached in any slot of one set, and displaces the oldest. With a single slot to go
 * to, two children that are read in turn could each evict the other's block at every entry.
 */
enum { WAYS = 8 };

typedef struct {
    uint64_t tags[WAYS]; /* 0 for an empty slot */
    int oldest;
} cache_set;

struct table_cursor {
    const table_file *file;
    ZSTD_DCtx *zstd;
    uint8_t *packed;
    size_t set_count, block_bytes;
    cache_set *sets;
    uint8_t *cache;
    bitsolve_status status;
    bitsolve_error error;
};

table_cursor *table_cursor_new(const table_file *file, size_t cache_bytes)
{
    table_cursor *cursor = calloc(1, sizeof *cursor);
    if (cursor == NULL) {
        return NULL;
    }
    cursor->file = file;
    cursor->block_bytes = (size_t)file->header.entry_bytes * file->header.block_entries;
    cursor->set_count = cache_bytes / (WAYS * cursor->block_bytes + sizeof(cache_set)) + 1;
    cursor->zstd = ZSTD_createDCtx();
    cursor->packed = malloc(format_packed_limit(&file->header));
    cursor->sets = calloc(cursor->set_count, sizeof(cache_set));
    cursor->cache = malloc(cursor->set_count * WAYS * cursor->block_bytes);
    if (cursor->zstd == NULL || cursor->packed == NULL || cursor->sets == NULL ||
        cursor->cache == NULL) {
        table_cursor_free(cursor);
        return NULL;
    }
    return cursor;
}

void table_cursor_free(table_cursor *cursor)
{
    if (cursor != NULL) {
        ZSTD_freeDCtx(cursor->zstd);
        free(cursor->packed);
        free(cursor->sets);
        free(cursor->cache);
        free(cursor);
    }
}

static bitsolve_status refuse_block(const table_file *file, int layer, uint64_t block,
                                    bitsolve_error *error)
{
    return error_set(error, BITSOLVE_BAD_TABLE, "%s: block %" PRIu64 " of layer %d is corrupted",
                     file->path, block, layer);
}

/* Reads a block as it is stored, into cursor->packed. */
static bitsolve_status read_packed(table_cursor *cursor, int layer, uint64_t block, size_t *size,
                                   bitsolve_error *error)
{
    const table_file *file = cursor->file;
    uint8_t offsets[2 * FORMAT_WORD];
    uint64_t place = file->header.layers[layer].offset + block * FORMAT_WORD;
    bitsolve_status status = table_file_read(file, place, sizeof offsets, offsets, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    uint64_t start = format_get(offsets, FORMAT_WORD);
    uint64_t end = format_get(offsets + FORMAT_WORD, FORMAT_WORD);
    if (start >= end || end > file->header.file_size ||
        end - start > format_packed_limit(&file->header)) {
        return refuse_block(file, layer, block, error);
    }
    *size = (size_t)(end - start);
    return table_file_read(file, start, *size, cursor->packed, error);
}

bitsolve_status table_cursor_check(table_cursor *cursor, int layer, uint64_t block,
                                   bitsolve_error *error)
{
    size_t size = 0;
    bitsolve_status status = read_packed(cursor, layer, block, &size, error);
    if (status == BITSOLVE_OK && !format_check_block(layer, block, cursor->packed, size)) {
        return refuse_block(cursor->file, layer, block, error);
    }
    return status;
}

static bitsolve_status unpack(table_cursor *cursor, int layer, uint64_t block, uint8_t *entries)
{
    size_t size = 0;
    bitsolve_status status = read_packed(cursor, layer, block, &size, &cursor->error);
    if (status == BITSOLVE_OK && !format_unpack(cursor->zstd, &cursor->file->header, layer, block,
                                                cursor->packed, size, entries)) {
        return refuse_block(cursor->file, layer, block, &cursor->error);
    }
    return status;
}

const uint8_t *table_cursor_block(table_cursor *cursor, int layer, uint64_t block)
{
    uint64_t tag = (uint64_t)(layer + 1) * FORMAT_MAX_ENTRIES + block;
    size_t number = (size_t)((uint128)(tag * 0x9e3779b97f4a7c15U) * cursor->set_count >> 64);
    cache_set *set = &cursor->sets[number];
    uint8_t *slots = cursor->cache + number * WAYS * cursor->block_bytes;
    for (int way = 0; way < WAYS; way++) {
        if (set->tags[way] == tag) {
            return slots + way * cursor->block_bytes;
        }
    }

    uint8_t *entries = slots + set->oldest * cursor->block_bytes;
    if (cursor->status == BITSOLVE_OK) {
        cursor->status = unpack(cursor, layer, block, entries);
    }
    if (cursor->status != BITSOLVE_OK) {
        memset(entries, 0, cursor->block_bytes);
        tag = 0;
    }
    set->tags[set->oldest] = tag;
    set->oldest = (set->oldest + 1) % WAYS;
    return entries;
}

const int8_t *table_cursor_scores(table_cursor *cursor, int layer, uint64_t first, size_t count,
                                  int8_t *scratch)
{
    uint64_t block = first / cursor->block_bytes;
    size_t skip = first % cursor->block_bytes;
    if (count <= cursor->block_bytes - skip) {
        return (const int8_t *)table_cursor_block(cursor, layer, block) + skip;
    }
    for (size_t done = 0; done < count; skip = 0) {
        size_t room = cursor->block_bytes - skip;
        size_t part = count - done < room ? count - done : room;
        memcpy(scratch + done, table_cursor_block(cursor, layer, block++) + skip, part);
        done += part;
    }
    return scratch;
}

int table_cursor_score(table_cursor *cursor, int layer, uint64_t entry)
{
    const uint8_t *block = table_cursor_block(cursor, layer, entry / cursor->block_bytes);
    return format_signed(block[entry % cursor->block_bytes]);
}

bitsolve_status table_cursor_status(table_cursor *cursor, bitsolve_error *error)
{
    bitsolve_status status = cursor->status;
    cursor->status = BITSOLVE_OK;
    return status == BITSOLVE_OK ? status : error_set(error, status, "%s", cursor->error.message);
}
